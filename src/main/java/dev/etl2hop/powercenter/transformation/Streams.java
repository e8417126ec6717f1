package dev.etl2hop.powercenter.transformation;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Sets;
import com.google.common.graph.Graph;
import com.google.common.graph.Graphs;
import com.google.common.graph.MutableGraph;
import com.google.common.graph.Traverser;
import dev.etl2hop.powercenter.job.Layers;
import dev.etl2hop.powercenter.model.Instance;
import dev.etl2hop.powercenter.model.Mapping;
import dev.etl2hop.powercenter.model.Port;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Turns links between ports into streams of rows. Passive transformations keep the rows of the
 * active one before them, so where their ports meet again they are put one behind the other.
 */
final class Streams {
  static final String MASTER = "master";

  /** A group of an instance's input or output ports. */
  record End(String instance, String group) {}

  private final Mapping mapping;
  private final Map<End, End> parents = new HashMap<>();

  Streams(Mapping mapping) {
    this.mapping = mapping;
    MutableGraph<End> passive = Layers.emptyGraph();
    ListMultimap<End, End> origins = LinkedListMultimap.create();
    for (Mapping.Connector connector : mapping.connectors()) {
      Instance from = mapping.instance(connector.from());
      Instance to = mapping.instance(connector.to());
      if (!from.is(Instance.SOURCE)) {
        End input =
            new End(
                to.name(), to.port(connector.input()).map(port -> inputGroup(to, port)).orElse(""));
        passive.addNode(input);
        if (isPassive(from)) {
          passive.putEdge(new End(from.name(), ""), input);
        } else if (!from.is(Sequences.TYPE)) {
          String group =
              from.is("Router") ? from.port(connector.output()).map(Port::group).orElse("") : "";
          origins.put(input, new End(from.name(), group));
        }
      }
    }
    for (List<End> part : parts(passive, Layers.inOrder(passive))) {
      List<End> sources =
          part.stream().flatMap(end -> origins.get(end).stream()).distinct().toList();
      if (sources.size() == 1) {
        arrange(passive, part, sources.getFirst());
      }
    }
  }

  static String inputGroup(Instance instance, Port port) {
    if (instance.is("Joiner")) {
      return port.is("MASTER") ? MASTER : "";
    }
    long groups = instance.groups().stream().filter(group -> group.type().equals("INPUT")).count();
    return groups > 1 ? port.group() : "";
  }

  private static boolean isPassive(Instance instance) {
    return switch (instance.type()) {
      case "Expression", "Stored Procedure", "External Procedure" -> true;
      case "Input Transformation", "Output Transformation" -> true;
      case Lookup.TYPE -> !Lookup.returnsAllRows(instance);
      default -> instance.settings().isOff("Is Active");
    };
  }

  /** The first of a connected part follows the parent, and what is left of it follows the first. */
  private void arrange(Graph<End> graph, List<End> part, End parent) {
    parents.put(part.getFirst(), parent);
    parts(graph, part.subList(1, part.size()))
        .forEach(rest -> arrange(graph, rest, part.getFirst()));
  }

  /** Splits nodes into the parts that are connected among themselves, and keeps their order. */
  static <T> List<List<T>> parts(Graph<T> graph, List<T> nodes) {
    Graph<T> among = Graphs.inducedSubgraph(graph, nodes);
    List<List<T>> parts = new ArrayList<>();
    Set<T> seen = new HashSet<>();
    for (T node : nodes) {
      if (!seen.contains(node)) {
        Set<T> part =
            Sets.newHashSet(Traverser.<T>forGraph(among::adjacentNodes).breadthFirst(node));
        seen.addAll(part);
        parts.add(nodes.stream().filter(part::contains).toList());
      }
    }
    return parts;
  }

  /** The output that an input group gets its rows from; none when the mapping is invalid there. */
  Optional<End> parentOf(Instance instance, String group) {
    return Optional.ofNullable(parents.get(new End(instance.name(), group)));
  }

  /** The nearest Update Strategy that the rows of an input group come through. */
  Optional<Instance> strategyOf(Instance instance, String group) {
    return parentOf(instance, group)
        .map(end -> mapping.instance(end.instance()))
        .flatMap(
            parent -> parent.is("Update Strategy") ? Optional.of(parent) : strategyOf(parent, ""));
  }
}
