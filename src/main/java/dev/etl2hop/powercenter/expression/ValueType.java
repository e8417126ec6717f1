package dev.etl2hop.powercenter.expression;

/** The types of the transformation language. Truth values are numbers. */
public enum ValueType {
  STRING("String"),
  NUMBER("Number"),
  DATE("java.sql.Timestamp"),
  BINARY("byte[]"),
  /** Of NULL, ERROR and ABORT, which fit every other type. */
  ANY("Object");

  private final String java;

  ValueType(String java) {
    this.java = java;
  }

  public String java() {
    return java;
  }
}
