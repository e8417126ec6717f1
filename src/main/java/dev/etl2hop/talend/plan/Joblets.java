package dev.etl2hop.talend.plan;

import dev.etl2hop.talend.model.Job;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.model.TalendProject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Puts the components of each joblet in the place where it is used, as Talend's generator does. */
final class Joblets {
  private static final int DEEPEST = 16;
  private static final int MOST_COMPONENTS = 20_000;

  private final Node use;
  private final JobGraph outer;
  private final JobGraph inner;
  private final Renaming renaming;

  private Joblets(Node use, JobGraph outer, JobGraph inner) {
    this.use = use;
    this.outer = outer;
    this.inner = inner;
    renaming = new Renaming(use.name() + "_", inner);
  }

  static JobGraph expand(JobGraph graph, TalendProject project) {
    JobGraph expanded = withinLimits(graph, project);
    while (true) {
      List<Node> uses = expanded.nodes().stream().filter(node -> isUse(node, project)).toList();
      if (uses.isEmpty()) {
        return expanded;
      }
      for (Node use : uses) {
        Optional<Job> joblet = jobletOf(use, project);
        expanded =
            joblet.isEmpty()
                ? refuse(use, expanded, "The joblet %s is not in the export".formatted(nameOf(use)))
                : new Joblets(use, expanded, Deactivated.removeFrom(joblet.get())).inlined();
      }
    }
  }

  /** Counts before anything is copied, since joblets in joblets multiply. */
  private static JobGraph withinLimits(JobGraph graph, TalendProject project) {
    Map<String, Long> known = new HashMap<>();
    JobGraph result = graph;
    long total = 0;
    for (Node use : graph.nodes().stream().filter(node -> isUse(node, project)).toList()) {
      long size = size(use, 0, project, known);
      if (total + size > MOST_COMPONENTS) {
        String reason =
            "Its joblets contain themselves, nest over %s deep, or come to over %s components"
                .formatted(DEEPEST, MOST_COMPONENTS);
        result = refuse(use, result, reason);
      } else {
        total += size;
      }
    }
    return result;
  }

  /** How many components a node stands for; counting stops just past the limit. */
  private static long size(Node node, int depth, TalendProject project, Map<String, Long> known) {
    Optional<Job> joblet = jobletOf(node, project);
    String key = depth + " " + nameOf(node);
    if (joblet.isEmpty() || !node.active()) {
      return 1;
    } else if (depth == DEEPEST) {
      return MOST_COMPONENTS + 1;
    }
    Long size = known.get(key);
    if (size == null) {
      long parts =
          joblet.get().nodes().stream()
              .mapToLong(part -> size(part, depth + 1, project, known))
              .sum();
      size = Math.min(MOST_COMPONENTS + 1, 1 + parts);
      known.put(key, size);
    }
    return size;
  }

  private static boolean isUse(Node node, TalendProject project) {
    return !node.type().startsWith("#")
        && (node.settings().text("FAMILY").equals("Joblets")
            || project.joblet(node.type(), "").isPresent());
  }

  private static Optional<Job> jobletOf(Node use, TalendProject project) {
    return project.joblet(use.type(), versionOf(use));
  }

  /** Empty for a use that takes the latest version. */
  private static String versionOf(Node use) {
    String version = use.settings().text("PROCESS_TYPE_VERSION");
    return version.matches("\\d.*") ? version : "";
  }

  private static String nameOf(Node use) {
    return (use.type() + " " + versionOf(use)).strip();
  }

  private static JobGraph refuse(Node use, JobGraph graph, String reason) {
    return new JobGraph(
        graph.nodes().stream()
            .map(node -> node.name().equals(use.name()) ? Synthetic.refused(use, reason) : node)
            .toList(),
        graph.links());
  }

  private JobGraph inlined() {
    String origin = use.settings().text(Synthetic.ORIGIN, use.name());
    List<Node> nodes = new ArrayList<>();
    for (Node node : outer.nodes()) {
      if (!node.name().equals(use.name())) {
        nodes.add(node);
        continue;
      }
      if (isTriggered()) {
        nodes.add(use.as(Synthetic.PASS_THROUGH));
      }
      for (Node part : inner.nodes()) {
        boolean port = part.type().matches("(TRIGGER_)?(IN|OUT)PUT");
        nodes.add(renaming.node(port ? part.as(Synthetic.PASS_THROUGH) : part, use, origin));
      }
    }
    List<Link> links = new ArrayList<>();
    if (isTriggered()) {
      starts()
          .forEach(start ->
              links.add(
                  Synthetic.trigger(Link.Kind.COMPONENT_OK, use, renaming.name(start.name()))));
    }
    inner.links().forEach(link -> links.add(renaming.link(link)));
    outer.links().forEach(link -> links.addAll(rewired(link)));
    return new JobGraph(nodes, links);
  }

  /**
   * Such a use stays as an empty step, which starts the joblet's subjobs. Those of any other use
   * start by themselves, as the job's own do.
   */
  private boolean isTriggered() {
    return outer.into(use).stream().anyMatch(link -> !link.kind().carriesRows())
        || (outer.rowsInto(use).isEmpty()
            && outer.rowsFrom(use).isEmpty()
            && outer.from(use).stream().anyMatch(link -> inner.find(link.connector()).isEmpty()));
  }

  private List<Node> starts() {
    List<Node> ports = inner.ofType("TRIGGER_INPUT");
    return !ports.isEmpty() && !outer.into(use).isEmpty()
        ? ports
        : Subjob.roots(inner, Subjob.allOf(inner)).stream()
            .map(Subjob::head)
            .filter(head -> JobPlan.isMain(head) && !head.type().matches("INPUT|TRIGGER_INPUT"))
            .toList();
  }

  private List<Link> rewired(Link link) {
    if (link.target().equals(use.name()) && link.kind().carriesRows()) {
      List<Node> ports = inner.ofType("INPUT");
      int index =
          outer.into(use).stream().filter(each -> each.kind().carriesRows()).toList().indexOf(link);
      return namedBy(link, ports).or(() -> ports.stream().skip(index).findFirst()).stream()
          .map(port -> link.between(link.source(), renaming.name(port.name()), Link.Kind.MAIN))
          .toList();
    } else if (link.target().equals(use.name()) && inner.ofType("TRIGGER_INPUT").size() > 1) {
      String target =
          namedBy(link, inner.ofType("TRIGGER_INPUT"))
              .map(port -> renaming.name(port.name()))
              .orElse(use.name());
      return List.of(link.between(link.source(), target, link.kind()));
    } else if (!link.source().equals(use.name())) {
      return List.of(link);
    }
    // An error trigger has fired inside the joblet by the time its port is reached.
    boolean passedOn = link.kind().isError() && inner.find(link.connector()).isPresent();
    Link.Kind kind = passedOn ? Link.Kind.COMPONENT_OK : link.kind();
    return sources(link).stream().map(source -> link.between(source, link.target(), kind)).toList();
  }

  private List<String> sources(Link link) {
    Optional<Node> port = inner.find(link.connector());
    if (port.isPresent()) {
      return List.of(renaming.name(port.get().name()));
    } else if (isTriggered() && !link.kind().isError() && !link.kind().carriesRows()) {
      return List.of(use.name());
    }
    Stream<Node> candidates =
        link.kind().isError()
            ? inner.nodes().stream().filter(node -> inner.rowsInto(node).isEmpty())
            : Stream.of("OUTPUT", "INPUT").flatMap(type -> inner.ofType(type).stream()).limit(1);
    return candidates.map(node -> renaming.name(node.name())).toList();
  }

  /** The port that the use's settings pair with this link, or that the link's label names. */
  private Optional<Node> namedBy(Link link, List<Node> ports) {
    return ports.stream()
        .filter(port ->
            use.settings().text(port.name() + ":CONNECTION").equals(link.name())
                || link.name().endsWith("(" + port.name() + ")"))
        .findFirst();
  }
}
