<transform>
  <name>run-turn</name>
  <type>PipelineExecutor</type>
  <filename>${PROJECT_HOME}/turn.hpl</filename>
  <run_configuration>local</run_configuration>
  <group_size>1</group_size>
  <inherit_all_vars>Y</inherit_all_vars>
</transform>
