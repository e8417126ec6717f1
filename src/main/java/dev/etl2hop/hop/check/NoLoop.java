package dev.etl2hop.hop.check;

import com.google.common.graph.Graph;
import com.google.common.graph.Graphs;
import dev.etl2hop.hop.model.HopDocument;
import dev.etl2hop.hop.model.Pipeline;
import java.util.List;

/** Rows never come back to a transform. */
final class NoLoop implements Checker {
  @Override
  public List<Fault> check(HopDocument document) {
    if (!(document instanceof Pipeline pipeline)) {
      return List.of();
    }
    Graph<String> graph = pipeline.graph();
    if (!Graphs.hasCycle(graph)) {
      return List.of();
    }
    return pipeline.hops().stream()
        .filter(hop -> Graphs.reachableNodes(graph, hop.to()).contains(hop.from()))
        .map(hop -> new Fault(hop.to(), Checkers.BROKEN_RULE.with("its links form a loop")))
        .toList();
  }
}
