<defaults>
  <clear_result_fields>Y</clear_result_fields>
</defaults>
