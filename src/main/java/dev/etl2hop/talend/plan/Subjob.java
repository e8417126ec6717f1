package dev.etl2hop.talend.plan;

import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Components joined by rows, which become one pipeline.
 *
 * @param head the component that its main flow starts at
 * @param nodes each after those that send it rows
 */
public record Subjob(Node head, List<Node> nodes) {
  /** Cuts a job into its subjobs, in the order of their heads in the job's file. */
  static List<Subjob> allOf(JobGraph graph) {
    List<Subjob> subjobs = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (Node node : graph.nodes()) {
      if (!seen.contains(node.name())) {
        Node head = headOf(node, graph);
        List<Node> nodes = inFlowOrder(head, graph);
        nodes.forEach(member -> seen.add(member.name()));
        subjobs.add(new Subjob(head, nodes));
      }
    }
    List<String> order = graph.nodes().stream().map(Node::name).toList();
    subjobs.sort(Comparator.comparingInt(subjob -> order.indexOf(subjob.head().name())));
    return subjobs;
  }

  /** Those of the subjobs that nothing triggers. */
  static List<Subjob> roots(JobGraph graph, List<Subjob> subjobs) {
    return subjobs.stream()
        .filter(subjob ->
            subjob.nodes().stream()
                .flatMap(node -> graph.into(node).stream())
                .noneMatch(link -> link.kind().startsSubjob()))
        .toList();
  }

  /** A subjob of one component that is not in the job's graph. */
  public static Subjob of(Node node) {
    return new Subjob(node, List.of(node));
  }

  private static Node headOf(Node start, JobGraph graph) {
    Node head = start;
    Set<String> tried = new HashSet<>();
    while (tried.add(head.name())) {
      // A lookup's or later merge input's own flow leads to the real main flow further down.
      Optional<Link> side =
          downstream(head, graph).stream()
              .filter(
                  link -> !mainInputOf(graph.node(link.target()), graph).equals(Optional.of(link)))
              .findFirst();
      head = side.map(link -> graph.node(link.target())).orElse(head);
      Set<String> passed = new HashSet<>();
      while (passed.add(head.name()) && mainInputOf(head, graph).isPresent()) {
        head = graph.node(mainInputOf(head, graph).orElseThrow().source());
      }
    }
    return head;
  }

  /** A component that has only lookups heads its subjob, which then never runs. */
  private static Optional<Link> mainInputOf(Node node, JobGraph graph) {
    return inputsOf(node, graph).stream()
        .filter(link -> link.kind() != Link.Kind.LOOKUP)
        .findFirst();
  }

  private static List<Link> downstream(Node start, JobGraph graph) {
    List<Link> links = new ArrayList<>(outputsOf(start, graph));
    Set<String> seen = new HashSet<>();
    for (int index = 0; index < links.size(); index++) {
      if (seen.add(links.get(index).target())) {
        links.addAll(outputsOf(graph.node(links.get(index).target()), graph));
      }
    }
    return links;
  }

  private static List<Node> inFlowOrder(Node head, JobGraph graph) {
    Map<String, Node> placed = new LinkedHashMap<>();
    Set<String> entered = new HashSet<>();
    Deque<Node> pending = new ArrayDeque<>(List.of(head));
    while (!pending.isEmpty()) {
      Node node = pending.pop();
      if (placed.containsKey(node.name())) {
        continue;
      }
      if (entered.add(node.name())) {
        pending.push(node);
        inputsOf(node, graph).reversed().stream()
            .filter(link -> !entered.contains(link.source()))
            .forEach(link -> pending.push(graph.node(link.source())));
      } else {
        placed.put(node.name(), node);
        outputsOf(node, graph).reversed().stream()
            .filter(link -> !entered.contains(link.target()))
            .forEach(link -> pending.push(graph.node(link.target())));
      }
    }
    return List.copyOf(placed.values());
  }

  private static List<Link> inputsOf(Node node, JobGraph graph) {
    return Stream.concat(
            graph.rowsInto(node).stream(), graph.into(node).stream().filter(Subjob::binds))
        .toList();
  }

  private static List<Link> outputsOf(Node node, JobGraph graph) {
    return Stream.concat(
            graph.rowsFrom(node).stream(), graph.from(node).stream().filter(Subjob::binds))
        .toList();
  }

  private static boolean binds(Link link) {
    return link.kind() == Link.Kind.TABLE || link.kind() == Link.Kind.TURN;
  }
}
