<?xml version="1.0" encoding="UTF-8"?>
<!-- From an IICS synchronization or replication task and its connections, all JSON, to the form
     that normalise.xsl gives a mapping. -->
<xsl:stylesheet version="3.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform"
    xmlns:xs="http://www.w3.org/2001/XMLSchema" xmlns:pc="urn:etl2hop:powercenter"
    xmlns:map="http://www.w3.org/2005/xpath-functions/map"
    xmlns:array="http://www.w3.org/2005/xpath-functions/array" exclude-result-prefixes="#all">
  <xsl:output method="xml" encoding="UTF-8"/>

  <xsl:variable name="task" select="array:flatten(parse-json(/JOB/TASK/@JSON))[1]"/>
  <xsl:variable name="connections" select="/JOB/CONNECTION ! array:flatten(parse-json(@JSON))"/>
  <xsl:variable name="inputs" select="$task?sourceFields?*"/>
  <xsl:variable name="maps" select="$task?fieldMaps?*"/>
  <xsl:variable name="filled" select="$maps[normalize-space(?expression)]"/>
  <xsl:variable name="sourceType" select="pc:type($task?sourceConnectionId, $task?srcFlatFileAttrs, $inputs)"/>
  <xsl:variable name="targetType" select="pc:type($task?targetConnectionId, $task?tgtFlatFileAttrs, $maps?targetField)"/>
  <xsl:variable name="operators" select="map {'equals': '=', 'notequals': '&lt;&gt;', 'lessthan': '&lt;',
      'lessthanorequals': '&lt;=', 'greaterthan': '&gt;', 'greaterthanorequals': '&gt;='}"/>

  <xsl:template match="/JOB">
    <mapping>
      <xsl:sequence select="pc:settings('IICS', 'YES'),
          pc:settings('Enable high precision', 'YES'),
          pc:settings('Treat source rows as', replace(string($task?operation), 'Upsert', 'Update')),
          pc:settings('Command before', $task?preProcessingCmd),
          pc:settings('Command after', $task?postProcessingCmd)"/>
      <xsl:choose>
        <xsl:when test="TASK/@KIND = 'DRS'">
          <xsl:call-template name="replication"/>
        </xsl:when>
        <xsl:otherwise>
          <xsl:call-template name="synchronization"/>
        </xsl:otherwise>
      </xsl:choose>
    </mapping>
  </xsl:template>

  <xsl:template name="replication">
    <xsl:variable name="objects" select="$task?replicationObjects?*[not($task?replicateAllObjects)]"/>
    <xsl:for-each select="if (exists($objects)) then $objects else 'All objects'">
      <instance name="{.} source" type="Source Definition" definition="{.}">
        <xsl:sequence select="pc:place($task?sourceConnectionId, $sourceType, ())"/>
      </instance>
      <instance name="{.} copy" type="Replication" definition="{.}">
        <xsl:sequence select="pc:place($task?targetConnectionId, $targetType, ()),
            pc:settings('ORDER', position()),
            pc:settings('Target Table Name', $task?tablePrefix || .),
            pc:settings('All objects', pc:flag(empty($objects))),
            pc:settings('Filtered', pc:flag(exists(($task?filters?*, $task?advancedFilters?*, $task?fieldExclusions?*, $task?maxRows[. gt 0]))))"/>
        <source name="{.} source"/>
      </instance>
    </xsl:for-each>
  </xsl:template>

  <xsl:template name="synchronization">
    <xsl:variable name="object" select="($task?sourceObjects?*?name)[1]"/>
    <xsl:variable name="filter" select="string-join((
        $task?filters?* ! pc:filter(.), $task?advancedFilters?*?expression) ! ('(' || . || ')'), ' AND ')"/>
    <xsl:variable name="inFile" select="$sourceType = 'Flat File'"/>
    <instance name="Source" type="Source Definition" definition="{$object}">
      <xsl:sequence select="pc:place($task?sourceConnectionId, $sourceType, $task?srcFlatFileAttrs),
          pc:settings('Source filename', $object)"/>
      <xsl:for-each select="$inputs">
        <xsl:sort select="number((?columnIndex, 0)[1])"/>
        <xsl:sequence select="pc:port(., ?name, 'OUTPUT', ())"/>
      </xsl:for-each>
    </instance>
    <instance name="Read" type="Source Qualifier" definition="Read">
      <xsl:sequence select="pc:place($task?sourceConnectionId, $sourceType, ()),
          pc:settings('Source Filter', $filter[not($inFile)]),
          pc:settings('Lacks', 'several source objects'[count(distinct-values(($task?sourceObjects?*?name, $inputs?parentObject))) gt 1]),
          pc:settings('Lacks', 'a limit on rows'[$task?maxRows[. gt 0]]),
          pc:settings('Lacks', 'sorting or grouping'[exists(($task?sortFields?*, $task?groupFields?*))]),
          pc:settings('Include deleted', pc:flag(boolean($task?queryAll))),
          pc:settings('Lacks', 'a filter with this operator or a date'[$task?filters?*[empty(pc:operator(.)) or contains(?type, 'DATE')] => exists()]),
          $inputs ! pc:port(., pc:name(.), 'INPUT/OUTPUT', ())"/>
      <source name="Source"/>
    </instance>
    <xsl:variable name="filtered" select="$inFile and $filter != ''"/>
    <xsl:if test="$filtered">
      <instance name="Filter" type="Filter" definition="Filter">
        <xsl:sequence select="pc:settings('Filter Condition', $filter),
            $inputs ! pc:port(., pc:name(.), 'INPUT/OUTPUT', ())"/>
      </instance>
    </xsl:if>
    <instance name="Fields" type="Expression" definition="Fields">
      <xsl:sequence select="
          pc:settings('Lacks', 'a lookup in a field mapping'[exists($maps[map:keys(.)[contains(lower-case(.), 'lookup')] => exists()])]),
          $inputs ! pc:port(., pc:name(.), 'INPUT', ()),
          $filled ! pc:port(?targetField, 'to ' || ?targetField?name, 'OUTPUT', ?expression)"/>
    </instance>
    <instance name="Write" type="Target Definition" definition="{$task?targetObject}">
      <xsl:sequence select="pc:place($task?targetConnectionId, $targetType, $task?tgtFlatFileAttrs),
          pc:settings('Output filename', $task?targetObject),
          pc:settings('Header Options', 'Quoted Field Names'),
          pc:settings('Update else Insert', pc:flag($task?operation = 'Upsert')),
          pc:settings('Upsert field', $task?upsertFieldName),
          pc:settings('Truncate target table option', pc:flag(boolean($task?truncateTarget))),
          $maps ! pc:port(?targetField, ?targetField?name, 'INPUT', ())"/>
    </instance>
    <xsl:for-each select="$inputs">
      <connector from="Source" output="{?name}" to="Read" input="{pc:name(.)}"/>
      <xsl:if test="$filtered">
        <connector from="Read" output="{pc:name(.)}" to="Filter" input="{pc:name(.)}"/>
      </xsl:if>
      <connector from="{if ($filtered) then 'Filter' else 'Read'}" output="{pc:name(.)}" to="Fields" input="{pc:name(.)}"/>
    </xsl:for-each>
    <xsl:for-each select="$filled">
      <connector from="Fields" output="to {?targetField?name}" to="Write" input="{?targetField?name}"/>
    </xsl:for-each>
  </xsl:template>

  <xsl:function name="pc:name" as="xs:string">
    <xsl:param name="field" as="map(*)"/>
    <xsl:sequence select="string(($field?uniqueName, $field?name)[1])"/>
  </xsl:function>

  <xsl:function name="pc:operator" as="xs:string?">
    <xsl:param name="filter" as="map(*)"/>
    <xsl:sequence select="$operators(replace(lower-case($filter?operator), '[^a-z]', ''))"/>
  </xsl:function>

  <xsl:function name="pc:filter" as="xs:string">
    <xsl:param name="filter" as="map(*)"/>
    <xsl:variable name="quote" select="if ($filter?type = 'STRING') then &quot;'&quot; else ''"/>
    <xsl:sequence select="$filter?field || ' ' || pc:operator($filter) || ' ' || $quote
        || replace(string($filter?value), &quot;'&quot;, &quot;''&quot;) || $quote"/>
  </xsl:function>

  <xsl:function name="pc:connection" as="map(*)?">
    <xsl:param name="id" as="xs:string?"/>
    <xsl:sequence select="$connections['@' || ?federatedId = $id][1]"/>
  </xsl:function>

  <!-- A task from source control comes without its connections, so its fields have to tell. -->
  <xsl:function name="pc:type" as="xs:string">
    <xsl:param name="id" as="xs:string?"/>
    <xsl:param name="file" as="map(*)?"/>
    <xsl:param name="fields" as="map(*)*"/>
    <xsl:variable name="type" select="pc:connection($id) ! (?connParams?ODBC_SUBTYPE, ?instanceDisplayName, ?type)[1]"/>
    <xsl:sequence select="if ($type = 'CSVFile' or (empty($type) and exists($file))) then 'Flat File'
        else if (exists($type)) then $type
        else if ($fields?type = ('id', 'reference', 'picklist', 'textarea', 'phone', 'currency')
            or exists($fields[ends-with(?parentObject, '__c')])) then 'Salesforce'
        else if (exists($fields)) then 'ODBC' else 'Unknown'"/>
  </xsl:function>

  <xsl:function name="pc:place" as="element()*">
    <xsl:param name="id" as="xs:string?"/>
    <xsl:param name="type" as="xs:string"/>
    <xsl:param name="file" as="map(*)?"/>
    <xsl:variable name="connection" select="pc:connection($id)"/>
    <xsl:variable name="name" select="($connection?name, 'connection_' || substring($id, 2, 8))[1]"/>
    <xsl:sequence select="pc:settings('DATABASETYPE', $type), pc:settings('Connection Information', $name)"/>
    <xsl:choose>
      <xsl:when test="$type = 'Flat File'">
        <xsl:variable name="folder" select="($connection?database, '$Param_' || replace($name, '[^A-Za-z0-9]', '_'))[1]"/>
        <xsl:sequence select="pc:settings('Source file directory', $folder),
            pc:settings('Output file directory', $folder),
            pc:settings('CODEPAGE', ($connection?codepage, 'UTF-8')[1]),
            pc:settings('DELIMITED', 'YES'),
            pc:settings('DELIMITERS', ($file?delimiter, ',')[1]),
            pc:settings('QUOTE_CHARACTER', if ($file?textQualifier = '&quot;') then 'DOUBLE'
                else if ($file?textQualifier = &quot;'&quot;) then 'SINGLE' else 'NONE'),
            pc:settings('ESCAPE_CHARACTER', $file?escapeChar),
            pc:settings('SKIPROWS', ($file?firstDataRow, 2)[1] - 1),
            pc:settings('Datetime Format', $connection?dateFormat ! (replace(., 'SSS', 'MS')
                => replace('mm', 'MI') => replace('HH', 'HH24') => replace('[TZ]', '&quot;$0&quot;')))"/>
      </xsl:when>
      <xsl:otherwise>
        <xsl:sequence select="pc:settings('Host', $connection?host),
            pc:settings('Port', $connection?port[. != 0]),
            pc:settings('Database', $connection?database),
            pc:settings('User', $connection?username),
            pc:settings('Owner Name', $connection?schema),
            pc:settings('Table Name Prefix', $connection?schema)"/>
      </xsl:otherwise>
    </xsl:choose>
  </xsl:function>

  <xsl:function name="pc:port" as="element()">
    <xsl:param name="field" as="map(*)"/>
    <xsl:param name="name" as="xs:string"/>
    <xsl:param name="kind" as="xs:string"/>
    <xsl:param name="expression" as="xs:string?"/>
    <port NAME="{$name}" PORTTYPE="{$kind}" DATATYPE="{$field?pcType}" NATIVETYPE="{$field?type}"
        PRECISION="{$field?precision}" SCALE="{$field?scale}" EXPRESSION="{$expression}"
        KEYTYPE="{'PRIMARY KEY'[$field?isKey]}"/>
  </xsl:function>

  <xsl:function name="pc:flag" as="xs:string">
    <xsl:param name="value" as="xs:boolean"/>
    <xsl:sequence select="if ($value) then 'YES' else 'NO'"/>
  </xsl:function>

  <!-- None for a value that is absent or empty. -->
  <xsl:function name="pc:settings" as="element()?">
    <xsl:param name="name" as="xs:string"/>
    <xsl:param name="value" as="item()?"/>
    <xsl:if test="string($value) != ''">
      <setting name="{$name}" value="{$value}"/>
    </xsl:if>
  </xsl:function>
</xsl:stylesheet>
