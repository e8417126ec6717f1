<?xml version="1.0" encoding="UTF-8"?>
<!--
  From a job or joblet of Talend 5 to 8 to the one form that talend.read.NormalForm binds.
  That form is JSON, because settings hold control characters that XML 1.0 cannot carry.
  Elements are matched in any namespace, since some files declare a default one.
-->
<xsl:stylesheet version="3.0"
    xmlns:xsl="http://www.w3.org/1999/XSL/Transform"
    xmlns:xs="http://www.w3.org/2001/XMLSchema"
    xmlns:map="http://www.w3.org/2005/xpath-functions/map"
    xmlns:t="urn:etl2hop:talend">

  <xsl:output method="json" encoding="UTF-8"/>

  <xsl:variable name="types" select="map {
      'String': 'STRING', 'File': 'STRING', 'Directory': 'STRING', 'Password': 'STRING', '': 'STRING',
      'Boolean': 'BOOLEAN', 'boolean': 'BOOLEAN', 'Byte': 'BYTE', 'byte': 'BYTE',
      'Short': 'SHORT', 'short': 'SHORT', 'Integer': 'INTEGER', 'int': 'INTEGER',
      'Long': 'LONG', 'long': 'LONG', 'Float': 'FLOAT', 'float': 'FLOAT',
      'Double': 'DOUBLE', 'double': 'DOUBLE', 'BigDecimal': 'BIG_DECIMAL',
      'Character': 'CHARACTER', 'char': 'CHARACTER', 'Date': 'DATE', 'byte[]': 'BYTES',
      'List': 'LIST', 'Document': 'DOCUMENT', 'Dynamic': 'DYNAMIC' }"/>

  <xsl:variable name="lineStyles" select="map {
      '0': 'MAIN', '1': 'SUBJOB_OK', '3': 'COMPONENT_OK', '4': 'SUBJOB_ERROR', '5': 'COMPONENT_ERROR',
      '6': 'RUN_IF', '7': 'ITERATE', '8': 'LOOKUP', '9': 'TABLE', '10': 'MERGE',
      '12': 'SYNCHRONIZE', '13': 'PARALLELIZE' }"/>

  <xsl:key name="node" match="*:node | *:jobletNodes" use="t:name(.)"/>

  <xsl:template match="/">
    <xsl:variable name="job" select="((* | */*)[local-name() = ('ProcessType', 'JobletProcess')])[1]"/>
    <xsl:if test="empty($job)">
      <xsl:sequence select="error(xs:QName('t:no-job'), 'the file is XML, but holds no Talend job')"/>
    </xsl:if>
    <xsl:for-each select="$job/(*:node | *:jobletNodes)[key('node', t:name(.))[2]]">
      <xsl:sequence select="error(xs:QName('t:namesakes'), 'two of its components are named ' || t:name(.))"/>
    </xsl:for-each>
    <xsl:sequence select="map {
        'settings': t:settings($job/*:parameters),
        'nodes': array { $job/(*:node | *:jobletNodes) ! t:node(.) },
        'links': array { $job/*:connection[key('node', @source) and key('node', @target)] ! t:link(.) },
        'looseLinks': array { $job/*:connection[not(key('node', @source) and key('node', @target))] ! string(@label) },
        'notes': array { $job/*:note[normalize-space(@text)] ! map {
            'text': string(@text), 'position': t:position(.),
            'width': t:number(@sizeWidth, 100), 'height': t:number(@sizeHeight, 50) } }
      }"/>
  </xsl:template>

  <xsl:function name="t:name" as="xs:string">
    <xsl:param name="node" as="element()"/>
    <xsl:sequence select="string(($node/*:elementParameter[@name = 'UNIQUE_NAME']/@value, $node/@componentName)[1])"/>
  </xsl:function>

  <xsl:function name="t:number" as="xs:integer">
    <xsl:param name="text" as="xs:string?"/>
    <xsl:param name="fallback" as="xs:integer"/>
    <xsl:sequence select="if ($text castable as xs:int) then xs:integer($text) else $fallback"/>
  </xsl:function>

  <xsl:function name="t:position" as="map(*)">
    <xsl:param name="element" as="element()"/>
    <xsl:sequence select="map { 'x': t:number($element/@posX, 0), 'y': t:number($element/@posY, 0) }"/>
  </xsl:function>

  <xsl:function name="t:type" as="xs:string">
    <xsl:param name="id" as="xs:string?"/>
    <xsl:sequence select="($types(if (starts-with($id, 'id_')) then substring($id, 4) else string($id)), 'OBJECT')[1]"/>
  </xsl:function>

  <!-- Blank expressions count as absent. -->
  <xsl:function name="t:java" as="xs:string">
    <xsl:param name="text" as="xs:string?"/>
    <xsl:sequence select="if (normalize-space($text)) then $text else ''"/>
  </xsl:function>

  <!--
    A setting is [name, field, value] and a table's setting has its rows as a fourth member.
    The last of a name counts, so hidden ones come first: a visible twin wins, and a lone one stays.
  -->
  <xsl:function name="t:settings" as="array(*)">
    <xsl:param name="owner" as="element()*"/>
    <xsl:variable name="all" select="$owner/*:elementParameter[@name]
        [not(@field = ('LABEL', 'COLOR', 'IMAGE') or @name = 'TRACES_CONNECTION_FILTER')]"/>
    <xsl:sequence select="array {
        ($all[@show = 'false'], $all[not(@show = 'false')])
          ! (if (*:elementValue or @field = 'TABLE')
             then [string(@name), 'TABLE', '', array { t:rows(*:elementValue) }]
             else [string(@name), string(@field[. = 'PASSWORD']), string(@value)]),
        (: These components give the comments of their columns a meaning. :)
        $owner[@componentName = ('tRESTRequest', 'tHiveCreateTable')] ! ['#comments', 'TABLE', '', array {
            *:metadata/*:column[@comment != '']
              ! [['SCHEMA', '', string(../@name)], ['COLUMN', '', string(@name)], ['COMMENT', '', string(@comment)]] }],
        $owner/*:nodeData[not(t:is-mapper(.))] ! ['nodeData', 'TABLE', '', [t:tree(.)]] }"/>
  </xsl:function>

  <!-- A table is a flat run of cells, in which the first column's name starts each row. -->
  <xsl:function name="t:rows" as="array(*)*">
    <xsl:param name="cells" as="element()*"/>
    <xsl:variable name="first" select="string($cells[1]/@elementRef)"/>
    <xsl:for-each-group select="$cells" group-starting-with="*[@elementRef = $first]">
      <xsl:sequence select="array { current-group()
          ! [string(@elementRef), if (@hexValue = 'true') then 'HEX' else '', string(@value)] }"/>
    </xsl:for-each-group>
  </xsl:function>

  <!-- The data of editors other than tMap's: attributes become settings, and children tables. -->
  <xsl:function name="t:tree" as="array(*)">
    <xsl:param name="element" as="element()"/>
    <xsl:sequence select="array {
        $element/@* ! [name(), '', string()],
        for $name in distinct-values($element/*/local-name())
        return [$name, 'TABLE', '', array { $element/*[local-name() = $name] ! t:tree(.) }] }"/>
  </xsl:function>

  <xsl:function name="t:is-mapper" as="xs:boolean">
    <xsl:param name="data" as="element()"/>
    <xsl:sequence select="some $type in $data/@*:type satisfies tokenize($type, ':')[last()] = 'MapperData'"/>
  </xsl:function>

  <xsl:function name="t:node" as="map(*)">
    <xsl:param name="node" as="element()"/>
    <xsl:sequence select="$node ! map {
        'name': t:name(.),
        'type': string(@componentName),
        'position': t:position(.),
        'settings': t:settings(.),
        'schemas': array { *:metadata ! map {
            'name': string((@name, t:name($node))[1]),
            'connector': t:connector(@connector, $node),
            (: A column that is unticked in the schema stays in the file, but is no part of the row. :)
            'columns': array { *:column[not(@usefulColumn = 'false')] ! t:column(.) } } },
        'mapper': *:nodeData[t:is-mapper(.)][1] ! t:mapper(.) }"/>
  </xsl:function>

  <!-- Generic components call their main connector MAIN. -->
  <xsl:function name="t:connector" as="xs:string">
    <xsl:param name="stated" as="xs:string?"/>
    <xsl:param name="node" as="element()"/>
    <xsl:sequence select="if (not($stated) or $stated = 'MAIN' and not($node/*:metadata/@connector = 'FLOW'))
        then 'FLOW' else $stated"/>
  </xsl:function>

  <xsl:function name="t:column" as="array(*)">
    <xsl:param name="column" as="element()"/>
    <xsl:sequence select="$column ! [
        string(@name), t:type(@type), @nullable = 'true', @key = 'true',
        t:number(@length, -1), t:number(@precision, -1), string(@pattern), string(@defaultValue),
        string((@originalDbColumnName[. != ''], @name)[1]), string(@sourceType)]"/>
  </xsl:function>

  <xsl:function name="t:link" as="map(*)">
    <xsl:param name="link" as="element()"/>
    <xsl:variable name="source" select="key('node', $link/@source, root($link))[1]"/>
    <xsl:variable name="schemas" select="$source/*:metadata"/>
    <xsl:variable name="ofConnector" select="$schemas[@connector = $link/@connectorName]"/>
    <!-- Most components write their own name as the metaname, whichever connector the link leaves. -->
    <xsl:variable name="schema" select="($ofConnector[@name = $link/@metaname],
        $ofConnector[@name = $link/@label], $ofConnector,
        $schemas[@name = $link/@metaname], $schemas[@connector = 'FLOW'], $schemas)[1]"/>
    <xsl:sequence select="$link ! map {
        'name': string(@label),
        'kind': ($lineStyles(string((@lineStyle, '0')[1])), 'OTHER')[1],
        'connector': t:connector(@connectorName, $source),
        'source': string(@source),
        'target': string(@target),
        'schema': if ($schema) then count($schema/preceding-sibling::*:metadata) else -1,
        'outputOrder': max((0, t:number(@outputId, 0))),
        'mergeOrder': max((0, t:number(@mergeOrder, 0))),
        'settings': t:settings(.) }"/>
  </xsl:function>

  <xsl:function name="t:mapper" as="map(*)">
    <xsl:param name="data" as="element()"/>
    <xsl:sequence select="$data ! map {
        'inputs': array { *:inputTables ! map {
            'name': string(@name),
            'entries': t:entries(*:mapperTableEntries),
            'filter': t:filter(.),
            'innerJoin': @innerJoin = 'true',
            'match': string((
                @matchingMode[. = ('UNIQUE_MATCH', 'FIRST_MATCH', 'LAST_MATCH', 'ALL_MATCHES', 'ALL_ROWS')],
                if (*:mapperTableEntries[normalize-space(@expression)]) then 'UNIQUE_MATCH' else 'ALL_ROWS')[1]),
            'load': string((@lookupMode[. = ('RELOAD', 'CACHE_OR_RELOAD')], @persistent[. = 'true'] ! 'ON_DISK', 'LOAD_ONCE')[1]),
            'reloadValues': t:entries(*:globalMapKeysValues) } },
        'variables': t:entries(*:varTables/*:mapperTableEntries),
        'outputs': array { *:outputTables ! map {
            'name': string(@name),
            'entries': t:entries(*:mapperTableEntries),
            'filter': t:filter(.),
            'reject': @reject = 'true',
            'innerJoinReject': @rejectInnerJoin = 'true',
            (: Talend also takes any table with these two columns for the error table. :)
            'errorReject': @isErrorRejectTable = 'true'
                or *:mapperTableEntries/@name = 'errorMessage' and *:mapperTableEntries/@name = 'errorStackTrace',
            'joinTableOf': string(@isJoinTableOf) } } }"/>
  </xsl:function>

  <xsl:function name="t:entries" as="array(*)">
    <xsl:param name="entries" as="element()*"/>
    <xsl:sequence select="array { $entries ! [string(@name), t:java(@expression), t:type(@type), @nullable = 'true'] }"/>
  </xsl:function>

  <!-- Old maps have a list of constraints, all of which must hold, where newer ones have one filter. -->
  <xsl:function name="t:filter" as="xs:string">
    <xsl:param name="table" as="element()"/>
    <xsl:variable name="constraints" select="$table/*:constraintTableEntries/@expression[normalize-space()]"/>
    <xsl:sequence select="
        if ($table/@activateExpressionFilter = 'true' and normalize-space($table/@expressionFilter))
        then string($table/@expressionFilter)
        else if (count($constraints) = 1) then string($constraints)
        else string-join($constraints ! ('(' || . || ')'), ' &amp;&amp; ')"/>
  </xsl:function>
</xsl:stylesheet>
