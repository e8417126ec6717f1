<?xml version="1.0" encoding="UTF-8"?>
<!-- Each setting has two names: that of Talend 5, and that of the generic components since 6.2. -->
<xsl:stylesheet version="3.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform" xmlns:e="urn:etl2hop" xmlns:f="urn:etl2hop:common" expand-text="yes">
  <xsl:import href="common.xsl"/>

  <xsl:variable name="module" select="f:name(f:setting(/component,
      (('CUSTOM_MODULE', 'CUSTOM_MODULE_NAME')[e:word('MODULENAME') = 'CustomModule'], 'MODULENAME', 'module.moduleName')))"/>

  <xsl:template match="component[@type = 'tSalesforceInput']">
    <xsl:variable name="query" select="f:setting(., ('QUERY', 'query'))[e:flag(f:setting(current(), ('MANUAL_QUERY', 'manualQuery')))]"/>
    <xsl:variable name="paths" select="tokenize(e:shown($query), '[^\w_.]+')[contains(., '.')]"/>
    <xsl:sequence select="f:refuse(matches(substring-before(upper-case(e:shown($query)), 'FROM'), '\(\s*SELECT'), 'a query of child records')"/>
    <xsl:call-template name="findings"/>
    <transform type="SalesforceInput">
      <xsl:call-template name="login"/>
      <specifyQuery>{f:yes($query)}</specifyQuery>
      <query>{e:text($query)}</query>
      <condition>{e:text(f:setting(., ('CONDITION', 'condition'))[not($query)])}</condition>
      <queryAll>{f:yes(e:flag(f:setting(., ('QUERY_ALL', 'includeDeleted'))))}</queryAll>
      <records_filter>all</records_filter>
      <limit>{(e:text('LIMIT')[.], 0)[1]}</limit>
      <fields>
        <xsl:for-each select="column">
          <!-- Talend calls Owner.Name of a Lead either Owner_Name or Lead_Owner_Name. -->
          <xsl:variable name="path" select="$paths[lower-case(current()/@name) = (translate(., '.', '_') ! (., $module || '_' || .) ! lower-case(.))]"/>
          <field>
            <name>{@name}</name>
            <field>{($path, @name)[1]}</field>
            <type>{@type}</type>
            <format>{if (@type = 'Date') then @pattern else ''}</format>
            <decimal>.</decimal>
            <length>-1</length>
            <precision>-1</precision>
          </field>
        </xsl:for-each>
      </fields>
    </transform>
    <reads kind="service">Salesforce {$module}</reads>
  </xsl:template>

  <xsl:template match="component[@type = 'tSalesforceOutput']">
    <xsl:variable name="action" select="lower-case((f:setting(., ('ACTION', 'outputAction')), 'insert')[1])"/>
    <xsl:variable name="givesId" select="$action = ('insert', 'upsert') and output/column[@name = 'salesforce_id']"/>
    <xsl:sequence select="f:refuse($action = 'upsert' and table[@name = ('UPSERT_RELATION', 'upsertRelationTable')]/row, 'a lookup of related records')"/>
    <!-- Hop would clear the fields that Talend leaves alone. -->
    <xsl:sequence select="f:refuse($action = ('update', 'upsert') and e:flag(f:setting(., ('IGNORE_NULL', 'ignoreNull'))), 'Ignore null')"/>
    <xsl:call-template name="findings"/>
    <transform type="Salesforce{upper-case(substring($action, 1, 1))}{substring($action, 2)}" rejects="true">
      <xsl:call-template name="login"/>
      <batchSize>{(e:text(f:setting(., ('COMMIT_LEVEL', 'commitLevel')))[.], 200)[1]}</batchSize>
      <xsl:if test="$action = 'upsert'">
        <UpsertField>{f:name(f:setting(., ('UPSERT_KEY_COLUMN', 'upsertKeyColumn')))}</UpsertField>
      </xsl:if>
      <xsl:choose>
        <xsl:when test="$action = 'delete'">
          <DeleteField>Id</DeleteField>
        </xsl:when>
        <xsl:otherwise>
          <fields>
            <xsl:for-each select="input/column[$action != 'insert' or @name != 'Id']">
              <field>
                <name>{@name}</name>
                <field>{@name}</field>
                <useExternalId>N</useExternalId>
              </field>
            </xsl:for-each>
          </fields>
        </xsl:otherwise>
      </xsl:choose>
      <xsl:for-each select="input/column">
        <e:field name="{@name}" type="{@type}"/>
      </xsl:for-each>
      <xsl:if test="$givesId">
        <salesforceIDFieldName>salesforce_id</salesforceIDFieldName>
        <e:field name="salesforce_id" type="String"/>
      </xsl:if>
    </transform>
    <writes kind="service">Salesforce {$module}</writes>
  </xsl:template>

  <xsl:template name="findings">
    <xsl:sequence select="f:refuse(upper-case(f:connection('LOGIN_TYPE', 'loginType')) = 'OAUTH', 'OAuth')"/>
    <xsl:sequence select="f:refuse(e:flag(f:connection('USE_PROXY', 'proxy.useProxy')), 'a proxy')"/>
    <finding code="salesforce-native"/>
  </xsl:template>

  <xsl:template name="login">
    <targetUrl>{e:text(f:connection('ENDPOINT', 'endpoint'))}</targetUrl>
    <username>{e:text(f:connection('USER', 'userPassword.userId'))}</username>
    <password>{string-join((f:connection('PASS', 'userPassword.password'), f:connection((), 'userPassword.securityKey')) ! e:secret(.))}</password>
    <timeout>{(e:text(f:connection('TIMEOUT', 'timeout'))[.], 60000)[1]}</timeout>
    <useCompression>{f:yes(e:flag(f:connection('NEED_COMPRESSION', 'needCompression')))}</useCompression>
    <module>{$module}</module>
  </xsl:template>

  <xsl:function name="f:connection" as="element()?">
    <xsl:param name="old"/>
    <xsl:param name="generic"/>
    <xsl:sequence select="f:setting($server, ($old, $generic, 'connection.' || $generic))"/>
  </xsl:function>

  <!-- A name that was picked from a list has no quotes. -->
  <xsl:function name="f:name">
    <xsl:param name="setting"/>
    <xsl:sequence select="if (matches($setting, '^[\w_]+$')) then string($setting) else e:text($setting)"/>
  </xsl:function>
</xsl:stylesheet>
