package dev.etl2hop.talend.component.datamapper;

import static dev.etl2hop.talend.component.datamapper.MapperFiles.COLUMNS;
import static dev.etl2hop.talend.component.datamapper.MapperFiles.CSV;
import static dev.etl2hop.talend.component.datamapper.MapperFiles.JSON;
import static dev.etl2hop.talend.component.datamapper.MapperFiles.XML;
import static dev.etl2hop.talend.component.datamapper.MapperFiles.loop;
import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.Run;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.report.Status;
import dev.etl2hop.talend.model.Link;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The four uses that Talend's manual describes for tHMap. */
class ScenariosTest extends MapperFixture {
  private static final String PAYMENTS =
      "txn,day,payer\r\nT1,2024-01-31,\"Ng, Al\"\r\nT2,2024-02-01,Zoë\r\n";
  private static final String STATUS =
      "(org.talend.transform.runtime.api.ExecutionStatus) globalMap.get(\"tHMap_1_EXECUTION_STATUS\")";

  @Test
  void aCsvDocumentBecomesXml() {
    files.map(
        "CSV/Payments",
        CSV + " numRowsSkip='1'",
        "csv\n row *\n  txn\n  day\n  payer",
        XML,
        """
        Orders
         Order * | loop: %s
          @id | value: in$/csv/row/txn
          Date | value: in$/csv/row/day
          Buyer
           Name | value: in$/csv/row/payer
        """
            .formatted(loop("in$/csv/row")));
    fileToFile("AS_STRING").text("HMAP_PATH", "CSV/Payments").columns("Object content");
    Run run = job.convert().hasStatus(Status.PARTIAL).file("in", PAYMENTS).run().succeeds();
    assertThat(run.text("out"))
        .isEqualTo(
            "<?xml version=\"1.0\" ?>\n<Orders><Order id=\"T1\"><Date>2024-01-31</Date><Buyer><Name>Ng, Al</Name></Buyer></Order>"
                + "<Order id=\"T2\"><Date>2024-02-01</Date><Buyer><Name>Zoë</Name></Buyer></Order></Orders>");
  }

  @Test
  void columnsBecomeOtherColumns() {
    files.map(
        "Rename",
        COLUMNS,
        "root\n row *\n  txn\n  day\n  payer",
        COLUMNS,
        """
        root
         row * | loop: %s
          id | value: in$/root/row/txn
          date | value: in$/root/row/day
          name | value: in$/root/row/payer
        """
            .formatted(loop("in$/root/row")));
    job.input("in.csv", "String txn, String day, String payer")
        .set("CSV_OPTION", true)
        .text("FIELDSEPARATOR", ",")
        .set("HEADER", 1)
        .to("tHMap")
        .text("HMAP_PATH", "Rename")
        .columns("String id, String date, String name")
        .to("tFileOutputXML")
        .text("FILENAME", "out.xml")
        .text("ENCODING", "UTF-8");
    Run run = job.convert().isAuto().file("in.csv", PAYMENTS).run().succeeds();
    assertThat(run.text("out.xml").replaceAll(">\\s+<", "><"))
        .contains(
            "<id>T1</id><date>2024-01-31</date><name>Ng, Al</name>",
            "<id>T2</id><date>2024-02-01</date><name>Zoë</name>");
  }

  @Test
  void generatedRowsBecomeOneJsonDocument() throws IOException {
    files.map(
        "People",
        COLUMNS,
        "root\n row *\n  firstname\n  lastname\n  address\n  city",
        JSON,
        """
        Root
         people
          person * | loop: %s
           firstname | value: in$/root/row/firstname
           lastname | value: in$/root/row/lastname
           address | value: in$/root/row/address
           city | value: in$/root/row/city
        """
            .formatted(loop("in$/root/row")));
    job.add("tRowGenerator")
        .set("NB_ROWS", 100)
        .columns("String firstname, String lastname, String address, String city")
        .row("VALUES", "SCHEMA_COLUMN", "firstname", "ARRAY", "TalendDataGenerator.getFirstName()")
        .row("VALUES", "SCHEMA_COLUMN", "lastname", "ARRAY", "TalendDataGenerator.getFirstName()")
        .row("VALUES", "SCHEMA_COLUMN", "address", "ARRAY", "TalendDataGenerator.getUsStreet()")
        .row("VALUES", "SCHEMA_COLUMN", "city", "ARRAY", "TalendDataGenerator.getUsCity()")
        .to("tHMap")
        .text("HMAP_PATH", "People")
        .set("AS_STRING", true)
        .columns("String content")
        .to("tFileOutputRaw")
        .text("FILENAME", "output.json")
        .text("ENCODING", "UTF-8");
    JsonNode document =
        new JsonMapper().readTree(job.convert().run().succeeds().text("output.json"));
    assertThat(document.at("/people/person"))
        .hasSize(100)
        .allSatisfy(person ->
            assertThat(person.propertyNames())
                .containsExactly("firstname", "lastname", "address", "city"));
  }

  @Test
  void aCleanExecutionTriggersOnlyOnSubjobOk() {
    Run run = errorHandling("2", 64);
    run.wrote("trace.txt", "value1", "value2", "value3", "ok 0 0");
  }

  @Test
  void anErrorBelowTheThresholdTriggersRunIfToo() {
    Run run = errorHandling("12", 64);
    run.wrote("trace.txt", "null", "null", "null", "if 4 4", "ok 4 4");
    assertThat(run.text("status.txt"))
        .contains(
            "Overall: Error", "<Message>Error: /root/row/outputKey: \"value3\" is not a valid int");
  }

  @Test
  void anErrorAtTheThresholdTriggersOnlyOnSubjobError() {
    Run run = errorHandling("12", 4);
    run.wrote("trace.txt", "error 4 4");
    assertThat(run.text("status.txt")).contains("message Overall: Error");
  }

  /** The type is changed in the structure alone, as the editor does it. */
  private Run errorHandling(String outputType, int threshold) {
    String output =
        "root\n row * | loop: %s\n  outputKey dataType=%s | value: in$/root/row/inputKey";
    files.map(
        "Keys",
        COLUMNS,
        "root\n row *\n  inputKey",
        COLUMNS,
        output.formatted(loop("in$/root/row"), "2"));
    files.structure("Structures/KeysOut.xml", COLUMNS, output.formatted("", outputType));
    TestComponent source =
        job.add("tFixedFlowInput")
            .columns("String inputKey")
            .set("USE_SINGLEMODE", false)
            .set("USE_INTABLE", true);
    for (int row = 1; row <= 3; row++) {
      source.row("INTABLE", "inputKey", "\"value" + row + "\"");
    }
    TestComponent map =
        source
            .to("tHMap")
            .text("HMAP_PATH", "Keys")
            .set("EXCEPTION", threshold)
            .columns("String outputKey");
    map.to("tJavaRow").set("CODE", append("trace.txt", "row2.outputKey"));
    source.on(Link.Kind.SUBJOB_ERROR, reporter("error"));
    source.on(Link.Kind.SUBJOB_OK, reporter("ok"));
    map.runIf("!(" + STATUS + ").isOK()", reporter("if"));
    return job.convert().run();
  }

  private TestComponent reporter(String word) {
    String code =
        """
        org.talend.transform.runtime.api.ExecutionStatus es = %s;
        java.io.StringWriter xml = new java.io.StringWriter();
        es.exportToXml(xml);
        """
                .formatted(STATUS)
            + append(
                "trace.txt",
                "\""
                    + word
                    + " \" + es.getOverallSeverity() + \" \" + (Integer) globalMap.get(\"tHMap_1_EXECUTION_SEVERITY\")")
            + append(
                "status.txt",
                "es.toString() + xml + \"message \" + globalMap.get(\"tHMap_1_ERROR_MESSAGE\")");
    return job.add("tJava").set("CODE", code);
  }

  private static String append(String file, String java) {
    return "{ java.io.Writer file = new java.io.FileWriter(\"%s\", true); file.write(%s + \"\\n\"); file.close(); }\n"
        .formatted(file, java);
  }
}
