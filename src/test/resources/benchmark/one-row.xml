<transform>
  <name>one-row</name>
  <type>RowGenerator</type>
  <limit>1</limit>
  <fields><field><name>event</name><type>String</type><nullif>turn</nullif></field></fields>
</transform>
