package dev.etl2hop.talend.component.flat;

import dev.etl2hop.fixture.Run;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import org.junit.jupiter.api.Test;

class MultiSchemaTest {
  private final TestJob job = new TestJob();

  private TestComponent delimitedInput(String childSeparator) {
    TestComponent input = job.add("tFileInputMSDelimited").text("FILENAME", "in.txt");
    input.row(
        "SCHEMAS",
        "SCHEMA",
        "A",
        "RECORD",
        "\"H\"",
        "PARENT_RECORD",
        "\"\"",
        "KEY_COLUMN_INDEX",
        "\"1\"",
        "FIELDDELIMITED",
        "\";\"");
    input.row(
        "SCHEMAS",
        "SCHEMA",
        "B",
        "RECORD",
        "\"L\"",
        "PARENT_RECORD",
        "\"H\"",
        "CARDINALITY",
        "\"0,2\"",
        "FIELDDELIMITED",
        childSeparator);
    input
        .columns("row_B_1", "String type, Integer n, String parent")
        .to("row_B_1", job.output("lines.csv"));
    input.columns("row_A_1", "String type, String id").to("row_A_1", job.output("heads.csv"));
    return input;
  }

  private Run run(String input) {
    return job.convert().isAuto().file("in.txt", input).run().succeeds();
  }

  @Test
  void aChildGetsItsParentsKeyInItsLastColumn() {
    delimitedInput("\";\"");
    run("H; a\nL;x\nL;1\nZ;9\nH;b\nL;2\nL;3\nL;4\n")
        .wrote("heads.csv", "H;a", "H;b")
        .wrote("lines.csv", "L;1;a", "L;2;b", "L;3;b")
        .logged("The cardinality for L is 0,2, but we have found 3.");
  }

  @Test
  void eachKindMayHaveItsOwnSeparator() {
    delimitedInput("\"|\"").set("USE_MULTISEPARATORS", true);
    run("H;\"a|b\"\nL|1\n").wrote("heads.csv", "H;a|b").wrote("lines.csv", "L;1;a|b");
  }

  @Test
  void positionalRecordsOfAnUnknownKindOrSizeAreRejected() {
    TestComponent input =
        job.add("tFileInputMSPositional")
            .text("FILE_NAME", "in.txt")
            .text("HEADER_RECORD_POSITION", "0-1");
    input.columns("head", "String type, Integer id").to("head", job.output("heads.csv"));
    input.columns("line", "String type, Integer id, String s").to("line", job.output("lines.csv"));
    input
        .columns("REJECT", "Integer errorCode, String errorMessage, String line")
        .to("REJECT", job.output("bad.csv"));
    input.row(
        "SCHEMAS",
        "SCHEMA",
        "row1",
        "HEADER",
        "\"H\"",
        "PATTERN",
        "\"1,2\"",
        "CHECK_ROW_SIZE",
        "true");
    input.row(
        "SCHEMAS",
        "SCHEMA",
        "row2",
        "HEADER",
        "\"L\"",
        "PATTERN",
        "\"1,3,*\"",
        "PARENT_ROW",
        "row1",
        "PARENT_KEY_COLUMN",
        "\"id\"",
        "KEY_COLUMN",
        "\"id\"");
    run("H07\nLab\nX1\nH123\n")
        .wrote("heads.csv", "H;7")
        .wrote("lines.csv", "L;7;ab")
        .wrote(
            "bad.csv",
            "2;Unknown header value 'X';X1",
            "1;row size does not match the pattern ('1,2'), expected size is 3.row size is: 4 - Line: 3;H123");
  }

  private Run write(TestComponent output) {
    job.input("lines.csv", "String id, String s").to(output);
    job.input("heads.csv", "int id").to(output);
    output.row(
        "SCHEMAS",
        "SCHEMA",
        "row1",
        "PARENT_ROW",
        "row2",
        "PARENT_KEY_COLUMN",
        "\"id\"",
        "KEY_COLUMN",
        "\"id\"",
        "PATTERN",
        "\"2,2\"",
        "PADDING_CHAR",
        "'.'");
    output.row(
        "SCHEMAS", "SCHEMA", "row2", "PATTERN", "\"3\"", "PADDING_CHAR", "'0'", "ALIGN", "'R'");
    return job.convert()
        .isAuto()
        .file("heads.csv", "2\n1\n")
        .file("lines.csv", "1;a\n9;orphan\n2;b\n1;c\n")
        .run()
        .succeeds();
  }

  @Test
  void delimitedChildrenFollowTheirParent() {
    write(job.add("tFileOutputMSDelimited").text("FILENAME", "out.txt"))
        .wrote("out.txt", "2", "2;b", "1", "1;a", "1;c");
  }

  @Test
  void positionalChildrenFollowTheirParent() {
    write(job.add("tFileOutputMSPositional").text("FILE_NAME", "out.txt"))
        .wrote("out.txt", "002", "2.b.", "001", "1.a.", "1.c.");
  }
}
