package dev.etl2hop.hop.model;

/** Hop's value types. */
public enum FieldType {
  STRING("String"),
  INTEGER("Integer"),
  NUMBER("Number"),
  BIG_NUMBER("BigNumber"),
  DATE("Date"),
  TIMESTAMP("Timestamp"),
  BOOLEAN("Boolean"),
  BINARY("Binary"),
  SERIALIZABLE("Serializable");

  private final String code;

  FieldType(String code) {
    this.code = code;
  }

  /** The type's name in Hop's files. */
  public String code() {
    return code;
  }

  public boolean isComparable() {
    return this != BINARY && this != SERIALIZABLE;
  }
}
