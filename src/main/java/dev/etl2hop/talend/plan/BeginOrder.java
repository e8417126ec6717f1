package dev.etl2hop.talend.plan;

import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The order in which Talend opens the files and connections of a subjob. Lookups run first. A flow
 * begins from its last component to its first, branch by branch. What follows a merge begins before
 * its inputs, and what follows a sort when that has all its rows. Hop instead opens those of its
 * own transforms at once, before any class begins.
 */
public final class BeginOrder {
  private final JobGraph graph;
  private final Deque<Node> holders = new ArrayDeque<>();
  private final List<Node> begun = new ArrayList<>();
  private final Map<String, Place> places = new HashMap<>();

  /** How many of those begun have had their rows. */
  private int ended;

  /** How many components have begun before one, and how many of those have had their rows. */
  private record Place(int begun, int ended) {}

  BeginOrder(JobGraph graph, Subjob subjob) {
    this.graph = graph;
    subjob.nodes().stream()
        .filter(node -> graph.rowsInto(node).isEmpty())
        .sorted(Comparator.comparing(node -> node.equals(subjob.head()) || !feedsALookup(node)))
        .forEach(this::run);
  }

  /** The components that have left something behind by the time that this one begins. */
  public Stream<Node> effectsBefore(Node node) {
    Place place = placeOf(node);
    return Stream.concat(
        begun.subList(0, place.ended()).stream().filter(Effects::areLeftBy),
        begun.subList(place.ended(), place.begun()).stream().filter(Effects::areLeftAtBeginBy));
  }

  /** Whether nothing before this component can fail, or leaves anything behind. */
  public boolean isFirst(Node node) {
    Place place = placeOf(node);
    return place.ended() == 0
        && effectsBefore(node).findAny().isEmpty()
        && begun.subList(0, place.begun()).stream()
            .noneMatch(other -> Effects.areLeftBy(other) && RowFailures.arePossible(graph, other));
  }

  private Place placeOf(Node node) {
    return places.getOrDefault(node.name(), new Place(begun.size(), begun.size()));
  }

  private boolean feedsALookup(Node source) {
    return flowOf(source)
        .flatMap(node -> graph.rowsFrom(node).stream())
        .anyMatch(link -> link.kind() == Link.Kind.LOOKUP);
  }

  private Stream<Node> flowOf(Node source) {
    Traverser<String> flow =
        Traverser.forGraph(name -> next(graph.node(name)).map(Node::name).toList());
    return Streams.stream(flow.breadthFirst(source.name())).map(graph::node);
  }

  private Stream<Node> next(Node node) {
    return graph.rowsFrom(node).stream()
        .filter(link -> link.kind() != Link.Kind.LOOKUP)
        .map(link -> graph.node(link.target()));
  }

  private void run(Node source) {
    flowOf(source).filter(node -> node.type().equals("tUnite")).forEach(this::begin);
    begin(source);
    ended = begun.size();
    while (!holders.isEmpty()) {
      next(holders.remove()).forEach(this::begin);
      ended = begun.size();
    }
  }

  private void begin(Node start) {
    Traverser<String> stage =
        Traverser.forGraph(name ->
            places.containsKey(name) || graph.node(name).holdsRows()
                ? List.of()
                : next(graph.node(name)).map(Node::name).toList());
    for (String name : stage.depthFirstPostOrder(start.name())) {
      if (places.putIfAbsent(name, new Place(begun.size(), ended)) == null) {
        begun.add(graph.node(name));
        Optional.of(graph.node(name)).filter(Node::holdsRows).ifPresent(holders::add);
      }
    }
  }
}
