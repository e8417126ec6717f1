package dev.etl2hop.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/**
 * A requirement, with every job that has it.
 *
 * @param jobs their stems
 */
public record SetUpStep(Requirement.Kind kind, String name, String detail, List<String> jobs) {
  /** By kind and name. A job's default environment is no step: the run script chooses it. */
  static List<SetUpStep> of(List<JobReport> jobs) {
    NavigableMap<Requirement, Set<String>> owners =
        new TreeMap<>(Comparator.comparing(Requirement::kind).thenComparing(Requirement::name));
    for (JobReport job : jobs) {
      for (Requirement requirement : job.requirements()) {
        if (requirement.kind() != Requirement.Kind.ENVIRONMENT) {
          owners
              .computeIfAbsent(requirement, key -> new LinkedHashSet<>())
              .add(CallGraph.stem(job));
        }
      }
    }
    List<SetUpStep> steps = new ArrayList<>();
    owners.forEach((step, stems) ->
        steps.add(new SetUpStep(step.kind(), step.name(), step.detail(), List.copyOf(stems))));
    return steps;
  }
}
