package dev.etl2hop.hop.check;

import com.google.common.collect.Sets;
import com.google.common.graph.Graph;
import com.google.common.graph.Graphs;
import com.google.common.graph.Traverser;
import dev.etl2hop.hop.model.Pipeline;
import dev.etl2hop.hop.model.RowHop;
import dev.etl2hop.hop.model.Transform;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A stream that splits and meets again at a lookup hangs as soon as a hop's buffer is full. */
final class NoSplitAndRejoin implements PipelineChecker {
  @Override
  public Optional<String> problem(Pipeline pipeline, Transform transform) {
    List<RowHop> inputs = pipeline.hopsInto(transform.name());
    if (inputs.size() < 2 || inputs.stream().noneMatch(hop -> hop.kind() == RowHop.Kind.INFO)) {
      return Optional.empty();
    }

    if (inputs.size() == 2
        && inputs.stream()
            .anyMatch(
                hop -> hop.kind() == RowHop.Kind.MAIN && holdsAllRows(pipeline, hop.from()))) {
      return Optional.empty();
    }
    Graph<String> upstream = Graphs.transpose(pipeline.graph());
    Set<String> unheld =
        Sets.newHashSet(
            Traverser.<String>forGraph(
                    name -> holdsAllRows(pipeline, name) ? Set.of() : upstream.successors(name))
                .breadthFirst(inputs.stream().map(RowHop::from).toList()));
    Set<String> seen = new HashSet<>();
    return inputs.stream()
        .flatMap(hop -> Graphs.reachableNodes(upstream, hop.from()).stream())
        .filter(source -> !seen.add(source) && unheld.contains(source))
        .findFirst()
        .map(source -> "the rows of " + source + " split and meet again here");
  }

  /** Such a transform takes every row, whether or not anything reads from it yet. */
  private static boolean holdsAllRows(Pipeline pipeline, String name) {
    return pipeline.elements().stream()
        .anyMatch(each -> each.name().equals(name) && each.type().equals("BlockingTransform"));
  }
}
