<?xml version="1.0" encoding="UTF-8"?>
<xsl:stylesheet version="3.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
  <xsl:template match="component">
    <action type="DUMMY"/>
    <finding code="connection-per-transform"/>
  </xsl:template>
</xsl:stylesheet>
