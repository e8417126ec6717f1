package dev.etl2hop.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** The content of report.json. */
public record ReportJson(
    int formatVersion,
    String project,
    SortedMap<String, String> hopSettings,
    List<JobEntry> jobs,
    List<SkippedItem> skipped) {

  /** A job; it has no entry file when it could not be read. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record JobEntry(
      String name,
      String version,
      String folder,
      Status status,
      @Nullable String entry,
      List<String> files,
      List<Finding> findings,
      List<ComponentEntry> components) {}

  /** A component, and what it became. */
  public record ComponentEntry(
      String name, String type, Status status, List<Finding> findings, List<HopElement> hop) {}

  public static ReportJson of(ProjectReport report) {
    return new ReportJson(
        1,
        report.project(),
        ProjectReport.hopSettings(report.jobs()),
        report.jobs().stream()
            .sorted(Comparator.comparing(JobReport::job, JobName.ORDER))
            .map(ReportJson::job)
            .toList(),
        report.skipped());
  }

  private static JobEntry job(JobReport job) {
    return new JobEntry(
        job.job().name(),
        job.job().version(),
        job.job().folder(),
        job.status(),
        job.entry().orElse(null),
        job.files().stream().map(FileReport::path).toList(),
        job.findings(),
        job.components().stream()
            .map(c -> new ComponentEntry(c.name(), c.type(), c.status(), c.findings(), c.hop()))
            .toList());
  }
}
