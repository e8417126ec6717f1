package dev.etl2hop.powercenter.expression;

import dev.etl2hop.hop.java.Code;

/** A Java expression, and its type in PowerCenter's terms. */
public record Typed(String java, ValueType type) {
  public static final Typed NULL = new Typed("null", ValueType.ANY);

  public static Typed string(String value) {
    return new Typed(Code.literal(value), ValueType.STRING);
  }

  public static Typed number(String java) {
    return new Typed(java, ValueType.NUMBER);
  }

  /** For Java whose declared type is Object. */
  public static Typed cast(String java, ValueType type) {
    return new Typed("(" + type.java() + ") " + java, type);
  }

  /** What a variable holds before it is set, and what IIF gives without an else. */
  public static Typed zeroOf(ValueType type) {
    return switch (type) {
      case STRING -> string("");
      case NUMBER -> number("0");
      case DATE, BINARY, ANY -> NULL;
    };
  }
}
