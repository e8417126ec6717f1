<?xml version="1.0" encoding="UTF-8"?>
<xsl:stylesheet version="3.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform" xmlns:e="urn:etl2hop" xmlns:f="urn:etl2hop:common" expand-text="yes">
  <!-- The component that has the connection's settings. -->
  <xsl:variable name="server" select="(e:component(e:word('CONNECTION')[e:flag('USE_EXISTING_CONNECTION')]),
      e:component(/component/setting[ends-with(@name, 'componentInstanceId')][1]), /component)[1]"/>

  <!-- The first of these settings that a component or a table's row has. -->
  <xsl:function name="f:setting" as="element()?">
    <xsl:param name="owner"/>
    <xsl:param name="names"/>
    <xsl:sequence select="(for $name in $names return $owner/setting[@name = $name][normalize-space() or @encrypted])[1]"/>
  </xsl:function>

  <xsl:function name="f:yes">
    <xsl:param name="condition"/>
    <xsl:sequence select="if ($condition) then 'Y' else 'N'"/>
  </xsl:function>

  <xsl:function name="f:refuse" as="element()?">
    <xsl:param name="used"/>
    <xsl:param name="option"/>
    <xsl:if test="$used">
      <finding code="option-not-converted">{$option}</finding>
    </xsl:if>
  </xsl:function>
</xsl:stylesheet>
