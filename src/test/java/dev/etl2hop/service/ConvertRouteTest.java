package dev.etl2hop.service;

import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.report.Finding;
import dev.etl2hop.report.JobReport;
import dev.etl2hop.report.Status;
import dev.etl2hop.service.convert.ConversionRequest;
import dev.etl2hop.service.convert.ExportOutcome;
import dev.etl2hop.service.convert.Progress;
import dev.etl2hop.source.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConvertRouteTest {
  @TempDir static Path scratch;
  private static Engine engine;

  @TempDir Path export;
  @TempDir Path outbox;

  @BeforeAll
  static void start() {
    engine = new Engine(List.of(new ScriptedTool()), scratch, Limits.DEFAULT);
    engine.start();
  }

  @AfterAll
  static void stop() {
    engine.close();
  }

  @Test
  void writesEachJobAndTheReport() throws IOException {
    job("a", "<job>same</job>");
    job("b", "<?xml version=\"1.1\"?><job>same</job>");

    assertThat(convert().summary()).isEqualTo("2 jobs: 2 AUTO");
    assertThat(outbox.resolve("project/jobs/a.hpl")).isNotEmptyFile();
    assertThat(outbox.resolve("project/jobs/b.hpl")).isNotEmptyFile();
    assertThat(outbox.resolve("project/shared.txt")).hasContent("same");
    assertThat(outbox.resolve("project/report/report.json")).isNotEmptyFile();
    assertThat(scratch).isEmptyDirectory();
  }

  @Test
  void aFailingJobStopsNoOther() throws IOException {
    job("a", "<job>throw</job>");
    job("b", "<job>overflow</job>");
    job("c", "<job>cut off");
    job("d", "<job>escape</job>");
    job("e", "<job>first</job>");
    job("f", "<job>second</job>");

    List<JobReport> jobs = ((ExportOutcome.Converted) convert()).report().jobs();

    assertThat(
            jobs.stream().filter(job -> job.status() == Status.AUTO).map(job -> job.job().name()))
        .containsExactly("e");
    assertThat(jobs.stream().flatMap(job -> job.findings().stream()).map(Finding::message))
        .satisfiesExactly(
            message -> assertThat(message).contains("as scripted"),
            message -> assertThat(message).contains("nests too deeply"),
            message -> assertThat(message).contains("line 1"),
            message -> assertThat(message).contains("outside the project"),
            message -> assertThat(message).contains("a different shared.txt"));
    assertThat(outbox.resolve("escaped.txt")).doesNotExist();
  }

  @Test
  void jobsThatNeverEndFailAndLeaveThreadsForOthers() throws IOException {
    int threads = Runtime.getRuntime().availableProcessors();
    for (int number = 0; number <= threads; number++) {
      job("endless" + number, "<job>endless</job>");
    }
    Limits limits = Limits.DEFAULT.withJobTime(Duration.ofSeconds(1));

    try (Engine impatient = new Engine(List.of(new ScriptedTool()), scratch, limits)) {
      impatient.start();
      ExportOutcome outcome =
          impatient.convert(new ConversionRequest(export, "project", outbox, Progress.UNWATCHED));

      assertThat(((ExportOutcome.Converted) outcome).report().jobs())
          .flatMap(JobReport::findings)
          .hasSize(threads + 1)
          .extracting(Finding::message)
          .containsOnly("The job is over a limit: converting it takes more than 1 s.");
    }
  }

  @Test
  void whatIsNoExportLeavesNoProject() {
    assertThat(convert())
        .isEqualTo(new ExportOutcome.Refused("It is not an export. Expected files named *.job."));
    assertThat(outbox).isEmptyDirectory();
  }

  @Test
  void anOutboxThatCannotBeWrittenIsNotTheExportsFault() throws IOException {
    job("a", "<job>text</job>");
    Files.createFile(outbox.resolve("project"));

    assertThat(convert()).isInstanceOf(ExportOutcome.Unwritten.class);
  }

  private void job(String name, String xml) throws IOException {
    Files.writeString(export.resolve(name + ".job"), xml);
  }

  private ExportOutcome convert() {
    return engine.convert(new ConversionRequest(export, "project", outbox, Progress.UNWATCHED));
  }
}
