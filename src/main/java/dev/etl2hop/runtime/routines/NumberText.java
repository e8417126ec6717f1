package dev.etl2hop.runtime.routines;

import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * Prints a float or double as Java 8 to 18 do, on which Talend runs. They give a large whole number
 * more digits than Hop's Java: 1.23456792E8 for 1.2345679E8.
 */
public final class NumberText {
  private NumberText() {}

  /** As {@code String.valueOf}. */
  public static String of(Object value) {
    if (value instanceof Float) {
      return print((Number) value, 24);
    }
    return value instanceof Double ? print((Number) value, 53) : String.valueOf(value);
  }

  private static String print(Number number, int bits) {
    int exponent = Math.getExponent(number.doubleValue());
    if (exponent < bits || exponent > 62) {
      return number.toString();
    }
    int noise = exponent > bits ? Long.toString(1L << (exponent - bits - 1)).length() - 1 : 0;
    long whole = Math.abs(number.longValue());
    BigDecimal rounded =
        BigDecimal.valueOf(whole).setScale(-noise, RoundingMode.HALF_UP).stripTrailingZeros();
    String digits = rounded.unscaledValue().toString();
    String fraction = digits.length() == 1 ? "0" : digits.substring(1);
    return (number.longValue() < 0 ? "-" : "")
        + digits.charAt(0)
        + "."
        + fraction
        + "E"
        + (digits.length() - 1 - rounded.scale());
  }
}
