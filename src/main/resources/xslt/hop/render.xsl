<?xml version="1.0" encoding="UTF-8"?>
<!-- Adds Hop's boilerplate, and each type's defaults from defaults/, to a small form. -->
<xsl:stylesheet version="3.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform"
                xmlns:hop="urn:etl2hop:hop"
                exclude-result-prefixes="#all">
  <xsl:output method="xml" encoding="UTF-8" indent="yes"/>

  <!-- Static, so that they are read once and not for each file. -->
  <xsl:variable name="transforms" static="yes" select="doc('defaults/transforms.xml')/*"/>
  <xsl:variable name="actions" static="yes" select="doc('defaults/actions.xml')/*"/>
  <xsl:variable name="notepad" static="yes" select="doc('defaults/notepad.xml')/*"/>

  <xsl:template match="/pipeline">
    <pipeline>
      <info>
        <xsl:copy-of select="name"/>
        <name_sync_with_filename>Y</name_sync_with_filename>
        <xsl:copy-of select="description"/>
        <pipeline_type>Normal</pipeline_type>
        <xsl:copy-of select="parameters"/>
      </info>
      <xsl:apply-templates select="notepads"/>
      <order>
        <xsl:copy-of select="hop"/>
      </order>
      <xsl:for-each select="element">
        <transform>
          <xsl:copy-of select="name, type, description"/>
          <!-- Without this, Hop deals the rows out among the hops in turn. -->
          <distribute>N</distribute>
          <copies>1</copies>
          <partitioning>
            <method>none</method>
          </partitioning>
          <xsl:sequence select="hop:completed(settings, $transforms/*[name() = current()/type])"/>
          <GUI>
            <xsl:copy-of select="xloc, yloc"/>
          </GUI>
        </transform>
      </xsl:for-each>
      <transform_error_handling>
        <xsl:copy-of select="error"/>
      </transform_error_handling>
    </pipeline>
  </xsl:template>

  <xsl:template match="/workflow">
    <workflow>
      <xsl:copy-of select="name"/>
      <name_sync_with_filename>Y</name_sync_with_filename>
      <xsl:copy-of select="description, parameters"/>
      <actions>
        <xsl:for-each select="element">
          <action>
            <xsl:copy-of select="name, type, description"/>
            <xsl:sequence select="hop:completed(settings, $actions/*[name() = current()/type])"/>
            <xsl:if test="not(settings/parallel)">
              <parallel>N</parallel>
            </xsl:if>
            <xsl:copy-of select="xloc, yloc"/>
          </action>
        </xsl:for-each>
      </actions>
      <hops>
        <xsl:copy-of select="hop"/>
      </hops>
      <xsl:apply-templates select="notepads"/>
    </workflow>
  </xsl:template>

  <xsl:template match="notepads">
    <notepads>
      <xsl:for-each select="notepad">
        <notepad>
          <xsl:sequence select="hop:completed(., $notepad)"/>
        </notepad>
      </xsl:for-each>
    </notepads>
  </xsl:template>

  <!-- The stated settings, then the defaults that they lack. A default marked each="true" only
       completes the entries of a list, and adds none. -->
  <xsl:function name="hop:completed" as="element()*">
    <xsl:param name="stated" as="element()?"/>
    <xsl:param name="defaults" as="element()?"/>
    <xsl:for-each select="$stated/*">
      <xsl:variable name="default" select="$defaults/*[name() = name(current())][*]"/>
      <xsl:choose>
        <xsl:when test="$default">
          <xsl:copy>
            <xsl:sequence select="hop:completed(., $default)"/>
          </xsl:copy>
        </xsl:when>
        <xsl:otherwise>
          <xsl:sequence select="."/>
        </xsl:otherwise>
      </xsl:choose>
    </xsl:for-each>
    <xsl:for-each select="$defaults/*[not(@each)][not(name() = $stated/*/name())]">
      <xsl:copy>
        <xsl:sequence select="if (*) then hop:completed((), .) else text()"/>
      </xsl:copy>
    </xsl:for-each>
  </xsl:function>
</xsl:stylesheet>
