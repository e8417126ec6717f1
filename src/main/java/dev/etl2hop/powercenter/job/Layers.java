package dev.etl2hop.powercenter.job;

import com.google.common.graph.ElementOrder;
import com.google.common.graph.Graph;
import com.google.common.graph.GraphBuilder;
import com.google.common.graph.Graphs;
import com.google.common.graph.MutableGraph;
import dev.etl2hop.hop.model.Position;
import dev.etl2hop.report.Canvas;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Orders and places the nodes of a flow, since an export holds no positions. */
public final class Layers {
  private static final int COLUMN = 192;
  private static final int ROW = 96;

  private Layers() {}

  /** Each node after its predecessors, and a branch to its end before the next one starts. */
  public static <T> List<T> inOrder(Graph<T> graph) {
    if (Graphs.hasCycle(graph)) {
      throw new IllegalArgumentException("its links form a loop");
    }
    Set<T> ordered = new LinkedHashSet<>();
    Deque<T> pending = new ArrayDeque<>(graph.nodes());
    while (!pending.isEmpty()) {
      T node = pending.pop();
      if (ordered.containsAll(graph.predecessors(node)) && ordered.add(node)) {
        List.copyOf(graph.successors(node)).reversed().forEach(pending::push);
      }
    }
    return List.copyOf(ordered);
  }

  public static <T> MutableGraph<T> emptyGraph() {
    return GraphBuilder.directed()
        .allowsSelfLoops(true)
        .incidentEdgeOrder(ElementOrder.<T>stable())
        .build();
  }

  /** Gives each node a place to the right of its predecessors. */
  public static <T> Function<T, Position> place(Graph<T> graph) {
    Map<T, Position> places = new HashMap<>();
    Function<T, Position> placeOf = node -> Objects.requireNonNull(places.get(node));
    Set<Position> taken = new HashSet<>();
    for (T node : inOrder(graph)) {
      Position place =
          graph.predecessors(node).stream()
              .map(placeOf)
              .max(Comparator.comparingInt(Position::x))
              .map(left -> left.shifted(COLUMN, 0))
              .orElse(new Position(ROW, ROW));
      while (!taken.add(place)) {
        place = place.shifted(0, ROW);
      }
      places.put(node, place);
    }
    return placeOf;
  }

  public static Canvas canvas(Graph<String> graph, UnaryOperator<String> type, boolean triggers) {
    Function<String, Position> places = place(graph);
    List<Canvas.Box> boxes = new ArrayList<>();
    List<Canvas.Arrow> arrows = new ArrayList<>();
    for (String node : graph.nodes()) {
      Position place = places.apply(node);
      boxes.add(new Canvas.Box(node, node, type.apply(node), place.x(), place.y()));
      graph.successors(node).forEach(to -> arrows.add(new Canvas.Arrow(node, to, "", triggers)));
    }
    return new Canvas(boxes, arrows);
  }
}
