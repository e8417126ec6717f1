<?xml version="1.0" encoding="UTF-8"?>
<xsl:stylesheet version="3.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform" xmlns:e="urn:etl2hop" xmlns:f="urn:etl2hop:common"
                expand-text="yes" exclude-result-prefixes="#all">
  <xsl:import href="common.xsl"/>

  <xsl:template match="component[@type = 'tKafkaOutput']">
    <xsl:call-template name="findings"/>
    <xsl:sequence select="f:refuse(not(input/column[1]/@type = ('Binary', 'String')), 'a whole record as its input')"/>
    <!-- Hop's producer needs a key field, and sends no key where that is null. -->
    <transform type="Constant" suffix="no key">
      <fields><field><name>kafka_key</name><type>String</type></field></fields>
      <xsl:call-template name="keyed"/>
    </transform>
    <transform type="KafkaProducerOutput">
      <directBootstrapServers>{e:text(f:setting($server, 'BROKER_LIST'))}</directBootstrapServers>
      <topic>{e:text('KAFKA_TOPIC')}</topic>
      <keyField>kafka_key</keyField>
      <messageField>{input/column[1]/@name}</messageField>
      <options>
        <xsl:if test="e:flag('COMPRESS')">
          <option><property>compression.type</property><value>{lower-case(e:word('COMPRESSION'))}</value></option>
        </xsl:if>
        <xsl:apply-templates select="table[@name = 'KAFKA_PRODUCER_PROPERTIES']/row"/>
      </options>
      <xsl:call-template name="keyed"/>
    </transform>
    <writes kind="service">Kafka topic {e:shown('KAFKA_TOPIC')}</writes>
  </xsl:template>

  <!-- Hop's consumer hands each batch to a pipeline, and gives out what a transform of that one gives. -->
  <xsl:template match="component[@type = 'tKafkaInput']">
    <xsl:variable name="batch" select="@job || '_messages_' || @name"/>
    <xsl:variable name="fields" as="element()*">
      <e:field name="kafka_key" type="String" tag="keyField"/>
      <e:field name="{column[1]/@name}" type="{column[1]/@type}" tag="messageField"/>
      <e:field name="kafka_topic" type="String" tag="topicField"/>
      <e:field name="kafka_partition" type="Integer" tag="partitionField"/>
      <e:field name="kafka_offset" type="Integer" tag="offsetField"/>
      <e:field name="kafka_timestamp" type="Integer" tag="timestampField"/>
    </xsl:variable>
    <xsl:call-template name="findings"/>
    <xsl:sequence select="f:refuse(not(column[1]/@type = ('Binary', 'String')), 'whole records as its output'), f:refuse(e:flag('RESET_OFFSET'), 'a reset of the offsets')"/>
    <pipeline name="{$batch}">
      <info><name>{$batch}</name></info>
      <transform>
        <name>Messages</name>
        <type>Injector</type>
        <fields>
          <xsl:for-each select="$fields">
            <field><name>{@name}</name><type>{@type}</type><length>-1</length><precision>-1</precision></field>
          </xsl:for-each>
        </fields>
        <copies>1</copies>
        <GUI><xloc>96</xloc><yloc>96</yloc></GUI>
      </transform>
    </pipeline>
    <transform type="KafkaConsumer">
      <directBootstrapServers>{e:text(f:setting($server, 'BROKER_LIST'))}</directBootstrapServers>
      <topic>{e:text('KAFKA_TOPIC')}</topic>
      <consumerGroup>{e:text('GROUP_ID')}</consumerGroup>
      <pipelinePath>${{PROJECT_HOME}}/jobs/{$batch}.hpl</pipelinePath>
      <subTransform>Messages</subTransform>
      <batchSize>1000</batchSize>
      <batchDuration>1000</batchDuration>
      <AUTO_COMMIT>{f:yes(e:word('AUTO_COMMIT_OFFSET') != 'false')}</AUTO_COMMIT>
      <stopWhenIdle>{f:yes(e:flag('USE_BATCH_MESSAGE_TIMEOUT'))}</stopWhenIdle>
      <maxIdleTimeMs>{e:text('BATCH_MESSAGE_TIMEOUT')}</maxIdleTimeMs>
      <xsl:for-each select="$fields">
        <xsl:element name="{@tag}">
          <outputName>{@name}</outputName>
          <xsl:if test="position() le 2"><type>{@type}</type></xsl:if>
        </xsl:element>
      </xsl:for-each>
      <options>
        <option><property>auto.offset.reset</property><value>{lower-case((f:setting(., 'AUTO_OFFSET_RESET_NEW'), 'latest')[1])}</value></option>
        <xsl:apply-templates select="table[@name = 'KAFKA_CONSUMER_PROPERTIES']/row"/>
      </options>
      <xsl:sequence select="$fields"/>
    </transform>
    <reads kind="service">Kafka topic {e:shown('KAFKA_TOPIC')}</reads>
  </xsl:template>

  <xsl:template match="row">
    <xsl:variable name="name" select="e:shown(setting[not(contains(@name, 'VALUE'))][1])"/>
    <xsl:variable name="value" select="setting[contains(@name, 'VALUE')][1]"/>
    <option>
      <property>{$name}</property>
      <value>{if (matches($name, 'password|jaas|secret|user\.info|keystore\.key')) then e:secret($value) else e:text($value)}</value>
    </option>
  </xsl:template>

  <xsl:template name="keyed">
    <xsl:for-each select="input/column">
      <e:field name="{@name}" type="{@type}"/>
    </xsl:for-each>
    <e:field name="kafka_key" type="String"/>
  </xsl:template>

  <xsl:template name="findings">
    <xsl:sequence select="f:refuse($server/setting[@name = ('USE_HTTPS', 'USE_KRB')] = 'true', 'TLS or Kerberos')"/>
    <finding code="kafka-native"/>
  </xsl:template>
</xsl:stylesheet>
