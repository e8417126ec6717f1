<?xml version="1.0" encoding="UTF-8"?>
<xsl:stylesheet version="3.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform" xmlns:e="urn:etl2hop" expand-text="yes">
  <!-- Delete File would remove an empty folder too, so the name has to be a file's. -->
  <xsl:template match="component">
    <xsl:if test="@alone = 'true' and @observed = 'false' and not(e:flag('FOLDER') or e:flag('FOLDER_FILE'))
                  and e:is-plain-path('FILENAME') and matches(e:shown('FILENAME'), '^[^$\\]*\w\.\w+$')">
      <action type="DELETE_FILE">
        <filename>{e:path('FILENAME')}</filename>
        <fail_if_file_not_exists>{if (e:flag('FAILON')) then 'Y' else 'N'}</fail_if_file_not_exists>
      </action>
      <writes kind="file">{e:shown('FILENAME')}</writes>
    </xsl:if>
  </xsl:template>
</xsl:stylesheet>
