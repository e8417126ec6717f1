package dev.etl2hop.talend.model;

import java.util.Optional;

/**
 * A column of a schema.
 *
 * @param length -1 when not stated
 * @param precision -1 when not stated
 * @param pattern a date pattern as a Java expression; may be empty
 * @param defaultValue as typed, usually a Java expression; may be empty
 * @param databaseName the column's name in its table; its own name when none is stated
 * @param databaseType such as VARCHAR; may be empty
 */
public record Column(
    String name,
    TalendType type,
    boolean nullable,
    boolean key,
    int length,
    int precision,
    String pattern,
    String defaultValue,
    String databaseName,
    String databaseType) {
  public static Column of(String name, TalendType type, boolean nullable) {
    return new Column(name, type, nullable, false, -1, -1, "", "", name, "");
  }

  public String javaType() {
    return type.javaType(nullable);
  }

  public boolean isPrimitive() {
    return !nullable && type.hasPrimitive();
  }

  /** Whether assigning that column to this one, or null for none, can neither convert nor fail. */
  public boolean takesAsItIs(Optional<Column> source) {
    return source
        .map(column -> column.type == type && (column.isPrimitive() || !isPrimitive()))
        .orElse(!isPrimitive() && type.fieldType().isComparable());
  }
}
