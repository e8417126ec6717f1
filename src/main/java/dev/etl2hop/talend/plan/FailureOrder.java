package dev.etl2hop.talend.plan;

import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Node;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * In Talend a failure stops a whole flow at one row. In Hop, a component with a queue between it
 * and the one that fails may be rows ahead. This finds those for which that would show. One that is
 * downstream of the failure cannot be ahead, and one before a sort has ended by then.
 */
final class FailureOrder {
  /**
   * A component that leaves a trace.
   *
   * @param reached all that its rows reach
   * @param later those of them that get their first row when it has ended
   */
  private record Trace(Node node, Set<String> reached, Set<String> later) {}

  private final JobGraph graph;
  private final Node head;
  private final List<Trace> traces;

  /** For each merge, all that its rows reach. */
  private final Map<String, Set<String>> merges;

  private final Set<String> held;
  private final Set<String> gated;
  private final Set<String> ordered = new HashSet<>();
  private boolean headWaits;

  FailureOrder(JobGraph graph, Subjob subjob) {
    this.graph = graph;
    head = subjob.head();
    List<Node> nodes = subjob.nodes();
    merges =
        nodes.stream()
            .filter(node -> node.type().equals("tUnite"))
            .collect(Collectors.toMap(Node::name, graph::downstreamOf));
    traces = nodes.stream().filter(Effects::areLeftBy).map(this::traceOf).toList();
    // Where a split flow meets again its rows wait, so what follows starts when the rest has ended.
    held = graph.downstreamOf(nodes.stream().filter(graph::rejoins).toList());
    boolean oneStage = held.isEmpty() && nodes.stream().noneMatch(Node::holdsRows);
    gated = oneStage ? graph.downstreamOf(head) : Set.of();
    nodes.stream()
        .filter(node -> !traces.isEmpty() && RowFailures.arePossible(graph, node))
        .forEach(this::order);
  }

  /** The components that have to keep in step with each other. */
  Set<String> ordered() {
    return Set.copyOf(ordered);
  }

  /** The components that have to see to it that their outputs have begun, before they do. */
  Set<String> waiting() {
    return headWaits ? gated : Set.of();
  }

  private void order(Node failing) {
    Set<String> behind = graph.downstreamOf(failing);
    List<Link> lookups = rowsFrom(behind).filter(link -> link.kind() == Link.Kind.LOOKUP).toList();
    boolean gatedAtBegin =
        gated.contains(failing.name()) && RowFailures.onlyAtBegin(graph, failing);
    behind.stream().map(graph::node).filter(Node::holdsRows).forEach(this::orderWithMerge);
    for (Trace trace : traces) {
      String name = trace.node().name();
      if (behind.contains(name)
          || trace.later().contains(failing.name())
          || held.contains(name) != held.contains(failing.name())) {
        continue;
      }
      if (gatedAtBegin && gated.contains(name)) {
        headWaits = true;
        // What follows a merge begins before all else, which only a merge that runs its inputs
        // does.
        merges.forEach((merge, merged) -> {
          if (merged.contains(name) != merged.contains(failing.name())) {
            ordered.addAll(List.of(head.name(), merge));
          }
        });
      } else if (!ordered.contains(name) || !ordered.contains(failing.name())) {
        // All that lies between two ordered components is in step already.
        ordered.add(waitingFor(lookups, trace).orElse(failing.name()));
        ordered.add(forkOf(trace.node(), behind).name());
      }
    }
  }

  /**
   * When a failure keeps a sort waiting, a merge behind it has still passed on its earlier inputs.
   * Only a merge that runs its inputs in turn lets the failure wait for those.
   */
  private void orderWithMerge(Node holder) {
    graph.downstreamOf(holder).stream()
        .filter(name -> merges.containsKey(name) && !held.contains(name))
        .forEach(merge -> ordered.addAll(List.of(holder.name(), merge)));
  }

  private Trace traceOf(Node node) {
    Set<String> reached = graph.downstreamOf(node);
    List<Node> behindHolders =
        rowsFrom(reached)
            .filter(link -> graph.node(link.source()).holdsRows())
            .map(link -> graph.node(link.target()))
            .toList();
    return new Trace(node, reached, graph.downstreamOf(behindHolders));
  }

  /**
   * Where a branch leaves the way to the failure. Queues behind that point do no harm: they get
   * just the rows that Talend's branch does, and a failure lets those arrive.
   */
  private Node forkOf(Node node, Set<String> behindFailure) {
    List<Link> inputs = graph.rowsInto(node);
    boolean aside =
        inputs.size() == 1
            && graph.downstreamOf(node).stream()
                .noneMatch(name ->
                    behindFailure.contains(name) || graph.rowsInto(graph.node(name)).size() > 1);
    return aside ? forkOf(graph.node(inputs.getFirst().source()), behindFailure) : node;
  }

  private Stream<Link> rowsFrom(Set<String> sources) {
    return graph.rowLinks().stream().filter(link -> sources.contains(link.source()));
  }

  /** A class reads its lookups before the flow begins, so it is enough to keep in step with it. */
  private static Optional<String> waitingFor(List<Link> lookups, Trace trace) {
    return lookups.stream()
        .filter(link -> !trace.reached().contains(link.source()))
        .map(Link::target)
        .findFirst();
  }
}
