package dev.etl2hop.talend.component;

import static dev.etl2hop.hop.model.Tag.each;
import static dev.etl2hop.hop.model.Tag.tag;

import dev.etl2hop.hop.model.Field;
import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.hop.model.Transform;
import dev.etl2hop.hop.model.UniqueNames;
import dev.etl2hop.talend.model.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Gives rows another layout with Hop's own transforms: picks, renames and adds empty fields. */
public final class Reshape {
  private Reshape() {}

  /** For each column, the input's field of the same name and type, if it has one. */
  public static List<Optional<String>> byName(Schema input, Schema output) {
    return output.columns().stream()
        .map(column ->
            input
                .column(column.name())
                .filter(source -> source.type() == column.type())
                .map(input::fieldName))
        .toList();
  }

  /**
   * Adds the transforms, and gives the name of the last.
   *
   * @param previous the transform that they follow; none when they start the fragment
   * @param sources for each output field, the input field that it comes from; none for null
   */
  public static String add(
      Fragment fragment,
      String suffix,
      Optional<String> previous,
      List<Field> input,
      List<Field> output,
      List<Optional<String>> sources) {
    UniqueNames names = new UniqueNames();
    input.forEach(field -> names.claim(field.name()));
    List<Field> added = new ArrayList<>();
    List<String> picked = new ArrayList<>();
    List<Tag> selection = new ArrayList<>();
    for (int index = 0; index < output.size(); index++) {
      Field field = output.get(index);
      if (sources.get(index).isEmpty()) {
        added.add(field.named(names.claim(field.name())));
      }
      String source = sources.get(index).orElseGet(() -> added.getLast().name());
      picked.add(source);
      selection.add(
          tag(
              "field",
              tag("name", source),
              tag("rename", source.equals(field.name()) ? "" : field.name())));
    }
    Optional<String> last = previous;
    if (!added.isEmpty()) {
      Transform constants =
          fragment.transform(
              (suffix + " empty columns").strip(), "Constant", List.of(declared(added)));
      last =
          Optional.of(
              fragment.behind(
                  last, constants, Stream.concat(input.stream(), added.stream()).toList()));
    }
    Transform select =
        fragment.transform(suffix, "SelectValues", List.of(tag("fields", selection)));
    return fragment.behind(last, select.needing(picked), output);
  }

  /** The list of fields that Data Grid and Add Constants have. */
  public static Tag declared(List<Field> fields) {
    return each(
        "fields",
        fields,
        field -> tag("field", tag("name", field.name()), tag("type", field.type().code())));
  }
}
