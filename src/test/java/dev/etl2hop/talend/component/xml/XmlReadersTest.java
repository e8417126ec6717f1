package dev.etl2hop.talend.component.xml;

import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.Converted;
import dev.etl2hop.fixture.Run;
import dev.etl2hop.fixture.SocksServer;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.fixture.TestWebServer;
import dev.etl2hop.report.Status;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class XmlReadersTest {
  private static final String SHOP =
      """
      <shop xmlns="urn:shop" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" name="S">
        <order id="1"><size>2</size><note> é &amp; </note></order>
        <client>Ann</client>
        <order id="2"><size xsi:nil="true"/><note/></order>
        <order id="3"><size>big</size></order>
      </shop>
      """;

  private final TestJob job = new TestJob();

  @ParameterizedTest
  @ValueSource(strings = {"Dom4j", "SAX"})
  void emptyMissingAndFaultyValues(String mode) {
    TestComponent input =
        file("tFileInputXML")
            .columns("String shop, int id, Integer size, String note")
            .columns("REJECT", "int id, String errorMessage")
            .set("GENERATION_MODE", mode)
            .text("LOOP_QUERY", "/shop/order")
            .row("MAPPING", "SCHEMA_COLUMN", "shop", "QUERY", "\"../@name\"")
            .row("MAPPING", "SCHEMA_COLUMN", "id", "QUERY", "\"@id\"")
            .row("MAPPING", "SCHEMA_COLUMN", "size", "QUERY", "\"size\"")
            .row("MAPPING", "SCHEMA_COLUMN", "note", "QUERY", "\"note\"");
    input.toFile("out.csv");
    input.to("REJECT", job.output("bad.csv"));
    run(Status.AUTO)
        .wrote("out.csv", "S;1;2; é & ", "S;2;;")
        .wrote("bad.csv", "3;For input string: \"big\" - Line: 2");
  }

  @Test
  void aNodeIsTakenAsXmlAndReadByTheNextComponent() {
    file("tFileInputXML")
        .columns("String node")
        .text("LOOP_QUERY", "//order[size = 2]")
        .row("MAPPING", "SCHEMA_COLUMN", "node", "QUERY", "\".\"", "NODECHECK", "true")
        .to(job.add("tExtractXMLField").columns("String size, String children"))
        .set("XMLFIELD", "node")
        .text("LOOP_QUERY", "/order")
        .row("MAPPING", "SCHEMA_COLUMN", "size", "QUERY", "\"size\"", "NODECHECK", "true")
        .row("MAPPING", "SCHEMA_COLUMN", "children", "QUERY", "\"count(*)\"")
        .toFile("out.csv");
    run(Status.AUTO).wrote("out.csv", "<size xmlns=\"urn:shop\">2</size>;2.0");
  }

  @Test
  void eachSchemaGetsItsOwnRecords() {
    TestComponent input =
        file("tFileInputMSXML")
            .columns("orders", "Integer id, Integer size")
            .columns("clients", "String name")
            .text("ROOT_LOOP_QUERY", "/shop")
            .row(
                "SCHEMAS",
                "SCHEMA",
                "orders",
                "LOOP_PATH",
                "\"/order\"",
                "MAPPING",
                "\"@id\",\"size\"")
            .row("SCHEMAS", "SCHEMA", "clients", "LOOP_PATH", "\"client\"", "MAPPING", "\".\"");
    input.to("orders", job.output("orders.csv"));
    input.to("clients", job.output("clients.csv"));
    run(Status.AUTO).wrote("orders.csv", "1;2", "2;").wrote("clients.csv", "Ann");
  }

  @Test
  void aFeedComesThroughItsProxy() throws IOException {
    try (SocksServer proxy = new SocksServer();
        TestWebServer server =
            TestWebServer.plain()
                .answers("/", 200, "<rss><channel><item><title>A</title></item></channel></rss>")) {
      job.add("tRSSInput")
          .columns("String TITLE")
          .text("RSS", server.url("/"))
          .set("USE_PROXY", true)
          .text("PROXY_HOST", "127.0.0.1")
          .set("PROXY_PORT", proxy.port())
          .toFile("out.csv");
      job.convert().isAuto().run().succeeds().wrote("out.csv", "A");
      assertThat(proxy.reachedPorts).containsExactly(server.port());
    }
  }

  @Test
  void aFeedGivesItsNewerItems() {
    job.context("String feed", "")
        .add("tRSSInput")
        .columns("String TITLE, String DESCRIPTION, String PUBDATE, String LINK")
        .set("RSS", "context.feed")
        .set("ARTICLE_DATE", true)
        .text("DATE", "2024-01-01 00:00:00")
        .toFile("out.csv");
    Converted converted = job.convert().isAuto();
    converted
        .variable("feed", converted.work().resolve("feed.xml").toUri().toString())
        .file(
            "feed.xml",
            """
            <rss><channel>
              <item><title>New</title><description>&lt;b>A&lt;/b> b</description>
                <pubDate>Tue, 05 Mar 2024 10:00:00 +0100</pubDate><link>urn:new</link></item>
              <item><title>Old</title><pubDate>Sun, 05 Mar 2023 10:00:00 GMT</pubDate></item>
            </channel></rss>
            """)
        .run()
        .succeeds()
        .wrote("out.csv", "New;A b;5 Mar 2024 09:00:00 GMT;urn:new");
  }

  @ParameterizedTest
  @ValueSource(strings = {"XSD", "DTD"})
  void anInvalidFileGivesAVerdictAndNoFailure(String kind) {
    for (String name : List.of("good", "bad")) {
      job.add("t" + kind + "Validator")
          .columns("Integer validate, String message")
          .text("XMLFILE", name + ".xml")
          .text(kind + "FILE", kind)
          .text("VALID_MESSAGE", "yes")
          .text("INVALID_MESSAGE", "no")
          .toFile(name + ".csv");
    }
    withRules()
        .file("good.xml", "<a>1</a>")
        .file("bad.xml", "<a><b/></a>")
        .run()
        .succeeds()
        .wrote("good.csv", "1;yes")
        .wrote("bad.csv", "0;no");
  }

  @Test
  void aRowWithInvalidXmlIsRejected() {
    TestComponent check =
        job.input("in.csv", "String xml")
            .to("tXSDValidator")
            .columns("REJECT", "String xml, String errorMessage")
            .set("MODE", "FLOW_MODE")
            .row("MANUALTABLE", "INPUT_COLUMN", "xml", "XSD_FILE", "\"XSD\"");
    check.toFile("good.csv");
    check.to("REJECT", job.output("bad.csv"));
    Run run =
        withRules()
            .file("in.csv", "<a>1</a>\n<a>x</a>\n")
            .run()
            .succeeds()
            .wrote("good.csv", "<a>1</a>");
    assertThat(run.text("bad.csv")).startsWith("<a>x</a>;xml:There is an Error on line 1 : ");
  }

  @Test
  void aStylesheetFindsItsIncludeBesideItself() {
    String stylesheet =
        "<stylesheet xmlns='http://www.w3.org/1999/XSL/Transform' version='2.0'>%s</stylesheet>";
    job.add("tXSLT")
        .text("XML_FILE", "in.xml")
        .text("XSLT_FILE", "xsl/main.xsl")
        .text("OUTPUT_FILE", "out.txt")
        .row("PARAMS", "NAME", "\"word\"", "VALUE", "\"shop\"");
    Run run =
        job.convert()
            .hasStatus(Status.PARTIAL)
            .file("in.xml", SHOP)
            .file(
                "xsl/main.xsl",
                stylesheet.formatted("<include href='part.xsl'/><output method='text'/>"))
            .file(
                "xsl/part.xsl",
                stylesheet.formatted(
                    "<param name='word'/><template match='/'><value-of select='$word, */@name'/></template>"))
            .run()
            .succeeds();
    assertThat(run.text("out.txt")).isEqualTo("shop S");
  }

  @Test
  void aStylesheetTransformsAColumnAndLoadsNoEntityOfIts() {
    job.input("in.csv", "String xml")
        .text("FIELDSEPARATOR", "|")
        .to("tXSLT")
        .text("XSLT_FILE", "text.xsl")
        .set("OVERRIDE_INPUT_XML_FILE", true)
        .set("INPUT_XML_FILE_COL", "xml")
        .set("OVERRIDE_OUTPUT", true)
        .set("OUTPUT_COL", "xml")
        .toFile("out.csv");
    Converted converted =
        job.convert()
            .file("other.txt", "not to be read")
            .file(
                "text.xsl",
                "<stylesheet xmlns='http://www.w3.org/1999/XSL/Transform' version='1.0'><output method='text'/></stylesheet>");
    converted.file("in.csv", "<a>é<b>2</b></a>\n").run().succeeds().wrote("out.csv", "é2");
    String entity =
        "<!DOCTYPE a [<!ENTITY e SYSTEM '%s'>]><a>&e;</a>\n"
            .formatted(converted.work().resolve("other.txt").toUri());
    converted.file("in.csv", entity).run().fails().logged("access is not allowed");
  }

  private Converted withRules() {
    return job.convert()
        .isAuto()
        .file("DTD", "<!ELEMENT a (#PCDATA)>")
        .file(
            "XSD",
            "<schema xmlns='http://www.w3.org/2001/XMLSchema'><element name='a' type='int'/></schema>");
  }

  private TestComponent file(String type) {
    return job.add(type).text("FILENAME", "in.xml").text("ENCODING", "UTF-8");
  }

  private Run run(Status status) {
    return job.convert().hasStatus(status).file("in.xml", SHOP).run().succeeds();
  }

  @Test
  void theSchemaValidatorLoadsNoEntityOfTheData() {
    job.add("tXSDValidator")
        .columns("Integer validate")
        .text("XMLFILE", "in.xml")
        .text("XSDFILE", "XSD")
        .set("PRINT", true)
        .toFile("out.csv");
    Run run =
        withRules()
            .file("other.txt", "not to be read")
            .file("in.xml", "<!DOCTYPE a [<!ENTITY e SYSTEM 'other.txt'>]><a>&e;</a>")
            .run()
            .succeeds()
            .wrote("out.csv", "0");
    assertThat(run.log()).contains("access is not allowed").doesNotContain("not to be read");
  }

  @ParameterizedTest
  @ValueSource(strings = {"XSD", "DTD"})
  void aFileWithManyEscapesIsValid(String kind) {
    job.add("t" + kind + "Validator")
        .columns("Integer validate")
        .text("XMLFILE", "in.xml")
        .text(kind + "FILE", kind)
        .toFile("out.csv");
    withRules()
        .file(
            "XSD", "<schema xmlns='http://www.w3.org/2001/XMLSchema'><element name='a'/></schema>")
        .file("in.xml", "<a>" + "&amp;".repeat(120_000) + "</a>")
        .run()
        .succeeds()
        .wrote("out.csv", "1");
  }

  @Test
  void theKeyInAFeedsUrlIsASecret() {
    job.add("tRSSInput")
        .columns("String TITLE")
        .text("RSS", "https://feeds.invalid/news?apikey=tiger")
        .toFile("out.csv");
    job.convert().isAuto().hides("tiger");
  }

  @Test
  void theXercesModeIsReported() {
    file("tFileInputXML").columns("String id").set("GENERATION_MODE", "Xerces").toFile("out.csv");
    assertThat(job.convert().hasStatus(Status.PARTIAL).findings())
        .anyMatch(finding -> finding.toString().contains("Xerces"));
  }

  @Test
  void aDtdThatTheDataNamesIsLoadedOnlyIfTheDataIsTrusted() {
    job.add("tDTDValidator")
        .columns("Integer validate")
        .text("XMLFILE", "in.xml")
        .text("DTDFILE", "")
        .toFile("out.csv");
    Converted converted =
        job.convert()
            .hasStatus(Status.PARTIAL)
            .file("a.dtd", "<!ELEMENT a EMPTY>")
            .file("in.xml", "<!DOCTYPE a SYSTEM 'a.dtd'><a/>");
    converted.run().fails().logged("access is not allowed");
    converted.variable("LOAD_LINKED_FILES", "Y").run().succeeds().wrote("out.csv", "1");
  }
}
