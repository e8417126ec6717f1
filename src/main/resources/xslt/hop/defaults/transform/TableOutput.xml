<defaults>
  <truncate>N</truncate>
  <ignore_errors>N</ignore_errors>
  <specify_fields>Y</specify_fields>
</defaults>
