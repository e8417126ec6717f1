<?xml version="1.0" encoding="UTF-8"?>
<!-- Adds Hop's boilerplate, and each type's defaults from defaults/, to a small form. -->
<xsl:stylesheet version="3.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform"
                xmlns:map="http://www.w3.org/2005/xpath-functions/map"
                exclude-result-prefixes="#all">
  <xsl:output method="xml" encoding="UTF-8" indent="yes"/>

  <!-- Static, so that they are read once and not for each file. -->
  <xsl:variable name="transforms" static="yes"
                select="map:merge(doc('defaults/transforms.xml')/*/* ! map { name(): * })"/>
  <xsl:variable name="actions" static="yes"
                select="map:merge(doc('defaults/actions.xml')/*/* ! map { name(): * })"/>
  <xsl:variable name="notepad" static="yes" select="doc('defaults/notepad.xml')/*/*"/>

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
          <xsl:call-template name="completed">
            <xsl:with-param name="stated" select="settings/*"/>
            <xsl:with-param name="defaults" select="$transforms(string(type))"/>
          </xsl:call-template>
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
            <xsl:call-template name="completed">
              <xsl:with-param name="stated" select="settings/*"/>
              <xsl:with-param name="defaults" select="$actions(string(type))"/>
            </xsl:call-template>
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
          <xsl:call-template name="completed">
            <xsl:with-param name="stated" select="*"/>
            <xsl:with-param name="defaults" select="$notepad"/>
          </xsl:call-template>
        </notepad>
      </xsl:for-each>
    </notepads>
  </xsl:template>

  <!-- The stated settings, then the defaults that they lack. A default marked each="true" only
       completes the entries of a list, and adds none. -->
  <xsl:template name="completed">
    <xsl:param name="stated" as="element()*"/>
    <xsl:param name="defaults" as="element()*"/>
    <xsl:variable name="groups" select="$defaults[*]"/>
    <xsl:for-each select="$stated">
      <xsl:variable name="group" select="$groups[local-name() eq local-name(current())]"/>
      <xsl:choose>
        <xsl:when test="$group">
          <xsl:copy copy-namespaces="no">
            <xsl:call-template name="completed">
              <xsl:with-param name="stated" select="*"/>
              <xsl:with-param name="defaults" select="$group/*"/>
            </xsl:call-template>
          </xsl:copy>
        </xsl:when>
        <xsl:otherwise>
          <xsl:copy-of select="." copy-namespaces="no"/>
        </xsl:otherwise>
      </xsl:choose>
    </xsl:for-each>
    <xsl:variable name="names" select="$stated ! local-name()"/>
    <xsl:apply-templates select="$defaults[not(local-name() = $names)]" mode="default"/>
  </xsl:template>

  <xsl:template match="*" mode="default">
    <xsl:copy copy-namespaces="no">
      <xsl:apply-templates select="if (*) then * else text()" mode="default"/>
    </xsl:copy>
  </xsl:template>

  <xsl:template match="*[@each]" mode="default"/>
</xsl:stylesheet>
