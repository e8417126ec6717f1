package dev.etl2hop.report;

import static dev.etl2hop.report.Reports.job;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.etl2hop.hop.project.Json;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReportJsonTest {
  @Test
  void aChildJobHoldsItsParentBack() {
    ReportJson report = ReportJson.of(Reports.shop());
    assertThat(report.jobs())
        .extracting(
            ReportJson.JobEntry::name,
            ReportJson.JobEntry::ready,
            ReportJson.JobEntry::wave,
            ReportJson.JobEntry::heldBackBy)
        .containsExactly(
            tuple("Billing", false, 1, List.of()),
            tuple("Nightly", false, 2, List.of("jobs/daily/Stock_0_1")),
            tuple("Orders", true, 1, List.of()),
            tuple("Stock", false, 1, List.of()));
    assertThat(report.totals())
        .extracting(Totals::ready, Totals::waiting, Totals::unfinished)
        .containsExactly(1, 1, 2);
  }

  @Test
  void eachFixCountsTheJobsThatItMakesReadyAfterThoseBeforeIt() {
    assertThat(ReportJson.of(Reports.shop()).fixes())
        .extracting(Fix::componentType, Fix::places, fix -> fix.holdsBack().size(), Fix::unblocks)
        .containsExactly(tuple("tSapInput", 2, 3, 2), tuple("tJava", 1, 1, 1));
  }

  @Test
  void aFixThatMostJobsNeedComesBeforeOneThatCompletesASingleJob() {
    List<JobReport> jobs = new ArrayList<>();
    for (String name : List.of("A", "B", "C")) {
      jobs.add(job(name, List.of("tSapInput"), "Cut"));
    }
    jobs.add(job("D", List.of("tJava")));
    jobs.add(JobReport.failed(new JobNames().claim("Cut", "0.1", "daily"), "it ends early"));
    assertThat(ReportJson.of(Reports.of(jobs.toArray(JobReport[]::new))).fixes())
        .extracting(Fix::componentType, Fix::unblocks)
        .containsExactly(tuple("", 1), tuple("tSapInput", 3), tuple("tJava", 1));
  }

  @Test
  void callsMayGoInACircle() {
    ProjectReport report =
        Reports.of(job("A", List.of("tRunJob"), "A", "B", "Gone"), job("B", List.of("tJava"), "A"));
    assertThat(ReportJson.of(report).jobs())
        .extracting(ReportJson.JobEntry::ready, ReportJson.JobEntry::wave)
        .containsExactly(tuple(false, 2), tuple(false, 1));
  }

  @Test
  void theSchemaDescribesEveryProperty() throws IOException {
    List<JobReport> jobs = new ArrayList<>(Reports.shop().jobs());
    jobs.add(JobReport.failed(new JobNames().claim("Cut", "0.1", ""), "it ends early"));
    String json =
        new String(
            Json.pretty(ReportJson.of(Reports.of(jobs.toArray(JobReport[]::new)))),
            StandardCharsets.UTF_8);
    String strict =
        Files.readString(Path.of("docs/report.schema.json"))
            .replace("\"required\"", "\"additionalProperties\": false, \"required\"");
    assertThat(
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(strict)
                .validate(json, InputFormat.JSON))
        .isEmpty();
    assertThat(json).contains("ftp://me:***@files").doesNotContain("hunter2");
  }
}
