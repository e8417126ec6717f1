package dev.etl2hop.hop.render;

import static dev.etl2hop.hop.model.Tag.each;
import static dev.etl2hop.hop.model.Tag.tag;

import dev.etl2hop.hop.java.Janino;
import dev.etl2hop.hop.model.Field;
import dev.etl2hop.hop.model.JavaClass;
import dev.etl2hop.hop.model.RowHop;
import dev.etl2hop.hop.model.Tag;
import java.util.List;

/** The settings of a User Defined Java Class, some of which follow from its hops. */
final class JavaClassTags {
  private JavaClassTags() {}

  static List<Tag> of(JavaClass java, List<RowHop> into, List<RowHop> outOf) {
    boolean oneOutput = outOf.stream().map(RowHop::tag).distinct().count() < 2;
    return List.of(
        tag(ClassDefinitions.TAG, ""),
        each("fields", fields(outOf), JavaClassTags::field),
        tag("java_target_version", Janino.JAVA_VERSION),
        each(
            "info_transforms",
            into.stream().filter(hop -> hop.kind() == RowHop.Kind.INFO).toList(),
            hop -> stream("info_transform", hop.tag(), hop.from())),
        each(
            "target_transforms",
            oneOutput ? List.of() : outOf,
            hop -> stream("target_transform", hop.tag(), hop.to())),
        each(
            "usage_parameters",
            java.parameters(),
            parameter ->
                tag(
                    "usage_parameter",
                    tag("parameter_tag", parameter.name()),
                    tag("parameter_value", parameter.defaultValue()),
                    tag("parameter_description", parameter.description()))));
  }

  /** Outputs of different layouts share the one list, with each name after its output's tag. */
  private static List<Field> fields(List<RowHop> outOf) {
    if (!RowHop.differInLayout(outOf)) {
      return outOf.isEmpty() ? List.of() : outOf.getFirst().fields();
    }
    return outOf.stream()
        .flatMap(hop -> hop.fields().stream().map(f -> f.named(hop.tag() + "." + f.name())))
        .distinct()
        .toList();
  }

  private static Tag field(Field field) {
    return tag(
        "field",
        tag("field_name", field.name()),
        tag("field_type", field.type().code()),
        tag("field_length", field.length()),
        tag("field_precision", field.precision()));
  }

  private static Tag stream(String element, String tag, String transform) {
    return tag(
        element,
        tag("transform_tag", tag),
        tag("transform_name", transform),
        tag("transform_description", tag));
  }
}
