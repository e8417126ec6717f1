package dev.etl2hop.talend.model;

import dev.etl2hop.hop.model.Position;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A component on the canvas.
 *
 * @param name its UNIQUE_NAME
 * @param type its componentName
 * @param label the name shown on the canvas, as plain text; its name when it has no other
 * @param mapper a tMap's tables
 */
public record Node(
    String name,
    String type,
    String label,
    Position position,
    boolean active,
    Settings settings,
    List<Schema> schemas,
    Optional<Mapper> mapper) {
  /**
   * A table among the settings of the few components that give their columns' comments a meaning.
   */
  public static final String COMMENTS = "#comments";

  /** Empty for a component without {@link #COMMENTS}. */
  public String commentOf(Schema schema, Column column) {
    return settings.table(COMMENTS).stream()
        .filter(row ->
            row.text("SCHEMA").equals(schema.name()) && row.text("COLUMN").equals(column.name()))
        .map(row -> row.text("COMMENT"))
        .findFirst()
        .orElse("");
  }

  public Optional<Schema> schema(String connector) {
    return schemas.stream().filter(schema -> schema.connector().equals(connector)).findFirst();
  }

  /** The main schema; it has no columns when the component has none. */
  public Schema schema() {
    return schema("FLOW")
        .or(() -> schemas.stream().filter(s -> !s.connector().equals("REJECT")).findFirst())
        .orElse(new Schema(name, "FLOW", List.of()));
  }

  /** All the text that may hold Java. */
  public Stream<String> expressions() {
    return Stream.concat(settings.allValues(), mapper.stream().flatMap(Mapper::expressions));
  }

  /** The same component with another type. */
  public Node as(String otherType) {
    return new Node(name, otherType, label, position, active, settings, schemas, mapper);
  }

  /** Whether Talend begins what follows it only when its last row has come in. */
  public boolean holdsRows() {
    return type.equals("tSortRow") || type.equals("tAggregateRow") || type.equals("tDenormalize");
  }

  public boolean hasDynamicColumn() {
    return schemas.stream()
        .flatMap(schema -> schema.columns().stream())
        .anyMatch(column -> column.type() == TalendType.DYNAMIC);
  }

  public Node with(Settings other) {
    return new Node(name, type, label, position, active, other, schemas, mapper);
  }
}
