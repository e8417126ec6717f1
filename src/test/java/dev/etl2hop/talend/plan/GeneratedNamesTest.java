package dev.etl2hop.talend.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.report.Finding;
import dev.etl2hop.report.Status;
import dev.etl2hop.talend.model.Link;
import org.junit.jupiter.api.Test;

class GeneratedNamesTest {
  private final TestJob job = new TestJob();

  @Test
  void aFileListsVariablesAreReadOutsideLiterals() {
    job.add("tFileList")
        .text("DIRECTORY", "in")
        .on(
            Link.Kind.ITERATE,
            job.trace(
                "'\"' + currentFileName_tFileList_1 + \" currentFileName_tFileList_1 \" + currentFileExtension_tFileList_1.length()"));
    job.convert()
        .isAuto()
        .file("in/a.json", "")
        .run()
        .succeeds()
        .wrote("trace.txt", "\"a.json currentFileName_tFileList_1 4");
  }

  @Test
  void aRunIfReadsItsComponentsCount() {
    var output = job.input("in.csv", "int id").toFile("out.csv");
    output.runIf("nb_line_tFileOutputDelimited_1 == 2", job.trace("\"two\""));
    output.runIf("nb_line_tFileOutputDelimited_1 > 2", job.trace("\"more\""));
    job.convert().isAuto().file("in.csv", "1\n2\n").run().succeeds().wrote("trace.txt", "two");
  }

  @Test
  void aRunningCountIsLeftToTheUser() {
    job.input("in.csv", "int id")
        .to("tJavaRow")
        .set("CODE", "output_row.id = nb_line_tFileOutputDelimited_1;")
        .toFile("out.csv");
    assertThat(job.convert().hasStatus(Status.MANUAL).findings())
        .extracting(Finding::message)
        .anyMatch(message -> message.contains("nb_line_tFileOutputDelimited_1"));
  }

  @Test
  void textIsParsedIntoADocument() {
    job.trace(
        "routines.system.ParserUtils.parseTo_Document(\"<a  b='1'></a>\") + ParserUtils.parseTo_Document(null)");
    job.convert()
        .isAuto()
        .run()
        .succeeds()
        .wrote("trace.txt", "<?xml version=\"1.0\" encoding=\"UTF-8\"?>", "<a b=\"1\"/>null");
  }
}
