package dev.etl2hop.report;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/**
 * One kind of finding on one type of component, which keeps jobs from running.
 *
 * @param componentType empty for a finding about whole jobs
 * @param message the commonest of its messages
 * @param places how often it occurs
 * @param unblocks how many jobs become ready with it, once the fixes before it are made
 * @param holdsBack the stems of the jobs that have it, and of those that call them
 */
public record Fix(
    String code,
    String componentType,
    String message,
    String remedy,
    int places,
    int unblocks,
    List<String> holdsBack) {
  private static final int MOST = 10;

  private record Cause(String code, String componentType) {}

  /**
   * Each is the best once those before it are made. A job that has n fixes left counts 1/n for
   * each, since counting only the jobs that a fix completes would hide one that most jobs need.
   */
  static List<Fix> best(CallGraph graph) {
    Map<Cause, List<JobReport>> owners = new LinkedHashMap<>();
    Map<Cause, Multiset<Finding>> findings = new HashMap<>();
    for (JobReport job : graph.jobs()) {
      job.forEachFinding((type, finding) -> {
        if (!finding.level().runs()) {
          Cause cause = new Cause(finding.code(), type);
          owners.computeIfAbsent(cause, key -> new ArrayList<>()).add(job);
          findings
              .computeIfAbsent(cause, key -> LinkedHashMultiset.create())
              .add(finding.at("").quoting(""));
        }
      });
    }
    Map<Cause, Set<String>> open = new LinkedHashMap<>();
    owners.forEach((cause, jobs) -> open.put(cause, graph.withCallers(jobs)));
    Multiset<String> causesLeft = HashMultiset.create();
    open.values().forEach(causesLeft::addAll);
    ToDoubleFunction<Set<String>> worth =
        jobs -> jobs.stream().mapToDouble(job -> 1.0 / causesLeft.count(job)).sum();

    List<Fix> fixes = new ArrayList<>();
    while (!open.isEmpty() && fixes.size() < MOST) {
      Map.Entry<Cause, Set<String>> next =
          Collections.max(
              open.entrySet(), Map.Entry.comparingByValue(Comparator.comparingDouble(worth)));
      Set<String> jobs = next.getValue();
      Multiset<Finding> all = Objects.requireNonNull(findings.get(next.getKey()));
      Finding commonest = Collections.max(all.elementSet(), Comparator.comparingInt(all::count));
      fixes.add(
          new Fix(
              commonest.code(),
              next.getKey().componentType(),
              commonest.message(),
              commonest.remedy(),
              all.size(),
              (int) jobs.stream().filter(job -> causesLeft.count(job) == 1).count(),
              jobs.stream().sorted().toList()));
      jobs.forEach(causesLeft::remove);
      open.remove(next.getKey());
    }
    return fixes;
  }
}
