package dev.etl2hop.hop.check;

import dev.etl2hop.hop.model.HopDocument;
import dev.etl2hop.hop.model.Pipeline;
import dev.etl2hop.hop.model.Transform;
import java.util.List;
import java.util.Optional;

/** A checker that looks at each transform of a pipeline. */
interface PipelineChecker extends Checker {
  /** What is wrong with the transform, as the end of a sentence. */
  Optional<String> problem(Pipeline pipeline, Transform transform);

  @Override
  default List<Fault> check(HopDocument document) {
    if (!(document instanceof Pipeline pipeline)) {
      return List.of();
    }
    return pipeline.elements().stream()
        .flatMap(transform ->
            problem(pipeline, transform).stream()
                .map(text -> new Fault(transform.name(), Checkers.BROKEN_RULE.with(text))))
        .toList();
  }
}
