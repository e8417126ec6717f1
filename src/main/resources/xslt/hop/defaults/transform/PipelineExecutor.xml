<defaults>
  <run_configuration>local</run_configuration>
  <filenameInField>N</filenameInField>
  <group_size>1</group_size>
  <inherit_all_vars>Y</inherit_all_vars>
</defaults>
