package dev.etl2hop.hop.model;

/** A field of a Hop row. Length and precision are -1 when not stated. */
public record Field(String name, FieldType type, int length, int precision) {
  public Field(String name, FieldType type) {
    this(name, type, -1, -1);
  }

  public Field named(String name) {
    return new Field(name, type, length, precision);
  }
}
