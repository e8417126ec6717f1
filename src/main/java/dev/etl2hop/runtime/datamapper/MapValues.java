package dev.etl2hop.runtime.datamapper;

import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Date;

/**
 * Data Mapper's comparisons and arithmetic. A value is a text, a number or a boolean; a date is its
 * ISO text, and null stands for a missing element.
 */
public final class MapValues {
  private static final int MOST_DIGITS = 1000;

  private MapValues() {}

  /** Empty for null. */
  public static String text(Object value) {
    if (value instanceof String) {
      return (String) value;
    } else if (value instanceof BigDecimal) {
      return ((BigDecimal) value).toPlainString();
    } else if (value instanceof Double || value instanceof Float) {
      BigDecimal number = numberOrNull(value.toString());
      return number == null ? value.toString() : number.stripTrailingZeros().toPlainString();
    } else if (value instanceof Date) {
      return DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSXXX")
          .format(Instant.ofEpochMilli(((Date) value).getTime()).atZone(ZoneId.systemDefault()));
    } else if (value instanceof byte[]) {
      return new String((byte[]) value, StandardCharsets.UTF_8);
    }
    return value == null ? "" : value.toString();
  }

  /** Null for what is no number. An exponent that would print as a huge text makes it none. */
  public static BigDecimal numberOrNull(Object value) {
    if (value instanceof BigDecimal) {
      return (BigDecimal) value;
    }
    try {
      String digits = text(value).trim();
      BigDecimal number = digits.length() > MOST_DIGITS ? null : new BigDecimal(digits);
      return number == null || Math.abs((long) number.scale()) > MOST_DIGITS ? null : number;
    } catch (NumberFormatException notNumber) {
      return null;
    }
  }

  /** Zero for a blank. */
  public static BigDecimal number(Object value) {
    BigDecimal number = hasValue(value) ? numberOrNull(value) : BigDecimal.ZERO;
    if (number == null) {
      throw new IllegalArgumentException("\"" + text(value) + "\" is not a number");
    }
    return number;
  }

  public static boolean hasValue(Object value) {
    return value instanceof Number || !text(value).isBlank();
  }

  public static boolean isTrue(Object value) {
    String word = text(value).trim();
    return word.equalsIgnoreCase("true") || word.equals("1");
  }

  public static Object ifBlank(Object value, Object fallback) {
    return hasValue(value) ? value : fallback;
  }

  /**
   * As booleans if either is one; as numbers if one is and the other reads as one; else as text.
   */
  public static int compare(Object left, Object right) {
    if (left instanceof Boolean || right instanceof Boolean) {
      return Boolean.compare(isTrue(left), isTrue(right));
    } else if (left instanceof Number || right instanceof Number) {
      BigDecimal first = numberOrNull(left);
      BigDecimal second = numberOrNull(right);
      if (first != null && second != null) {
        return first.compareTo(second);
      }
    }
    return text(left).compareTo(text(right));
  }

  public static Object add(Object left, Object right) {
    return number(left).add(number(right)).stripTrailingZeros();
  }

  public static Object subtract(Object left, Object right) {
    return number(left).subtract(number(right)).stripTrailingZeros();
  }

  public static Object multiply(Object left, Object right) {
    return number(left).multiply(number(right)).stripTrailingZeros();
  }

  public static Object divide(Object left, Object right) {
    return number(left).divide(number(right), MathContext.DECIMAL128).stripTrailingZeros();
  }

  public static Object now() {
    return text(new Date());
  }
}
