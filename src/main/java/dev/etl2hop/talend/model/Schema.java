package dev.etl2hop.talend.model;

import dev.etl2hop.hop.model.Field;
import dev.etl2hop.hop.model.UniqueNames;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.FindingKind;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The columns of a component's connector.
 *
 * @param name the component's own name for its main schema; a tMap's output name
 * @param connector such as FLOW or REJECT
 */
public record Schema(String name, String connector, List<Column> columns) {
  public static final Schema EMPTY = new Schema("", "FLOW", List.of());
  public static final FindingKind NO_COLUMN =
      FindingKind.manual(
          "no-such-column",
          "It names the column %s, which its schema does not have.",
          "Correct the component in Talend and convert again.");

  public Optional<Column> column(String name) {
    return columns.stream().filter(column -> column.name().equals(name)).findFirst();
  }

  /**
   * A column that a setting names.
   *
   * @throws CannotConvert when there is none
   */
  public Column required(String name) {
    return column(name).orElseThrow(() -> new CannotConvert(NO_COLUMN.with(name)));
  }

  /** Whether its rows need no copying. A copy into a primitive column fails on a null. */
  public boolean takesRowsOf(Schema source) {
    return fields().equals(source.fields())
        && IntStream.range(0, columns.size())
            .noneMatch(
                at -> columns.get(at).isPrimitive() && !source.columns.get(at).isPrimitive());
  }

  /** The row layout in Hop, which tells fields apart ignoring case and so may number a name. */
  public List<Field> fields() {
    UniqueNames names = new UniqueNames();
    return columns.stream()
        .map(column -> new Field(names.claim(column.name()), column.type().fieldType()))
        .toList();
  }

  /** The name of a column's field in Hop. */
  public String fieldName(Column column) {
    return fields().get(columns.indexOf(column)).name();
  }
}
