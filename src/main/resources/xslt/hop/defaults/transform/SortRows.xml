<defaults>
  <fields>
    <field each="true">
      <case_sensitive>Y</case_sensitive>
      <collator_enabled>N</collator_enabled>
      <collator_strength>0</collator_strength>
      <presorted>N</presorted>
    </field>
  </fields>
  <directory>${java.io.tmpdir}</directory>
  <sort_prefix>sort</sort_prefix>
  <sort_size>2000000000</sort_size>
  <unique_rows>N</unique_rows>
  <compress>N</compress>
</defaults>
