<defaults>
  <input_sorted>N</input_sorted>
  <preserve_memory>N</preserve_memory>
  <sorted_list>N</sorted_list>
  <integer_pair>N</integer_pair>
</defaults>
