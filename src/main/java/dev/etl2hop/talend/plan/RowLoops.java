package dev.etl2hop.talend.plan;

import com.google.common.graph.GraphBuilder;
import com.google.common.graph.Graphs;
import com.google.common.graph.MutableGraph;
import dev.etl2hop.talend.model.Link;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Opens the loops that a damaged job's flows form, since Hop cannot load a pipeline with one. */
final class RowLoops {
  private RowLoops() {}

  /** The component that the closing link led to becomes a placeholder. */
  static JobGraph cut(JobGraph graph) {
    MutableGraph<String> flows = GraphBuilder.directed().build();
    graph.nodes().forEach(node -> flows.addNode(node.name()));
    Set<String> reentered = new HashSet<>();
    List<Link> kept = new ArrayList<>();
    for (Link link : graph.links()) {
      if (link.kind().carriesRows() || link.kind() == Link.Kind.ITERATE) {
        if (Graphs.reachableNodes(flows, link.target()).contains(link.source())) {
          reentered.add(link.target());
          continue;
        }
        flows.putEdge(link.source(), link.target());
      }
      kept.add(link);
    }
    return new JobGraph(
        graph.nodes().stream()
            .map(node ->
                reentered.contains(node.name())
                    ? Synthetic.refused(node, "Its links form a loop")
                    : node)
            .toList(),
        kept);
  }
}
