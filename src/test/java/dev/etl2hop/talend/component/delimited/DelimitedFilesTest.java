package dev.etl2hop.talend.component.delimited;

import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.Converted;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import org.junit.jupiter.api.Test;

class DelimitedFilesTest {
  private final TestJob job = new TestJob();

  @Test
  void rowsThatDoNotParseGoToTheRejectLinkWithTheirOtherColumns() {
    TestComponent input =
        job.input("in.csv", "int id, Integer size, Date day yyyy-MM-dd").set("HEADER", 1);
    input
        .columns("REJECT", "int id, Integer size, Date day yyyy-MM-dd, String errorMessage")
        .toFile("good.csv");
    input.to("REJECT", job.output("bad.csv"));
    job.convert()
        .isAuto()
        .file("in.csv", "id;size;day\r\n1;+08;2024-02-29\r2; 7 ;2024-01-01\n\n3\n")
        .run()
        .succeeds()
        .wrote("good.csv", "1;8;2024-02-29", "3;;")
        .wrote("bad.csv", "2;;2024-01-01;For input string: \" 7 \" - Line: 1");
  }

  @Test
  void csvOptionsKeepLineBreaksAndQuoteEveryValue() {
    job.input("in.csv", "String a, String b")
        .set("CSV_OPTION", true)
        .set("FOOTER", 1)
        .toFile("out.csv")
        .set("CSV_OPTION", true)
        .set("INCLUDEHEADER", true);
    job.convert()
        .isAuto()
        .file("in.csv", "\uFEFF\"x;\"\"y\"\"\"junk;\"two\r\nlines\"\nshort\ntotal\n")
        .run()
        .succeeds()
        .wrote("out.csv", "a;b", "\"x;\"\"y\"\"\";\"two\r\nlines\"", "\"short\";\"\"");
  }

  @Test
  void plainColumnsAreWrittenByHopsOwnTransform() {
    job.input("in.csv", "String a, Long b").toFile("out/é x.csv").set("INCLUDEHEADER", true);
    Converted converted = job.convert().isAuto().file("in.csv", " é ;-74074073400\n;\n");
    assertThat(converted.typesOf("tFileOutputDelimited_1")).containsExactly("TextFileOutput");
    converted.run().succeeds().wrote("out/é x.csv", "a;b", " é ;-74074073400", ";");
  }

  @Test
  void aDateThatHopsOwnTransformWritesGoesOnWhole() {
    TestComponent written = job.input("in.csv", "Date day yyyy-MM-dd").toFile("days.csv");
    TestComponent map = written.to("tMap");
    map.mapper().output("out", "", "Date day dd/MM = row2.day");
    map.to("out", job.add("tLogRow"));
    Converted converted = job.convert().isAuto().file("in.csv", "2024-02-29\n");
    assertThat(converted.typesOf("tFileOutputDelimited_1")).contains("TextFileOutput");
    converted.run().succeeds().wrote("days.csv", "2024-02-29").logged("29/02");
  }

  @Test
  void aFileNamedLikeALinkDoesNotPutTheFlowInStep() {
    job.input("in.csv", "String a").to("tReplicate").toFile("row1.csv");
    assertThat(job.convert().typesOf("tFileOutputDelimited_1")).containsExactly("TextFileOutput");
  }

  /** Since Java 19, the second would be printed with one digit fewer. */
  @Test
  void doublesAreWrittenAsTalendsJavaPrintedThem() {
    job.input("in.csv", "Double b").toFile("out.csv");
    job.convert()
        .isAuto()
        .file("in.csv", "74074073.4\n4611686018427387904\n")
        .run()
        .succeeds()
        .wrote("out.csv", "7.40740734E7", "4.6116860184273879E18");
  }

  @Test
  void aMissingFileGivesNoRowsUnlessTheJobIsToDie() {
    TestComponent input = job.input("none.csv", "String a");
    input.toFile("out.csv").set("INCLUDEHEADER", true);
    job.convert().run().succeeds().wrote("out.csv", "a");
    input.set("DIE_ON_ERROR", true);
    job.convert().run().fails();
  }

  @Test
  void aPathFromTheContextMayBeRelative() {
    job.context("String folder", "data").context("Integer limit", "1");
    job.input("", "String a")
        .set("FILENAME", "context.folder + \"/in.csv\"")
        .set("LIMIT", "context.limit")
        .toFile("")
        .set("FILENAME", "context.folder + \"/out.csv\"");
    job.convert()
        .isAuto()
        .file("data/in.csv", "a\nb\n")
        .run()
        .succeeds()
        .wrote("data/out.csv", "a");
  }

  @Test
  void splitFilesAreNumberedFromZeroAndEachHasTheHeader() {
    job.input("in.csv", "int n")
        .toFile("out.csv")
        .set("SPLIT", true)
        .set("SPLIT_EVERY", 2)
        .set("INCLUDEHEADER", true);
    job.convert()
        .file("in.csv", "1\n2\n3\n")
        .run()
        .succeeds()
        .wrote("out0.csv", "n", "1", "2")
        .wrote("out1.csv", "n", "3");
  }

  @Test
  void aFileCanBeSortedOntoItself() {
    job.input("a.csv", "int n")
        .to("tSortRow")
        .row("CRITERIA", "COLNAME", "n", "SORT", "num", "ORDER", "asc")
        .toFile("./a.csv");
    job.convert().file("a.csv", "2\n1\n").run().succeeds().wrote("a.csv", "1", "2");
  }
}
