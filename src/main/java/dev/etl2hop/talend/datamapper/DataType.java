package dev.etl2hop.talend.datamapper;

import com.google.common.collect.ImmutableSet;
import dev.etl2hop.talend.model.TalendType;
import java.util.Arrays;

/** The types of elements: their codes in Talend's files, and their names in the runtime. */
enum DataType {
  BOOLEAN("1", "boolean"),
  STRING("2", "string"),
  BINARY("3", "string"),
  DURATION("23", "string"),
  BYTE("10", "byte"),
  SHORT("11", "short"),
  INTEGER("12", "int"),
  LONG("13", "long"),
  UNSIGNED_BYTE("14", "unsignedByte"),
  UNSIGNED_SHORT("15", "unsignedShort"),
  UNSIGNED_INTEGER("16", "unsignedInt"),
  FLOAT("20", "decimal"),
  DOUBLE("21", "decimal"),
  DECIMAL("22", "decimal"),
  DATE_TIME("30", "dateTime"),
  DATE("31", "date"),
  TIME("32", "time"),
  UNKNOWN("", "string");

  /** No type, a qualified name and a character. */
  private static final ImmutableSet<String> OTHER_TEXT = ImmutableSet.of("", "4", "5");

  private final String code;
  private final String word;

  DataType(String code, String word) {
    this.code = code;
    this.word = word;
  }

  static DataType of(String code) {
    return OTHER_TEXT.contains(code)
        ? STRING
        : Arrays.stream(values())
            .filter(type -> type.code.equals(code))
            .findFirst()
            .orElse(UNKNOWN);
  }

  static DataType of(Place place) {
    return of(place.element().attribute("dataType"));
  }

  String word() {
    return word;
  }

  boolean isNumber() {
    return compareTo(BYTE) >= 0 && compareTo(DECIMAL) <= 0;
  }

  boolean isFloating() {
    return this == FLOAT || this == DOUBLE;
  }

  boolean isTemporal() {
    return this == DATE_TIME || this == DATE || this == TIME;
  }

  /** Whether the runtime knows no more of its values than their text. */
  boolean isOpaque() {
    return this == BINARY || this == DURATION || this == UNKNOWN;
  }

  /** Whether Talend's own output shows how such a column and element trade values. */
  boolean isCheckedFor(TalendType column) {
    return switch (this) {
      case DECIMAL -> column == TalendType.BIG_DECIMAL;
      case DATE_TIME -> column == TalendType.DATE;
      case BOOLEAN, STRING, BYTE, SHORT, INTEGER, LONG, FLOAT, DOUBLE ->
          column.name().equals(name());
      default -> false;
    };
  }

  /** Whether Talend's generated code shows what a null column becomes. */
  boolean isCheckedForNull() {
    return this == STRING || this == INTEGER || this == DATE_TIME;
  }
}
