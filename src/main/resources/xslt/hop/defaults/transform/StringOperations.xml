<defaults>
  <fields>
    <field each="true">
      <trim_type>none</trim_type>
      <lower_upper>none</lower_upper>
      <padding_type>none</padding_type>
      <init_cap>no</init_cap>
      <mask_xml>none</mask_xml>
      <digits>none</digits>
      <remove_special_characters>none</remove_special_characters>
    </field>
  </fields>
</defaults>
