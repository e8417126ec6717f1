<defaults>
  <fields>
    <field each="true">
      <length>-2</length>
      <precision>-2</precision>
    </field>
    <select_unspecified>N</select_unspecified>
  </fields>
</defaults>
