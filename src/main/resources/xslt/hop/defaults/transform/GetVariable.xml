<defaults>
  <fields>
    <field each="true">
      <length>-1</length>
      <precision>-1</precision>
      <trim_type>none</trim_type>
    </field>
  </fields>
</defaults>
