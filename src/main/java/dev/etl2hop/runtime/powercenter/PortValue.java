package dev.etl2hop.runtime.powercenter;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a value becomes in a port of each datatype. Null stays null. */
public final class PortValue {
  private static final Pattern NUMBER =
      Pattern.compile("\\s*([+-]?(?:\\d+\\.?\\d*|\\.\\d+))(?:[eEdD]([+-]?\\d{1,3}))?\\s*");

  /** PowerCenter shows this many digits of a double. */
  private static final MathContext DOUBLE_DIGITS = new MathContext(15);

  private PortValue() {}

  public static String string(String text, int precision) {
    return text == null || text.length() <= precision ? text : text.substring(0, precision);
  }

  /** A number loses the decimals that have no room by rounding. */
  public static String digits(Number number, int precision) {
    String text = toChar(number);
    int point = text == null ? -1 : text.indexOf('.');
    if (point >= 0 && point <= precision && text.length() > precision && !text.contains("e")) {
      int scale = Math.max(0, precision - point - 1);
      text = shown(number).setScale(scale, RoundingMode.HALF_UP).toPlainString();
    }
    return string(text, precision);
  }

  public static Long integer(Number number) {
    Long whole = bigint(number);
    if (whole != null && whole.longValue() != whole.intValue()) {
      throw new RowErrors.Skip(whole + " overflows an integer");
    }
    return whole;
  }

  public static Long bigint(Number number) {
    if (number == null) {
      return null;
    } else if (isWhole(number)) {
      return Long.valueOf(number.longValue());
    }
    BigDecimal whole = exact(number).setScale(0, RoundingMode.HALF_UP);
    if (whole.toBigInteger().bitLength() > 63) {
      throw new RowErrors.Skip(whole + " overflows a bigint");
    }
    return Long.valueOf(whole.longValue());
  }

  public static Double floating(Number number) {
    return number == null ? null : Double.valueOf(number.doubleValue());
  }

  public static BigDecimal decimal(Number number, int precision, int scale) {
    if (number == null) {
      return null;
    }
    BigDecimal rounded = shown(number).setScale(scale, RoundingMode.HALF_UP);
    if (rounded.signum() != 0 && rounded.precision() > precision) {
      throw new RowErrors.Skip(rounded + " overflows decimal(" + precision + "," + scale + ")");
    }
    return rounded;
  }

  public static boolean isWhole(Number number) {
    return number instanceof Long || number instanceof Integer || number instanceof Short;
  }

  public static BigDecimal exact(Number number) {
    if (number instanceof BigDecimal) {
      return (BigDecimal) number;
    } else if (isWhole(number)) {
      return BigDecimal.valueOf(number.longValue());
    } else if (!Double.isFinite(number.doubleValue())) {
      throw new RowErrors.Skip("The result is no number");
    }
    return BigDecimal.valueOf(number.doubleValue());
  }

  /** The digits that PowerCenter writes. */
  public static BigDecimal shown(Number number) {
    return number instanceof Double ? exact(number).round(DOUBLE_DIGITS) : exact(number);
  }

  public static String toChar(Number number) {
    if (number == null) {
      return null;
    } else if (!(number instanceof Double)) {
      return exact(number).toPlainString();
    }
    BigDecimal digits = shown(number).stripTrailingZeros();
    int exponent = digits.precision() - digits.scale() - 1;
    if (exponent < 15 && exponent > -16) {
      return digits.toPlainString();
    }
    return digits.movePointLeft(exponent).toPlainString()
        + String.format(java.util.Locale.ROOT, "e%+04d", new Object[] {Integer.valueOf(exponent)});
  }

  public static Boolean isNumber(String text) {
    return text == null ? null : Boolean.valueOf(NUMBER.matcher(text).matches());
  }

  /** The number that a text starts with, or else zero. */
  public static Number toNumber(String text, boolean highPrecision) {
    if (text == null) {
      return null;
    }
    Matcher match = NUMBER.matcher(text);
    BigDecimal number = BigDecimal.ZERO;
    if (match.lookingAt()) {
      number =
          new BigDecimal(match.group(1) + (match.group(2) == null ? "" : "e" + match.group(2)));
    }
    return highPrecision ? (Number) number : (Number) Double.valueOf(number.doubleValue());
  }

  /** A value of a query, whose type only the database knows, as a number. */
  public static Number numberOf(Object value) {
    if (value instanceof Boolean) {
      return Long.valueOf(((Boolean) value).booleanValue() ? 1L : 0L);
    }
    return value instanceof String ? toNumber((String) value, true) : (Number) value;
  }
}
