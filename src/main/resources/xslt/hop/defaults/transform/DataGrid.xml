<defaults>
  <fields>
    <field each="true">
      <length>-1</length>
      <precision>-1</precision>
      <set_empty_string>N</set_empty_string>
    </field>
  </fields>
</defaults>
