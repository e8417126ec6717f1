package dev.etl2hop.report;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** What became of one export. */
public record ProjectReport(
    String project, List<JobReport> jobs, List<SkippedItem> skipped, Changes changes) {
  /** The system properties that the jobs need in Hop. */
  public static SortedMap<String, String> hopSettings(List<JobReport> jobs) {
    SortedMap<String, String> settings = new TreeMap<>();
    jobs.stream()
        .flatMap(job -> job.requirements().stream())
        .filter(requirement -> requirement.kind() == Requirement.Kind.HOP_SETTING)
        .forEach(requirement -> settings.put(requirement.name(), requirement.detail()));
    return settings;
  }
}
