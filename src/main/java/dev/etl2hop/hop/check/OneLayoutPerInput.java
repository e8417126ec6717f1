package dev.etl2hop.hop.check;

import dev.etl2hop.hop.model.Pipeline;
import dev.etl2hop.hop.model.RowHop;
import dev.etl2hop.hop.model.Transform;
import java.util.List;
import java.util.Optional;

/** Hop reads all main hops into a transform as one stream, by position. */
final class OneLayoutPerInput implements PipelineChecker {
  @Override
  public Optional<String> problem(Pipeline pipeline, Transform transform) {
    List<RowHop> main =
        pipeline.hopsInto(transform.name()).stream()
            .filter(hop -> hop.kind() != RowHop.Kind.INFO)
            .toList();
    return RowHop.differInLayout(main)
        ? Optional.of("its inputs have different columns")
        : Optional.empty();
  }
}
