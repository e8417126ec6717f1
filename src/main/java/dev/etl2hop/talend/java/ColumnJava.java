package dev.etl2hop.talend.java;

import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.Optional;

/** The Java with which Talend's components read and print a column's value. */
public final class ColumnJava {
  /**
   * How numbers are spelled when a component's advanced separators are on.
   *
   * @param thousands Java for a Character
   * @param decimal Java for a Character
   */
  public record Separators(String thousands, String decimal) {
    public static Optional<Separators> of(Settings settings) {
      return settings.flag("ADVANCED_SEPARATOR")
          ? Optional.of(
              new Separators(
                  character(settings.text("THOUSANDS_SEPARATOR", "\",\"")),
                  character(settings.text("DECIMAL_SEPARATOR", "\".\""))))
          : Optional.empty();
    }

    private static String character(String text) {
      JavaExpression expression = JavaExpression.of(text);
      return expression.string().filter(String::isEmpty).isPresent()
          ? "(Character) null"
          : "ParserUtils.parseTo_Character(String.valueOf(" + expression + "))";
    }
  }

  private ColumnJava() {}

  /** Null, or a primitive's zero. */
  public static String empty(TalendType type, boolean nullable) {
    if (nullable || !type.hasPrimitive()) {
      return "null";
    }
    return switch (type) {
      case BOOLEAN -> "false";
      case CHARACTER -> "' '";
      default -> "0";
    };
  }

  /** The schema's default value, or else {@link #empty}. */
  public static String fallback(Column column) {
    return column.defaultValue().isBlank()
        ? empty(column.type(), column.nullable())
        : JavaExpression.of(column.defaultValue()).java();
  }

  public static String pattern(Column column) {
    return column.pattern().isBlank() ? "null" : JavaExpression.of(column.pattern()).java();
  }

  /** Reads the column's value from Java for a text that is not empty. */
  public static String parse(Column column, String text) {
    return parse(column, text, Optional.empty());
  }

  public static String parse(Column column, String text, Optional<Separators> separators) {
    String number =
        separators
            .filter(_ -> column.type().isNumber())
            .map(s ->
                "ParserUtils.parseTo_Number(%s, %s, %s)".formatted(text, s.thousands, s.decimal))
            .orElse(text);
    return switch (column.type()) {
      case STRING, OBJECT, DYNAMIC -> text;
      case DOCUMENT ->
          "XmlWriter.documentText(new XmlParser().parse(%s), \"UTF-8\")".formatted(text);
      case BYTES -> text + ".getBytes()";
      case DATE -> "ParserUtils.parseTo_Date(%s, %s)".formatted(text, pattern(column));
      default -> "ParserUtils.parseTo_%s(%s)".formatted(column.javaType(), number);
    };
  }

  /** Java for the text that a file gets for a value, which is null for a null. */
  public static String print(Column column, String value, Optional<Separators> separators) {
    String text =
        switch (column.type()) {
          case STRING -> value;
          case BOOLEAN, BYTE, SHORT, INTEGER, LONG, CHARACTER ->
              "ColumnText.ofSimple(%s)".formatted(value);
          case DATE ->
              column.pattern().isBlank()
                  ? "ColumnText.ofAny(%s)".formatted(value)
                  : "FormatterUtils.format_Date(%s, %s)".formatted(value, pattern(column));
          case BIG_DECIMAL -> "ColumnText.decimal(%s, %d)".formatted(value, column.precision());
          default -> "ColumnText.ofAny(%s)".formatted(value);
        };
    return separators
        .filter(_ -> column.type().isNumber())
        .map(s -> "ColumnText.grouped(%s, %s, %s)".formatted(text, s.thousands, s.decimal))
        .orElse(text);
  }

  /** Java for a BigDecimal in a form that makes 1.0 equal to 1.00. */
  public static String withoutScale(String value) {
    return "%s == null ? null : %1$s.stripTrailingZeros()".formatted(value);
  }
}
