package dev.etl2hop.report;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Which job calls which, and what follows from that. */
public final class CallGraph {
  private final List<JobReport> jobs;
  private final Map<String, JobReport> byStem = new HashMap<>();
  private final ListMultimap<String, String> children =
      MultimapBuilder.hashKeys().arrayListValues().build();
  private final ListMultimap<String, String> parents =
      MultimapBuilder.hashKeys().arrayListValues().build();
  private final Set<String> notReady;
  private final Map<String, Integer> waves = new HashMap<>();

  public CallGraph(List<JobReport> all) {
    jobs = all.stream().sorted(Comparator.comparing(JobReport::job, JobName.ORDER)).toList();
    jobs.forEach(job -> byStem.put(stem(job), job));
    for (JobReport job : jobs) {
      for (String child : new TreeSet<>(job.calls())) {
        if (byStem.containsKey(child) && !child.equals(stem(job))) {
          children.put(stem(job), child);
          parents.put(child, stem(job));
        }
      }
    }
    notReady = withCallers(jobs.stream().filter(job -> !job.status().runs()).toList());
    // Children come before their parents; a call that closes a circle counts for nothing.
    for (String stem :
        Traverser.<String>forGraph(children::get)
            .depthFirstPostOrder(jobs.stream().map(CallGraph::stem).toList())) {
      int before =
          children.get(stem).stream().mapToInt(c -> waves.getOrDefault(c, 0)).max().orElse(0);
      waves.put(stem, before + 1);
    }
  }

  /** In the order of every list in the report. */
  public List<JobReport> jobs() {
    return jobs;
  }

  /** Whether the job runs, and so does every job below it. */
  public boolean isReady(JobReport job) {
    return !notReady.contains(stem(job));
  }

  public List<JobReport> parents(JobReport job) {
    return parents.get(stem(job)).stream().map(byStem::get).toList();
  }

  List<JobReport> children(JobReport job) {
    return children.get(stem(job)).stream().map(byStem::get).toList();
  }

  /** The job's children that are not ready. */
  List<JobReport> holdingBack(JobReport job) {
    return children(job).stream().filter(child -> !isReady(child)).toList();
  }

  /** 1 for a job without children; otherwise one more than its children's highest. */
  int wave(JobReport job) {
    return waves.getOrDefault(stem(job), 1);
  }

  /** The stems of these jobs and of all that call them, however indirectly. */
  Set<String> withCallers(Collection<JobReport> start) {
    return Streams.stream(
            Traverser.<String>forGraph(parents::get)
                .breadthFirst(start.stream().map(CallGraph::stem).toList()))
        .collect(Collectors.toSet());
  }

  static String stem(JobReport job) {
    return job.job().stem();
  }
}
