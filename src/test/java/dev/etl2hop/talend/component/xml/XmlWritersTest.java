package dev.etl2hop.talend.component.xml;

import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.Run;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.report.Status;
import dev.etl2hop.runtime.xml.XmlValidation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class XmlWritersTest {
  private static final String DECLARATION = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>";

  private final TestJob job = new TestJob();
  private final TestComponent people = job.input("in.csv", "String team, Integer size");

  @Test
  void rowsAreGroupedAndSplitIntoNumberedFiles() {
    output("tFileOutputXML")
        .set("SPLIT", true)
        .set("SPLIT_EVERY", 2)
        .set("USE_DYNAMIC_GROUPING", true)
        .row("GROUP_BY", "COLUMN", "team", "LABEL", "\"id\"");
    assertThat(run().text("out1.xml").lines())
        .containsExactly(
            DECLARATION,
            "<root>",
            "<team id=\"&lt;b\">",
            "<row>",
            "<size>3</size>",
            "</row>",
            "</team>",
            "</root>");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Dom4j", "Null"})
  void aGroupLastsWhileItsValuesDo(String mode) {
    tree(output("tAdvancedFileOutputXML")).set("GENERATION_MODE", mode);
    assertThat(run(mode.equals("Null") ? Status.PARTIAL : Status.AUTO).text("out.xml").strip())
        .isEqualTo(
            DECLARATION
                + """


                <firm>
                  <team id="a">
                    <size>1</size>
                    <size/>
                    <end>.</end>
                  </team>
                  <team id="&lt;b">
                    <size>3</size>
                    <end>.</end>
                  </team>
                </firm>\
                """);
  }

  @Test
  void appendedRowsJoinTheGroupsOfTheFile() {
    tree(output("tAdvancedFileOutputXML"))
        .set("MERGE", true)
        .set("PRETTY_COMPACT", true)
        .set("CREATE_EMPTY_ELEMENT", false);
    Run run =
        job.convert()
            .isAuto()
            .file(
                "out.xml",
                "<firm>\n <team id='a'><size>0</size><end>.</end></team>\n <team id='c'/></firm>")
            .file("in.csv", "a;1\na;\n")
            .run()
            .succeeds();
    assertThat(run.text("out.xml"))
        .isEqualTo(
            DECLARATION
                + "<firm><team id=\"a\"><size>0</size><size>1</size><end>.</end></team><team id=\"c\"/></firm>");
  }

  @Test
  void aSecondInputGoesIntoTheElementsOfTheFirst() {
    TestComponent output =
        job.add("tFileOutputMSXML")
            .text("FILENAME", "out.xml")
            .text("ENCODING", "UTF-8")
            .set("PRETTY_COMPACT", true);
    job.input("teams.csv", "String team").to(output);
    people
        .to(output)
        .row("ROOT", "PATH", "/firm", "COLUMN", "row1", "ATTRIBUTE", "main")
        .row("LOOP", "PATH", "/firm/team", "COLUMN", "row1", "ATTRIBUTE", "main")
        .row("LOOP", "PATH", "id", "COLUMN", "row1:team", "ATTRIBUTE", "attri")
        .row("ROOT", "PATH", "/firm", "COLUMN", "row2", "ATTRIBUTE", "main")
        .row("GROUP", "PATH", "/firm/team", "COLUMN", "row2", "ATTRIBUTE", "main")
        .row("GROUP", "PATH", "id", "COLUMN", "row2:team", "ATTRIBUTE", "attri")
        .row("LOOP", "PATH", "/firm/team/size", "COLUMN", "row2:size", "ATTRIBUTE", "main");
    Run run =
        job.convert()
            .isAuto()
            .file("teams.csv", "a\nb\n")
            .file("in.csv", "b;1\na;2\n")
            .run()
            .succeeds();
    assertThat(run.text("out.xml"))
        .isEqualTo(
            DECLARATION
                + "<firm><team id=\"a\"><size>2</size></team><team id=\"b\"><size>1</size></team></firm>");
  }

  @Test
  void likeRowsGoIntoOneField() {
    tree(people.to(job.add("tWriteXMLField").columns("String xml")))
        .set("XMLFIELD", "xml")
        .set("REMOVE_HEADER", true)
        .set("COMPACT_FORMAT", true)
        .row("GROUPBYS", "INPUT_COLUMN", "team")
        .toFile("out.csv");
    run()
        .wrote(
            "out.csv",
            "<firm><team id=\"a\"><size>1</size><size/><end>.</end></team></firm>",
            "<firm><team id=\"&lt;b\"><size>3</size><end>.</end></team></firm>");
  }

  @Test
  void theFileIsValidByTheSchemaThatIsWrittenWithIt() throws Exception {
    tree(output("tAdvancedFileOutputXML")).set("OUTPUT_AS_XSD", true);
    Run run = run();
    assertThat(run.text("out.xml"))
        .contains("xsi:noNamespaceSchemaLocation=\"out.xsd\"", "xsi:nil=\"true\"");
    assertThat(
            new XmlValidation()
                .againstSchema(
                    run.work().resolve("out.xml").toUri().toString(),
                    run.work().resolve("out.xsd").toUri().toString()))
        .isEmpty();
  }

  private TestComponent output(String type) {
    return people.to(type).text("FILENAME", "out.xml").text("ENCODING", "UTF-8");
  }

  private static TestComponent tree(TestComponent writer) {
    return writer
        .row("ROOT", "PATH", "/firm", "ATTRIBUTE", "main", "ORDER", "1")
        .row("GROUP", "PATH", "/firm/team", "ATTRIBUTE", "main", "ORDER", "2")
        .row("GROUP", "PATH", "id", "COLUMN", "team", "ATTRIBUTE", "attri", "ORDER", "3")
        .row("GROUP", "PATH", "/firm/team/end", "VALUE", ".", "ATTRIBUTE", "branch", "ORDER", "5")
        .row(
            "LOOP", "PATH", "/firm/team/size", "COLUMN", "size", "ATTRIBUTE", "main", "ORDER", "4");
  }

  private Run run() {
    return run(Status.AUTO);
  }

  private Run run(Status status) {
    return job.convert().hasStatus(status).file("in.csv", "a;1\na;\n<b;3\n").run().succeeds();
  }
}
