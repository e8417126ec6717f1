<transform>
  <name>turns</name>
  <type>RowGenerator</type>
  <limit>10000</limit>
</transform>
