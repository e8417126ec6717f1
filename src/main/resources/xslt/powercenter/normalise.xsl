<?xml version="1.0" encoding="UTF-8"?>
<!-- From a mapping with its definitions and session, or from a workflow with its reusable tasks,
     to a form in which each instance holds all that is known about it. Of two settings with one
     name, the later counts. -->
<xsl:stylesheet version="3.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform"
    xmlns:xs="http://www.w3.org/2001/XMLSchema" xmlns:pc="urn:etl2hop:powercenter"
    exclude-result-prefixes="#all">
  <xsl:output method="xml" encoding="UTF-8"/>

  <xsl:variable name="session" select="/JOB/SESSION, /JOB/TASKINSTANCE"/>

  <xsl:template match="/JOB[MAPPING]">
    <mapping>
      <xsl:apply-templates select="CONFIG/ATTRIBUTE"/>
      <xsl:apply-templates select="$session ! (CONFIGREFERENCE/ATTRIBUTE, ATTRIBUTE)"/>
      <xsl:apply-templates select="@*, MAPPING/@ISVALID, SESSION/@SORTORDER"/>
      <xsl:for-each select="$session/SESSIONCOMPONENT[starts-with(@TYPE, 'Pre-session')]/VALUEPAIR">
        <setting name="Given {@NAME}" value="YES"/>
      </xsl:for-each>
      <xsl:apply-templates select="MAPPING"/>
    </mapping>
  </xsl:template>

  <!-- A mapplet's transformations are copied in, under the name of its instance. -->
  <xsl:template match="MAPPING | MAPPLET">
    <xsl:param name="path" as="xs:string*" select="()"/>
    <xsl:if test="count($path) gt 20">
      <xsl:sequence select="error((), 'a mapplet holds itself, or mapplets nest over 20 deep')"/>
    </xsl:if>
    <xsl:if test="CONNECTOR[not(@FROMINSTANCE and @FROMFIELD and @TOINSTANCE and @TOFIELD)]">
      <xsl:sequence select="error((), 'a connector lacks the instance or the field at one of its ends')"/>
    </xsl:if>
    <xsl:if test="(INSTANCE | INSTANCE/ASSOCIATED_SOURCE_INSTANCE)[not(@NAME)]">
      <xsl:sequence select="error((), 'an instance has no name')"/>
    </xsl:if>
    <xsl:apply-templates select="MAPPINGVARIABLE"/>
    <xsl:apply-templates select="INSTANCE">
      <xsl:with-param name="path" select="$path"/>
    </xsl:apply-templates>
    <xsl:variable name="mapplets" as="map(xs:string, element())"
        select="map:merge(INSTANCE[pc:definition(.)/self::MAPPLET] ! map {string(@NAME): pc:definition(.)})"
        xmlns:map="http://www.w3.org/2005/xpath-functions/map"/>
    <xsl:for-each select="CONNECTOR">
      <xsl:variable name="from" select="pc:end($mapplets, @FROMINSTANCE, @FROMFIELD, @FROMINSTANCETYPE)"/>
      <xsl:variable name="to" select="pc:end($mapplets, @TOINSTANCE, @TOFIELD, @TOINSTANCETYPE)"/>
      <connector from="{string-join(($path, $from[1]), '_')}" output="{$from[2]}"
          to="{string-join(($path, $to[1]), '_')}" input="{$to[2]}"/>
    </xsl:for-each>
  </xsl:template>

  <xsl:function name="pc:end" as="xs:string+">
    <xsl:param name="mapplets" as="map(*)"/>
    <xsl:param name="instance" as="attribute()"/>
    <xsl:param name="field" as="xs:string"/>
    <xsl:param name="type" as="xs:string?"/>
    <xsl:variable name="port" select="$mapplets(string($instance))
        /TRANSFORMATION[@TYPE = 'Mapplet']/TRANSFORMFIELD[@NAME = $field][1]"/>
    <xsl:sequence select="if ($port)
        then ($instance || '_' || $port/@MAPPLETGROUP, string(($port/@REF_FIELD, $field)[1]))
        else (pc:name($instance/../.., $instance, $type), $field)"/>
  </xsl:function>

  <!-- A source may have the name of a target. -->
  <xsl:key name="instances" match="INSTANCE" use="@NAME"/>
  <xsl:function name="pc:name" as="xs:string">
    <xsl:param name="mapping" as="element()"/>
    <xsl:param name="name" as="xs:string"/>
    <xsl:param name="type" as="xs:string?"/>
    <xsl:sequence select="if ($type = 'Source Definition' and key('instances', $name, $mapping)[2])
        then $name || ' source' else $name"/>
  </xsl:function>

  <xsl:function name="pc:definition" as="element()?">
    <xsl:param name="instance" as="element()"/>
    <xsl:variable name="name" select="$instance/@TRANSFORMATION_NAME"/>
    <xsl:sequence select="(
        $instance[@TYPE = 'TRANSFORMATION'][not(@REUSABLE = 'YES')]/../TRANSFORMATION[@NAME = $name],
        root($instance)/JOB/USED[@TRANSFORMATION_NAME = $name][@TYPE = $instance/@TYPE]
            [string(@DBDNAME) = string($instance/@DBDNAME)]/*)[1]"/>
  </xsl:function>

  <xsl:template match="INSTANCE">
    <xsl:param name="path" as="xs:string*"/>
    <xsl:variable name="instance" select="."/>
    <xsl:variable name="definition" select="pc:definition(.)"/>
    <xsl:variable name="inSession" select="string-join(($path, @NAME), '.')"/>
    <instance name="{string-join(($path, pc:name(.., @NAME, @TRANSFORMATION_TYPE)), '_')}"
        type="{($definition/@TEMPLATENAME[. != ''], @TRANSFORMATION_TYPE)[1]}"
        definition="{$definition/@NAME}" mapplet="{string-join($path, '_')}">
      <xsl:apply-templates select="$definition/(@DATABASETYPE, @DBDNAME, @REUSABLE, @ISVSAM_NORMALIZER)"/>
      <xsl:apply-templates select="../TARGETLOADORDER[@TARGETINSTANCE = $instance/@NAME]/@ORDER"/>
      <xsl:apply-templates select="$definition/FLATFILE/@*, $definition/TABLEATTRIBUTE"/>
      <xsl:apply-templates select="TABLEATTRIBUTE[@VALUE != '']"/>
      <xsl:for-each select="$session ! (SESSTRANSFORMATIONINST, SESSIONEXTENSION)
          [@SINSTANCENAME = $inSession]
          [(@TRANSFORMATIONTYPE = 'Source Definition') = ($instance/@TYPE = 'SOURCE')]">
        <xsl:apply-templates select="@SUBTYPE, FLATFILE/@*, ATTRIBUTE, PARTITION[1]/ATTRIBUTE"/>
        <xsl:if test="PARTITION[2]">
          <setting name="Partitioned" value="YES"/>
        </xsl:if>
        <xsl:for-each select="CONNECTIONREFERENCE[@CONNECTIONNAME != '' or @VARIABLE != ''][1]">
          <setting name="Connection Information" value="{(@VARIABLE[. != ''], @CONNECTIONNAME)[1]}"/>
          <xsl:apply-templates select="@CONNECTIONSUBTYPE"/>
        </xsl:for-each>
      </xsl:for-each>
      <xsl:for-each select="$definition/(TRANSFORMFIELD, TARGETFIELD, self::SOURCE//SOURCEFIELD)">
        <port>
          <xsl:copy-of select="@*"/>
          <xsl:if test="../@TYPE = ('Input Transformation', 'Output Transformation')">
            <xsl:attribute name="PORTTYPE" select="'INPUT/OUTPUT'"/>
          </xsl:if>
          <xsl:for-each select="../FIELDDEPENDENCY[@INPUTFIELD = current()/@NAME]">
            <xsl:attribute name="REF_FIELD" select="@OUTPUTFIELD"/>
          </xsl:for-each>
        </port>
      </xsl:for-each>
      <xsl:for-each select="$definition/GROUP">
        <group name="{@NAME}" type="{@TYPE}" condition="{@EXPRESSION}"/>
      </xsl:for-each>
      <xsl:for-each select="ASSOCIATED_SOURCE_INSTANCE">
        <source name="{string-join(($path, pc:name(../.., @NAME, 'Source Definition')), '_')}"/>
      </xsl:for-each>
    </instance>
    <xsl:apply-templates select="$definition/self::MAPPLET">
      <xsl:with-param name="path" select="$path, string(@NAME)"/>
    </xsl:apply-templates>
  </xsl:template>

  <!-- The face that a mapplet shows to mappings. -->
  <xsl:template match="MAPPLET/INSTANCE[@TRANSFORMATION_NAME = ../@NAME][@TRANSFORMATION_TYPE = 'Mapplet']"/>

  <xsl:template match="/JOB[WORKFLOW | WORKLET]">
    <xsl:variable name="job" select="."/>
    <workflow>
      <xsl:for-each select="WORKFLOW | WORKLET">
        <xsl:apply-templates select="../@*, ATTRIBUTE, SCHEDULER//@SCHEDULETYPE"/>
        <xsl:apply-templates select="WORKFLOWVARIABLE[@USERDEFINED = 'YES']"/>
        <xsl:for-each select="TASKINSTANCE">
          <xsl:variable name="task" select="((.., $job/USED)/(TASK | SESSION)
              [@NAME = current()/@TASKNAME][(@REUSABLE = 'YES') = (current()/@REUSABLE = 'YES')])[1]"/>
          <task name="{@NAME}" type="{@TASKTYPE}" definition="{$task/@NAME}">
            <xsl:apply-templates select="@*, $task/@MAPPINGNAME, $task/ATTRIBUTE, ATTRIBUTE"/>
            <xsl:sequence select="pc:pairs(($task, .))"/>
            <xsl:for-each select="$task/SESSIONCOMPONENT[not(@TYPE = current()/SESSIONCOMPONENT/@TYPE)],
                SESSIONCOMPONENT">
              <xsl:variable name="step" select="(TASK, $job/USED/TASK[@NAME = current()/@REFOBJECTNAME])[1]"/>
              <task name="{@TYPE}" type="{$step/@TYPE}" definition="{$step/@NAME}">
                <xsl:apply-templates select="$step/ATTRIBUTE"/>
                <xsl:sequence select="pc:pairs(($step, .))"/>
              </task>
            </xsl:for-each>
          </task>
        </xsl:for-each>
        <xsl:for-each select="WORKFLOWLINK">
          <link from="{@FROMTASK}" to="{@TOTASK}" condition="{@CONDITION}"/>
        </xsl:for-each>
      </xsl:for-each>
    </workflow>
  </xsl:template>

  <xsl:function name="pc:pairs" as="element()*">
    <xsl:param name="owners" as="element()*"/>
    <xsl:for-each select="$owners/VALUEPAIR">
      <xsl:sort select="number(@EXECORDER)"/>
      <pair name="{@NAME}" value="{@VALUE}"/>
    </xsl:for-each>
  </xsl:function>

  <xsl:template match="MAPPINGVARIABLE | WORKFLOWVARIABLE">
    <variable>
      <xsl:copy-of select="@*"/>
    </variable>
  </xsl:template>

  <xsl:template match="ATTRIBUTE | TABLEATTRIBUTE">
    <setting name="{@NAME}" value="{@VALUE}"/>
  </xsl:template>

  <xsl:template match="@*">
    <setting name="{name()}" value="{.}"/>
  </xsl:template>
</xsl:stylesheet>
