package dev.etl2hop.talend.model;

import dev.etl2hop.hop.model.FieldType;

/** The types of Talend's columns and context variables. */
public enum TalendType {
  STRING("String", "String", FieldType.STRING),
  BOOLEAN("Boolean", "boolean", FieldType.BOOLEAN),
  BYTE("Byte", "byte", FieldType.INTEGER),
  SHORT("Short", "short", FieldType.INTEGER),
  INTEGER("Integer", "int", FieldType.INTEGER),
  LONG("Long", "long", FieldType.INTEGER),
  FLOAT("Float", "float", FieldType.NUMBER),
  DOUBLE("Double", "double", FieldType.NUMBER),
  BIG_DECIMAL("BigDecimal", "BigDecimal", FieldType.BIG_NUMBER),
  CHARACTER("Character", "char", FieldType.STRING),
  DATE("Date", "Date", FieldType.DATE),
  BYTES("byte[]", "byte[]", FieldType.BINARY),
  LIST("List", "List", FieldType.SERIALIZABLE),
  OBJECT("Object", "Object", FieldType.SERIALIZABLE),
  /** Its values are the XML as a String, with the declaration, which is what Talend prints. */
  DOCUMENT("Object", "Object", FieldType.SERIALIZABLE),
  DYNAMIC("Object", "Object", FieldType.SERIALIZABLE);

  private final String boxed;
  private final String unboxed;
  private final FieldType fieldType;

  TalendType(String boxed, String unboxed, FieldType fieldType) {
    this.boxed = boxed;
    this.unboxed = unboxed;
    this.fieldType = fieldType;
  }

  public String javaType(boolean nullable) {
    return nullable ? boxed : unboxed;
  }

  public FieldType fieldType() {
    return fieldType;
  }

  public boolean hasPrimitive() {
    return !boxed.equals(unboxed);
  }

  public boolean isWholeNumber() {
    return fieldType == FieldType.INTEGER;
  }

  public boolean isNumber() {
    return isWholeNumber() || fieldType == FieldType.NUMBER || this == BIG_DECIMAL;
  }

  /** Whether the value that Hop holds for it prints as Talend's own does. */
  public boolean printsAlikeInHop() {
    return isWholeNumber() || fieldType == FieldType.STRING || this == BOOLEAN;
  }
}
