package dev.etl2hop.hop.project;

import dev.etl2hop.report.JobName;
import dev.etl2hop.report.JobNames;
import dev.etl2hop.report.JobReport;
import dev.etl2hop.report.Requirement;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The names by which the run script knows a project's jobs. */
public final class JobList {
  /** A job goes by its own name where that leaves no doubt, and always by its base name. */
  private final Map<JobName, String> names = new HashMap<>();

  private final List<JobReport> jobs;

  public JobList(List<JobReport> all) {
    jobs =
        all.stream()
            .filter(job -> job.entry().isPresent())
            .sorted(Comparator.comparing(JobReport::job, JobName.ORDER))
            .toList();
    Set<String> baseNames =
        all.stream().map(job -> job.job().baseName()).collect(Collectors.toSet());
    all.stream()
        .map(JobReport::job)
        .collect(Collectors.groupingBy(job -> JobNames.safe(job.name())))
        .forEach((name, namesakes) -> {
          boolean areVersions =
              namesakes.stream().map(JobName::folder).distinct().count() == 1
                  && namesakes.stream().map(JobName::version).distinct().count()
                      == namesakes.size();
          if (areVersions && !baseNames.contains(name)) {
            names.put(Collections.max(namesakes, JobName.ORDER), name);
          }
        });
  }

  /** Safe to type into any shell. */
  public String runName(JobName job) {
    return names.getOrDefault(job, job.baseName());
  }

  /** A line for each job: its name, base name, default environment and entry file. */
  String text(List<String> environments) {
    return jobs.stream()
        .map(job ->
            String.join(
                    " ",
                    runName(job.job()),
                    job.job().baseName(),
                    environment(job, environments),
                    job.entry().orElseThrow())
                + "\n")
        .collect(Collectors.joining());
  }

  private static String environment(JobReport job, List<String> environments) {
    Stream<String> own =
        job.requirements().stream()
            .filter(requirement -> requirement.kind() == Requirement.Kind.ENVIRONMENT)
            .map(Requirement::name);
    return Stream.concat(own, Stream.of(Environments.DEFAULT))
        .flatMap(wanted -> environments.stream().filter(wanted::equalsIgnoreCase))
        .findFirst()
        .orElseThrow();
  }
}
