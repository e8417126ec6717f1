<defaults>
  <limit>0</limit>
  <execute_each_row>N</execute_each_row>
  <variables_active>Y</variables_active>
</defaults>
