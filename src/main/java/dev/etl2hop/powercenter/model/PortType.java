package dev.etl2hop.powercenter.model;

import dev.etl2hop.hop.model.FieldType;
import dev.etl2hop.powercenter.expression.Translator;
import dev.etl2hop.powercenter.expression.Typed;
import dev.etl2hop.powercenter.expression.ValueType;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The datatype of a port or column. */
public record PortType(Kind kind, int precision, int scale) {
  public static final PortType INTEGER = new PortType(Kind.INTEGER, 10, 0);
  private static final int HIGH_PRECISION_DIGITS = 38;

  /** The transformation datatypes, with the names that databases and IICS have for them. */
  public enum Kind {
    BIGINT("bigint|int8", "Long", FieldType.INTEGER),
    INTEGER("(small|tiny|byte)? ?int(eger)?|short", "Long", FieldType.INTEGER),
    DECIMAL(
        "number\\(p,s\\)|numeric|.*decimal|.*money|u?zoned|u?packed",
        "java.math.BigDecimal",
        FieldType.BIG_NUMBER),
    DOUBLE("number|double.*|float.*|real|binary_(double|float)", "Double", FieldType.NUMBER),
    DATE(".*date.*|time.*", "java.sql.Timestamp", FieldType.TIMESTAMP),
    BINARY(".*binary|.*raw|blob|image", "byte[]", FieldType.BINARY),
    STRING(".*", "String", FieldType.STRING);

    private final Pattern names;
    private final String java;
    private final FieldType field;

    Kind(String names, String java, FieldType field) {
      this.names = Pattern.compile(names, Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
      this.java = java;
      this.field = field;
    }

    public String java() {
      return java;
    }

    public FieldType field() {
      return field;
    }
  }

  /** Without high precision a decimal is a double, which no port rounds to its scale. */
  public static PortType of(Attributes port, boolean highPrecision) {
    String name = port.text("DATATYPE");
    Kind kind =
        Stream.of(Kind.values())
            .filter(each -> each.names.matcher(name).matches())
            .findFirst()
            .orElseThrow();
    int precision = port.count("PRECISION");
    if (kind == Kind.DECIMAL && (!highPrecision || precision > HIGH_PRECISION_DIGITS)) {
      kind = Kind.DOUBLE;
    } else if (highPrecision && name.equals("number") && precision != 15) {
      // A flat file's number; Oracle's plain NUMBER is exported with 15 digits.
      kind = Kind.DECIMAL;
    }
    return new PortType(kind, precision, port.count("SCALE"));
  }

  public static PortType string(int precision) {
    return new PortType(Kind.STRING, precision, 0);
  }

  public ValueType valueType() {
    return switch (kind) {
      case BIGINT, INTEGER, DECIMAL, DOUBLE -> ValueType.NUMBER;
      case DATE -> ValueType.DATE;
      case BINARY -> ValueType.BINARY;
      case STRING -> ValueType.STRING;
    };
  }

  /** Whether every value of this type is the same in a port of the other. */
  public boolean fitsIn(PortType other) {
    return switch (other.kind) {
      case STRING -> kind == Kind.STRING && precision <= other.precision;
      case DECIMAL -> kind == Kind.DECIMAL && scale == other.scale && precision <= other.precision;
      case BIGINT, DOUBLE -> kind == other.kind || kind == Kind.INTEGER;
      case INTEGER, DATE, BINARY -> kind == other.kind;
    };
  }

  /** The Java that puts a value into a port of this type. */
  public String store(Typed value, Translator translator) {
    if (value.equals(Typed.NULL)) {
      return value.java();
    } else if (value.type() == ValueType.NUMBER && kind == Kind.STRING) {
      return "PortValue.digits(" + value.java() + ", " + precision + ")";
    }
    String java =
        value.type() == ValueType.STRING && kind == Kind.BIGINT
            ? "PortValue.toNumber(" + value.java() + ", true)"
            : translator.as(valueType(), value);
    return switch (kind) {
      case STRING -> "PortValue.string(" + java + ", " + precision + ")";
      case INTEGER -> "PortValue.integer(" + java + ")";
      case BIGINT -> "PortValue.bigint(" + java + ")";
      case DOUBLE -> "PortValue.floating(" + java + ")";
      case DECIMAL -> "PortValue.decimal(" + java + ", " + precision + ", " + scale + ")";
      case DATE, BINARY -> java;
    };
  }
}
