package dev.etl2hop.report;

import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * What became of one export.
 *
 * @param jobs kept in the order of their names, and with secrets taken out
 */
public record ProjectReport(
    String project, List<JobReport> jobs, List<SkippedItem> skipped, Changes changes) {
  public ProjectReport {
    jobs =
        jobs.stream()
            .map(Redaction::of)
            .sorted(Comparator.comparing(JobReport::job, JobName.ORDER))
            .toList();
  }

  /** The system properties that the jobs need in Hop. */
  public static NavigableMap<String, String> hopSettings(List<JobReport> jobs) {
    NavigableMap<String, String> settings = new TreeMap<>();
    jobs.stream()
        .flatMap(job -> job.requirements().stream())
        .filter(requirement -> requirement.kind() == Requirement.Kind.HOP_SETTING)
        .forEach(requirement -> settings.put(requirement.name(), requirement.detail()));
    return settings;
  }
}
