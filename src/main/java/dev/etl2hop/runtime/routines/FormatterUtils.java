package dev.etl2hop.runtime.routines;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.charset.Charset;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Date;
import java.util.Locale;

/** Writes values as Talend does. Only dates heed the pattern. */
public final class FormatterUtils {
  private FormatterUtils() {}

  /** Formats by the value's class, where {@code format} goes by its declared type. */
  public static String fm(Object value, String pattern) {
    if (value instanceof Date) {
      return format_Date((Date) value, pattern);
    }
    if (value instanceof BigDecimal) {
      return ((BigDecimal) value).toPlainString();
    }
    if (value instanceof char[]) {
      return new String((char[]) value);
    }
    if (value instanceof byte[]) {
      return new String((byte[]) value, Charset.defaultCharset());
    }
    return value == null ? null : NumberText.of(value);
  }

  public static String format(Object value, String pattern) {
    return value == null ? null : NumberText.of(value);
  }

  public static String format(Date date, String pattern) {
    return format_Date(date, pattern);
  }

  public static String format(BigDecimal decimal, String pattern) {
    return decimal == null ? null : decimal.toPlainString();
  }

  public static String format(byte[] bytes, String pattern) {
    return new String(bytes, Charset.defaultCharset());
  }

  public static String format(char[] characters, String pattern) {
    return new String(characters);
  }

  public static String format(boolean value, String pattern) {
    return String.valueOf(value);
  }

  public static String format(char value, String pattern) {
    return String.valueOf(value);
  }

  public static String format(int value, String pattern) {
    return String.valueOf(value);
  }

  public static String format(long value, String pattern) {
    return String.valueOf(value);
  }

  public static String format(float value, String pattern) {
    return NumberText.of(Float.valueOf(value));
  }

  public static String format(double value, String pattern) {
    return NumberText.of(Double.valueOf(value));
  }

  public static String format_BigDecimal(BigDecimal decimal, Integer scale) {
    if (decimal == null) {
      return null;
    }
    return (scale == null ? decimal : decimal.setScale(scale.intValue(), RoundingMode.HALF_UP))
        .toPlainString();
  }

  public static String format_Date(Date date, String pattern) {
    return date == null ? null : TalendDate.formatDate(orDefault(pattern), date);
  }

  public static String format_DateInUTC(Date date, String pattern) {
    return date == null ? null : TalendDate.formatDateInUTC(orDefault(pattern), date);
  }

  public static String format_Date_Locale(Date date, String pattern, String locale) {
    return date == null ? null : TalendDate.formatDateLocale(orDefault(pattern), date, locale);
  }

  private static String orDefault(String pattern) {
    return pattern == null ? "dd-MM-yyyy" : pattern;
  }

  public static String format_Number(String number, String thousands, String decimal) {
    return format_Number(number, firstCharacter(thousands), firstCharacter(decimal));
  }

  private static Character firstCharacter(String text) {
    return text == null || text.isEmpty() ? null : Character.valueOf(text.charAt(0));
  }

  /** Turns {@code 1234.5} into {@code 1.234,5}. */
  public static String format_Number(String number, Character thousands, Character decimal) {
    if (number == null) {
      return null;
    }
    int point = number.indexOf('.') < 0 ? number.length() : number.indexOf('.');
    StringBuilder text =
        new StringBuilder(decimal == null ? number : number.replace('.', decimal.charValue()));
    if (thousands != null) {
      for (int at = point - 3; at > 0 && number.charAt(at - 1) != '-'; at -= 3) {
        text.insert(at, thousands.charValue());
      }
    }
    return text.toString();
  }

  /** Turns {@code 1.234,5} into {@code 1234.5}; separators after the decimal one stay. */
  public static String unformat_Number(String text, Character thousands, Character decimal) {
    if (text == null) {
      return null;
    }
    int point = text.indexOf(decimal.charValue());
    String whole = point < 0 ? text : text.substring(0, point);
    String fraction = text.substring(whole.length()).replace(decimal.charValue(), '.');
    return (thousands == null ? whole : whole.replace(thousands.toString(), "")) + fraction;
  }

  public static String formatNumber(Object number) {
    if (number == null) {
      return null;
    }
    return number instanceof Float ? formatUnwithE(number) : plainFormat().format(number);
  }

  public static String formatNumber(double number) {
    return plainFormat().format(number);
  }

  public static String formatNumber(float number) {
    return formatUnwithE(Float.valueOf(number));
  }

  private static DecimalFormat plainFormat() {
    DecimalFormat format =
        new DecimalFormat("#.#", DecimalFormatSymbols.getInstance(Locale.ENGLISH));
    format.setMaximumFractionDigits(36);
    format.setRoundingMode(RoundingMode.HALF_UP);
    return format;
  }

  /** The number without an exponent. */
  public static String formatUnwithE(Object number) {
    String text = NumberText.of(number);
    return text.indexOf('E') < 0 ? text : new BigDecimal(text).toPlainString();
  }
}
