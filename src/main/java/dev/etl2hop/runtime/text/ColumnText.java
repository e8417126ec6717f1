package dev.etl2hop.runtime.text;

import dev.etl2hop.runtime.routines.FormatterUtils;
import dev.etl2hop.runtime.routines.NumberText;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Values as Talend's components print them. Null stays null. */
public final class ColumnText {
  private ColumnText() {}

  /** A whole number, character or boolean. It spares a class the code for floats and dates. */
  public static String ofSimple(Object value) {
    return value == null ? null : value.toString();
  }

  public static String ofAny(Object value) {
    if (value instanceof byte[]) {
      return new String((byte[]) value, java.nio.charset.Charset.defaultCharset());
    }
    return value == null ? null : NumberText.of(value);
  }

  /** A precision below zero leaves the scale as it is. */
  public static String decimal(BigDecimal value, int precision) {
    if (value == null) {
      return null;
    }
    return (precision < 0 ? value : value.setScale(precision, RoundingMode.HALF_UP))
        .toPlainString();
  }

  public static String grouped(String number, Character thousands, Character decimal) {
    return number == null
        ? null
        : FormatterUtils.format_Number(new BigDecimal(number).toPlainString(), thousands, decimal);
  }

  /** A Double or Float without an exponent, as the console shows it. */
  public static String plain(Object number) {
    return number == null ? null : FormatterUtils.formatUnwithE(number);
  }

  public static boolean isEmpty(String text) {
    return text == null || text.isEmpty();
  }

  public static String trim(String text) {
    return text == null ? null : text.trim();
  }

  /** The text for a column that can be neither null nor empty. */
  public static String required(String text, String column, String link) {
    if (isEmpty(text)) {
      throw new RuntimeException(
          "Value is empty for column : '"
              + column
              + "' in '"
              + link
              + "' connection, value is invalid or this column should be nullable or have a default value.");
    }
    return text;
  }

  public static String stackTrace(Throwable failure) {
    StringWriter text = new StringWriter();
    failure.printStackTrace(new java.io.PrintWriter(text));
    return text.toString();
  }
}
