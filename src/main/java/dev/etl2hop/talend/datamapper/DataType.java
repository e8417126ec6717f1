package dev.etl2hop.talend.datamapper;

import dev.etl2hop.talend.model.TalendType;
import java.util.Arrays;

/** The types of elements: their codes in Talend's files, and their names in the runtime. */
enum DataType {
  BOOLEAN("1", "boolean"),
  STRING("2", "string"),
  BYTE("10", "byte"),
  SHORT("11", "short"),
  INTEGER("12", "int"),
  LONG("13", "long"),
  FLOAT("20", "decimal"),
  DOUBLE("21", "decimal"),
  DECIMAL("22", "decimal"),
  DATE_TIME("30", "dateTime"),
  DATE("31", "date"),
  TIME("32", "time"),
  UNKNOWN("", "string");

  private final String code;
  private final String word;

  DataType(String code, String word) {
    this.code = code;
    this.word = word;
  }

  static DataType of(String code) {
    return Arrays.stream(values())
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

  boolean isTemporal() {
    return this == DATE_TIME || this == DATE || this == TIME;
  }

  /** Whether Talend's own generated code shows how such a column and element trade values. */
  boolean isCheckedFor(TalendType column) {
    return (this == STRING && column == TalendType.STRING)
        || (this == INTEGER && column == TalendType.INTEGER);
  }
}
