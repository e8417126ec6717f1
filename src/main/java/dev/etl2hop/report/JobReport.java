package dev.etl2hop.report;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * What became of one job.
 *
 * @param entry the file that runs the job; absent when the job could not be read
 * @param findings those about the job as a whole and about its links
 * @param calls the stems of the child jobs
 */
public record JobReport(
    JobName job,
    Optional<String> entry,
    List<FileReport> files,
    List<ComponentReport> components,
    List<Finding> findings,
    Canvas canvas,
    List<String> calls,
    List<DataAccess> data,
    List<Requirement> requirements) {
  public static final FindingKind UNREADABLE =
      new FindingKind(
          "job-unreadable",
          Status.FAILED,
          "The job could not be read: %s",
          "Open the job in its own tool, and export it again.");

  public static JobReport failed(JobName job, String cause) {
    return failed(job, UNREADABLE.with(cause));
  }

  public static JobReport failed(JobName job, Finding reason) {
    return new JobReport(
        job,
        Optional.empty(),
        List.of(),
        List.of(),
        List.of(reason),
        Canvas.EMPTY,
        List.of(),
        List.of(),
        List.of());
  }

  public JobReport requiring(Requirement requirement) {
    List<Requirement> all = Stream.concat(requirements.stream(), Stream.of(requirement)).toList();
    return new JobReport(job, entry, files, components, findings, canvas, calls, data, all);
  }

  public JobReport noting(List<Finding> more) {
    List<Finding> all = Stream.concat(findings.stream(), more.stream()).toList();
    return new JobReport(job, entry, files, components, all, canvas, calls, data, requirements);
  }

  public JobReport calling(List<String> stems) {
    List<String> all = Stream.concat(calls.stream(), stems.stream()).distinct().toList();
    return new JobReport(job, entry, files, components, findings, canvas, all, data, requirements);
  }

  /** Each finding with the type of its component, which is empty for the job's own. */
  void forEachFinding(BiConsumer<String, Finding> action) {
    findings.forEach(finding -> action.accept("", finding));
    components.forEach(c -> c.findings().forEach(finding -> action.accept(c.type(), finding)));
  }

  public Status status() {
    return Status.worstOf(
        Stream.concat(findings.stream(), components.stream().flatMap(c -> c.findings().stream()))
            .toList());
  }
}
