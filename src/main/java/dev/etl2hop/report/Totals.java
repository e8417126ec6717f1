package dev.etl2hop.report;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;

/**
 * The figures of a report's first screen.
 *
 * @param waiting jobs that would run, but for a child job
 * @param unfinished jobs that do not run because of what they hold themselves
 * @param components every status is there
 */
public record Totals(
    int jobs, int ready, int waiting, int unfinished, Map<Status, Integer> components) {
  public static Totals of(CallGraph graph) {
    List<JobReport> jobs = graph.jobs();
    int ready = (int) jobs.stream().filter(graph::isReady).count();
    int unfinished = (int) jobs.stream().filter(job -> !job.status().runs()).count();
    Map<Status, Integer> components = new EnumMap<>(Status.class);
    EnumSet.range(Status.AUTO, Status.UNSUPPORTED).forEach(status -> components.put(status, 0));
    jobs.stream()
        .flatMap(job -> job.components().stream())
        .forEach(component -> components.merge(component.status(), 1, Integer::sum));
    return new Totals(jobs.size(), ready, jobs.size() - ready - unfinished, unfinished, components);
  }
}
