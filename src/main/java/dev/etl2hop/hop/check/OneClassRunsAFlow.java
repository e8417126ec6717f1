package dev.etl2hop.hop.check;

import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import dev.etl2hop.hop.model.Pipeline;
import dev.etl2hop.hop.model.RowHop;
import dev.etl2hop.hop.model.Transform;
import dev.etl2hop.runtime.flow.Component;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A class runs the classes behind its info hop when it wants their rows. Two would both do so. */
final class OneClassRunsAFlow implements PipelineChecker {
  @Override
  public Optional<String> problem(Pipeline pipeline, Transform transform) {
    if (pipeline.hopsInto(transform.name()).stream().noneMatch(OneClassRunsAFlow::pulls)) {
      return Optional.empty();
    }
    Set<String> classes =
        pipeline.elements().stream()
            .filter(each -> each.java().isPresent())
            .map(Transform::name)
            .collect(Collectors.toSet());
    List<RowHop> calls =
        pipeline.hops().stream()
            .filter(hop -> classes.contains(hop.from()) && classes.contains(hop.to()))
            .toList();
    List<RowHop> pulling = calls.stream().filter(OneClassRunsAFlow::pulls).toList();
    List<String> heads = pulling.stream().map(hop -> headOf(hop.from(), calls)).toList();
    for (int index = 0; index < pulling.size(); index++) {
      if (pulling.get(index).to().equals(transform.name())
          && heads.indexOf(heads.get(index)) < index) {
        return Optional.of("the rows of " + heads.get(index) + " go into a second merge or lookup");
      }
    }
    return Optional.empty();
  }

  private static boolean pulls(RowHop hop) {
    return hop.kind() == RowHop.Kind.INFO && !hop.tag().equals(Component.LOOP);
  }

  private static String headOf(String name, List<RowHop> calls) {
    Traverser<String> callers =
        Traverser.forGraph(called ->
            calls.stream()
                .filter(hop -> hop.kind() == RowHop.Kind.MAIN && hop.to().equals(called))
                .map(RowHop::from)
                .toList());
    return Streams.findLast(Streams.stream(callers.breadthFirst(name))).orElse(name);
  }
}
