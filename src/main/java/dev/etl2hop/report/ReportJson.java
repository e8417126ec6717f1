package dev.etl2hop.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.etl2hop.hop.project.JobList;
import java.util.List;
import java.util.NavigableMap;
import org.jspecify.annotations.Nullable;

/** The content of report.json, as docs/report.schema.json describes it. Jobs go by their stems. */
public record ReportJson(
    int formatVersion,
    String project,
    NavigableMap<String, String> hopSettings,
    Totals totals,
    ChangesEntry changes,
    List<Fix> fixes,
    List<SetUpStep> setUp,
    List<JobEntry> jobs,
    List<SkippedItem> skipped) {
  private static final int FORMAT_VERSION = 1;

  /** A job; it has no entry file and no command when it could not be read. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record JobEntry(
      String id,
      String name,
      String version,
      String folder,
      Status status,
      boolean ready,
      Complexity complexity,
      int wave,
      @Nullable String entry,
      @Nullable String command,
      List<String> files,
      List<String> calls,
      List<String> heldBackBy,
      List<DataAccess> data,
      List<Finding> findings,
      List<ComponentEntry> components) {
    JobEntry withoutDetails() {
      return new JobEntry(
          id,
          name,
          version,
          folder,
          status,
          ready,
          complexity,
          wave,
          entry,
          command,
          List.of(),
          calls,
          heldBackBy,
          data,
          List.of(),
          List.of());
    }
  }

  /** A component, and what it became. */
  public record ComponentEntry(
      String name, String type, Status status, List<Finding> findings, List<HopElement> hop) {}

  /** See {@link Changes}. */
  public record ChangesEntry(
      List<String> added,
      List<String> removed,
      List<String> changed,
      List<Changes.StatusChange> statuses,
      List<EditedEntry> edited) {}

  /** See {@link Changes.EditedFile}. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record EditedEntry(String path, @Nullable String newVersion) {}

  public static ReportJson of(ProjectReport report) {
    CallGraph graph = new CallGraph(report.jobs());
    JobList names = new JobList(report.jobs());
    Changes changes = report.changes();
    return new ReportJson(
        FORMAT_VERSION,
        report.project(),
        ProjectReport.hopSettings(report.jobs()),
        Totals.of(graph),
        new ChangesEntry(
            changes.added(),
            changes.removed(),
            changes.changed(),
            changes.statuses(),
            changes.edited().stream()
                .map(file -> new EditedEntry(file.path(), file.newVersion().orElse(null)))
                .toList()),
        Fix.best(graph),
        SetUpStep.of(report.jobs()),
        report.jobs().stream().map(job -> job(job, graph, names)).toList(),
        report.skipped());
  }

  ReportJson withoutDetails() {
    return new ReportJson(
        formatVersion,
        project,
        hopSettings,
        totals,
        changes,
        fixes,
        setUp,
        jobs.stream().map(JobEntry::withoutDetails).toList(),
        skipped);
  }

  private static JobEntry job(JobReport job, CallGraph graph, JobList names) {
    return new JobEntry(
        job.job().stem(),
        job.job().name(),
        job.job().version(),
        job.job().folder(),
        job.status(),
        graph.isReady(job),
        Complexity.of(job),
        graph.wave(job),
        job.entry().orElse(null),
        job.entry().isPresent() ? "./run.sh " + names.runName(job.job()) : null,
        job.files().stream().map(FileReport::path).toList(),
        graph.children(job).stream().map(CallGraph::stem).toList(),
        graph.holdingBack(job).stream().map(CallGraph::stem).toList(),
        job.data(),
        job.findings(),
        job.components().stream()
            .map(c -> new ComponentEntry(c.name(), c.type(), c.status(), c.findings(), c.hop()))
            .toList());
  }
}
