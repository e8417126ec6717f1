package dev.etl2hop.talend.component.map;

import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.runtime.xml.XmlNode;
import dev.etl2hop.runtime.xml.XmlParser;
import dev.etl2hop.talend.model.Settings;
import java.io.IOException;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class XmlMapTest {
  private static final String DECLARATION = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>";

  private final TestJob job = new TestJob();
  private final TestComponent map = job.add("tXMLMap");

  @Test
  void anOptionalLoopGivesARowForADocumentWithoutItsNodes() throws IOException {
    job.input("in.csv", "Document doc").to(map);
    tables(
        """
        <inputTrees name="row1"><nodes name="doc" type="id_Document">
          <children name="s:shop">
            <children name="s" nodeType="NAME_SPACE" defaultValue="urn:shop"/>
            <children name="name" nodeType="ATTRIBUT"/>
            <children name="size" type="id_Integer" loop="true" optional="true"/>
          </children>
        </nodes></inputTrees>
        <outputTrees name="out">
          <nodes name="name" expression="[row1.doc:/s:shop/@name]"/>
          <nodes name="size" type="id_Integer" expression="[row1.doc:/s:shop/size]"/>
        </outputTrees>
        """,
        "String name, Integer size");
    job.convert()
        .isAuto()
        .file(
            "in.csv",
            "<x:shop xmlns:x='urn:shop' name='A'><size>1</size><size>2</size></x:shop>\n<shop xmlns='urn:shop' name='B'/>\n")
        .run()
        .succeeds()
        .wrote("out.csv", "A;1", "A;2", "B;");
  }

  @Test
  void aLookupJoinsOnAKeyWithinItsDocumentAndAnAggregateStartsANewOne() throws IOException {
    job.input("in.csv", "String team, Integer id").to(map);
    job.input("names.csv", "Document doc").lookupOf(map);
    tables(
        """
        <inputTrees name="row1"/>
        <inputTrees name="row2" matchingMode="UNIQUE_MATCH" innerJoin="true">
          <nodes name="doc" type="id_Document"><children name="all"><children name="one" loop="true">
            <children name="id" nodeType="ATTRIBUT" type="id_Integer" expression="row1.id"/>
          </children></children></nodes>
        </inputTrees>
        <outputTrees name="out" enableEmptyElement="false">
          <nodes name="last" type="id_Integer" expression="row1.id"/>
          <nodes name="doc" type="id_Document"><children name="team">
            <children name="name" loop="true" expression="[row2.doc:/all/one]"/>
            <children name="id" aggregate="true" expression="row1.team"/>
            <children name="unused"/>
          </children></nodes>
        </outputTrees>
        """,
        "Integer last, Document doc");
    job.convert()
        .isAuto()
        .file("in.csv", "a;1\na;2\nb;3\nb;1\n")
        .file("names.csv", "<all><one id='1'>Ann</one><one id='2'>Bo</one></all>\n")
        .run()
        .succeeds()
        .wrote(
            "out.csv",
            "2;" + DECLARATION,
            "<team><name>Ann</name><name>Bo</name><id>a</id></team>",
            "1;" + DECLARATION,
            "<team><name>Ann</name><id>b</id></team>");
  }

  @Test
  void eachOutputLoopFollowsItsOwnInputLoop() throws IOException {
    job.input("in.csv", "Document doc").to(map);
    tables(
        """
        <inputTrees name="row1"><nodes name="doc" type="id_Document">
          <children name="r"><children name="a" loop="true"/><children name="b" loop="true"/></children>
        </nodes></inputTrees>
        <outputTrees name="out" allInOne="true">
          <nodes name="doc" type="id_Document"><children name="r">
            <children name="x" loop="true" expression="[row1.doc:/r/b].trim()" inputLoopNodesTable="//@inputLoopNodesTables.0"/>
            <children name="y" loop="true" expression="[row1.doc:/r/a]" inputLoopNodesTable="//@inputLoopNodesTables.1"/>
          </children></nodes>
          <inputLoopNodesTables inputloopnodes="//@inputTrees.0/@nodes.0/@children.0/@children.1"/>
          <inputLoopNodesTables inputloopnodes="//@inputTrees.0/@nodes.0/@children.0/@children.0"/>
        </outputTrees>
        """,
        "Document doc");
    job.convert()
        .isAuto()
        .file("in.csv", "<r><a>1</a><b>2</b><a>3</a></r>\n<r><a>4</a></r>\n")
        .run()
        .succeeds()
        .wrote("out.csv", DECLARATION, "<r><x>2</x><y>1</y><y>3</y><y>4</y></r>");
  }

  private void tables(String xml, String outputColumns) throws IOException {
    map.row("nodeData", settings(new XmlParser().parse("<data>" + xml + "</data>").root()));
    map.columns("out", outputColumns).to("out", job.output("out.csv"));
  }

  private static Settings settings(XmlNode element) {
    return new Settings(
        element.attributes.stream()
            .collect(Collectors.toMap(each -> each.name, each -> each.value)),
        element.elements().stream()
            .collect(
                Collectors.groupingBy(
                    each -> each.name,
                    Collectors.mapping(XmlMapTest::settings, Collectors.toList()))));
  }
}
