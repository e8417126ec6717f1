<?xml version="1.0" encoding="UTF-8"?>
<xsl:stylesheet version="3.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform" xmlns:e="urn:etl2hop" xmlns:f="urn:etl2hop:common" expand-text="yes">
  <xsl:import href="common.xsl"/>

  <xsl:variable name="connection" select="/component/@job || ' ' || $server/@name"/>

  <xsl:template match="component[@type = 'tMongoDBInput']">
    <xsl:variable name="whole" select="count(column) = 1 and column/@database-name = '*'"/>
    <xsl:variable name="order" select="table[@name = 'SORT']/row ! ('&quot;' || e:text(f:setting(., 'COLNAME')) || '&quot;: ' || (if (f:setting(., 'ORDER') = 'desc') then -1 else 1))"/>
    <xsl:variable name="limit" select="e:text('LIMIT')[. and . != '0']"/>
    <xsl:variable name="query" select="(e:text('QUERY')[.], '{}')[1]"/>
    <!-- Hop sorts and limits only in an aggregation. -->
    <xsl:variable name="stages" select="
        if (e:word('QUERY_TYPE') = 'AGGREGATION_QUERY') then table[@name = 'AGGREGATION_STAGES']/row/setting ! e:text(.)
        else if (exists(($order, $limit))) then
          ('{$match: ' || $query || '}', ('{$sort: {' || string-join($order, ', ') || '}}')[exists($order)], $limit ! ('{$limit: ' || . || '}'))
        else ()"/>
    <xsl:sequence select="f:refuse(column/@type = 'Serializable', 'a column of objects')"/>
    <xsl:call-template name="connection"/>
    <finding code="mongodb-input"/>
    <transform type="MongoDbInput">
      <connection>{$connection}</connection>
      <collection>{e:text('COLLECTION')}</collection>
      <json_query>{if (exists($stages)) then string-join($stages, ', ') else $query}</json_query>
      <query_is_pipeline>{f:yes(exists($stages))}</query_is_pipeline>
      <output_json>{f:yes($whole)}</output_json>
      <json_field_name>{column[$whole]/@name}</json_field_name>
      <mongo_fields>
        <xsl:for-each select="column[not($whole)]">
          <mongo_field>
            <field_name>{@name}</field_name>
            <field_path>$.{f:path(.)}</field_path>
            <field_type>{@type}</field_type>
          </mongo_field>
        </xsl:for-each>
      </mongo_fields>
    </transform>
    <reads kind="table">{e:shown('COLLECTION')}</reads>
  </xsl:template>

  <xsl:template match="component[@type = 'tMongoDBOutput']">
    <xsl:variable name="action" select="(f:setting(., 'DATA_ACTION'), 'INSERT')[1]"/>
    <!-- Hop 2.19 fails when it is to replace a whole document, so each update sets fields. -->
    <xsl:variable name="sets" select="$action != 'INSERT'"/>
    <xsl:sequence select="f:refuse($action = 'DELETE', 'the action Delete'), f:refuse(e:flag('IS_VIRTUAL_COMPONENT'), 'a JSON tree'),
        f:refuse(column/@type = 'Serializable', 'a column of objects')"/>
    <xsl:call-template name="connection"/>
    <finding code="mongodb-output"/>
    <transform type="MongoDbOutput">
      <connection>{$connection}</connection>
      <collection>{e:text('COLLECTION')}</collection>
      <truncate>{f:yes(e:flag('DROP_COLLECTION_CREATE'))}</truncate>
      <update>{f:yes($sets)}</update>
      <upsert>{f:yes(starts-with($action, 'UPSERT'))}</upsert>
      <modifier_update>{f:yes($sets)}</modifier_update>
      <multi>{f:yes(ends-with($action, 'SET') and e:flag('UPDATE_ALL'))}</multi>
      <batch_insert_size>100</batch_insert_size>
      <write_retries>0</write_retries>
      <write_retry_delay>0</write_retry_delay>
      <mongo_fields>
        <xsl:apply-templates select="column[@key = 'true'][$sets]">
          <xsl:with-param name="matches" select="true()"/>
        </xsl:apply-templates>
        <xsl:apply-templates select="column[not($sets and @key = 'true')]">
          <xsl:with-param name="sets" select="$sets"/>
        </xsl:apply-templates>
      </mongo_fields>
    </transform>
    <writes kind="table">{e:shown('COLLECTION')}</writes>
  </xsl:template>

  <xsl:template match="column">
    <xsl:param name="matches" select="false()"/>
    <xsl:param name="sets" select="false()"/>
    <mongo_field>
      <incoming_field_name>{@name}</incoming_field_name>
      <mongo_doc_path>{f:path(.)}</mongo_doc_path>
      <use_incoming_field_name_as_mongo_field_name>N</use_incoming_field_name_as_mongo_field_name>
      <update_match_field>{f:yes($matches)}</update_match_field>
      <modifier_update_operation>{if ($sets) then '$set' else 'N/A'}</modifier_update_operation>
      <modifier_policy>Insert&amp;Update</modifier_policy>
      <allow_null>{f:yes(not(e:flag(f:setting(f:mapping(.), 'REMOVE_NULL_FIELD'))))}</allow_null>
    </mongo_field>
  </xsl:template>

  <xsl:template name="connection">
    <xsl:variable name="logsIn" select="e:flag(f:setting($server, 'REQUIRED_AUTHENTICATION'))"/>
    <xsl:variable name="mechanism" select="string(f:setting($server, 'AUTHENTICATION_MECHANISM'))"/>
    <xsl:variable name="replicas" select="$server/table[@name = 'REPLICA_SET']/row[e:flag(f:setting($server, 'USE_REPLICA_SET'))]"/>
    <xsl:sequence select="f:refuse($logsIn and matches($mechanism, 'KERBEROS|X509'), 'Kerberos or a certificate'),
        f:refuse(not(f:setting($server, 'DATABASE')) or e:flag(f:setting($server, 'USE_CONNECTION_STRING')), 'a connection string')"/>
    <metadata type="mongodb-connection" name="{$connection}">
      <connectionType>STANDARD</connectionType>
      <hostname>{if ($replicas) then string-join($replicas ! (e:text(f:setting(., 'REPLICA_HOST')) || ':' || e:text(f:setting(., 'REPLICA_PORT'))), ',')
        else e:text(f:setting($server, 'HOST'))}</hostname>
      <port>{e:text(f:setting($server, 'PORT')[not($replicas)])}</port>
      <dbName>{e:text(f:setting($server, 'DATABASE'))}</dbName>
      <usingSslSocketFactory>{e:flag(f:setting($server, 'USE_SSL'))}</usingSslSocketFactory>
      <readPreference>PRIMARY</readPreference>
      <authenticationMechanism>{if (contains($mechanism, '256')) then 'SCRAM_SHA_256' else if ($mechanism = 'PLAIN_MEC') then 'PLAIN' else 'SCRAM_SHA_1'}</authenticationMechanism>
      <xsl:if test="$logsIn">
        <authenticationDatabaseName>{e:text(f:setting($server, ('AUTHENTICATION_DATABASE'[e:flag(f:setting($server, 'SET_AUTHENTICATION_DATABASE'))], 'DATABASE')))}</authenticationDatabaseName>
        <authenticationUser>{e:text(f:setting($server, 'USERNAME'))}</authenticationUser>
        <authenticationPassword>{e:secret(f:setting($server, 'PASSWORD'))}</authenticationPassword>
      </xsl:if>
    </metadata>
  </xsl:template>

  <xsl:function name="f:mapping" as="element()?">
    <xsl:param name="column"/>
    <xsl:sequence select="$column/../table[@name = 'MAPPING']/row[f:setting(., 'SCHEMA_COLUMN') = $column/@name][1]"/>
  </xsl:function>

  <xsl:function name="f:path">
    <xsl:param name="column"/>
    <xsl:sequence select="string-join((e:text(f:setting(f:mapping($column), 'PARENT_NODE_PATH'))[.], $column/@database-name), '.')"/>
  </xsl:function>
</xsl:stylesheet>
