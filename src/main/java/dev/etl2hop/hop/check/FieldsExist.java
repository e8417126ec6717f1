package dev.etl2hop.hop.check;

import dev.etl2hop.hop.model.Field;
import dev.etl2hop.hop.model.Pipeline;
import dev.etl2hop.hop.model.Transform;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Each field that a transform's settings name comes in by one of its hops. */
final class FieldsExist implements PipelineChecker {
  @Override
  public Optional<String> problem(Pipeline pipeline, Transform transform) {
    if (transform.needs().isEmpty()) {
      return Optional.empty();
    }
    Set<String> present =
        pipeline.hopsInto(transform.name()).stream()
            .flatMap(hop -> hop.fields().stream())
            .map(Field::name)
            .collect(Collectors.toSet());
    return transform.needs().stream()
        .filter(name -> !present.contains(name))
        .findFirst()
        .map(name -> "its input has no field " + name);
  }
}
