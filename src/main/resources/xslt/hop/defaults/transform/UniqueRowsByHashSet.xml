<defaults>
  <store_values>Y</store_values>
  <reject_duplicate_row>N</reject_duplicate_row>
</defaults>
