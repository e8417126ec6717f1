<transform>
  <name>turns</name>
  <type>RowGenerator</type>
  <limit>${TURNS}</limit>
</transform>
