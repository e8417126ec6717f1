package dev.etl2hop.runtime.datamapper;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.Date;

/** Converts a map's values to the types of elements, of columns and of routines' parameters. */
public final class MapTypes {
  private MapTypes() {}

  public static boolean isNumber(String type) {
    return bits(type) > 0 || type.equals("decimal");
  }

  private static int bits(String type) {
    switch (type) {
      case "byte":
      case "unsignedByte":
        return 8;
      case "short":
      case "unsignedShort":
        return 16;
      case "int":
      case "unsignedInt":
        return 32;
      case "long":
        return 64;
      default:
        return 0;
    }
  }

  /**
   * The value as an element holds it.
   *
   * @throws RuntimeException if it is not of the element's type
   */
  public static Object convert(Object value, MapShape element) {
    String type = element.type;
    if (type.isEmpty() || type.equals("string")) {
      return MapValues.text(value);
    } else if (!MapValues.hasValue(value)) {
      return "";
    } else if (type.startsWith("unsigned")) {
      BigDecimal number = whole(value, bits(type) + 1);
      if (number.signum() < 0) {
        throw new IllegalArgumentException(number + " is negative");
      }
      return number;
    } else if (type.equals("decimal") && isEndless(value)) {
      return value;
    } else if (isNumber(type)) {
      return bits(type) == 0 ? MapValues.number(value) : whole(value, bits(type));
    }
    String text = MapValues.text(value).trim();
    if (type.equals("boolean")) {
      if (!text.matches("(?i)true|false|[01]")) {
        throw new IllegalArgumentException(text);
      }
      return Boolean.valueOf(MapValues.isTrue(text));
    } else if (element.has("format") && text.matches("[\\dT]+")) {
      TemporalAccessor parsed = format(element).parse(text);
      if (parsed.isSupported(ChronoField.EPOCH_DAY)
          && parsed.isSupported(ChronoField.NANO_OF_DAY)) {
        return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(parsed);
      }
      return type.equals("time")
          ? DateTimeFormatter.ISO_LOCAL_TIME.format(parsed)
          : DateTimeFormatter.ISO_LOCAL_DATE.format(parsed);
    }
    ZonedDateTime moment = moment(text);
    if (type.equals("date")) {
      return DateTimeFormatter.ISO_LOCAL_DATE.format(moment);
    } else if (type.equals("time")) {
      return DateTimeFormatter.ISO_LOCAL_TIME.format(moment);
    }
    return text.contains("T") ? text : DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(moment);
  }

  /** The text that a document gets for an element's value. */
  public static String print(Object value, MapShape element) {
    String text = MapValues.text(value);
    return element.has("format") && !text.isEmpty() ? format(element).format(moment(text)) : text;
  }

  private static DateTimeFormatter format(MapShape element) {
    return DateTimeFormatter.ofPattern(element.text("format"))
        .withResolverStyle(ResolverStyle.STRICT);
  }

  private static ZonedDateTime moment(String iso) {
    DateTimeFormatter format = DateTimeFormatter.ISO_TIME;
    if (iso.indexOf(':') != 2) {
      format = iso.contains("T") ? DateTimeFormatter.ISO_DATE_TIME : DateTimeFormatter.ISO_DATE;
    }
    TemporalAccessor parts = format.parse(iso);
    return ZonedDateTime.of(
        parts.isSupported(ChronoField.EPOCH_DAY) ? LocalDate.from(parts) : LocalDate.EPOCH,
        parts.isSupported(ChronoField.NANO_OF_DAY) ? LocalTime.from(parts) : LocalTime.MIDNIGHT,
        parts.isSupported(ChronoField.OFFSET_SECONDS)
            ? (ZoneId) ZoneOffset.from(parts)
            : ZoneId.systemDefault());
  }

  private static BigDecimal whole(Object value, int bits) {
    BigDecimal number = MapValues.number(value);
    BigInteger whole = number.toBigInteger();
    if (whole.bitLength() >= bits || new BigDecimal(whole).compareTo(number) != 0) {
      throw new IllegalArgumentException(
          MapValues.text(value) + " is not a whole number of " + bits + " bits");
    }
    return new BigDecimal(whole);
  }

  public static String toText(Object value) {
    return value == null ? null : MapValues.text(value);
  }

  public static Boolean toBoolean(Object value) {
    return MapValues.hasValue(value) ? Boolean.valueOf(MapValues.isTrue(value)) : null;
  }

  public static Byte toByte(Object value) {
    return MapValues.hasValue(value) ? Byte.valueOf(whole(value, 8).byteValue()) : null;
  }

  public static Short toShort(Object value) {
    return MapValues.hasValue(value) ? Short.valueOf(whole(value, 16).shortValue()) : null;
  }

  public static Integer toInteger(Object value) {
    return MapValues.hasValue(value) ? Integer.valueOf(whole(value, 32).intValue()) : null;
  }

  public static Long toLong(Object value) {
    return MapValues.hasValue(value) ? Long.valueOf(whole(value, 64).longValue()) : null;
  }

  /** Whether it is NaN or infinite, which only a floating-point column can give. */
  private static boolean isEndless(Object value) {
    return (value instanceof Double || value instanceof Float)
        && !Double.isFinite(((Number) value).doubleValue());
  }

  public static Float toFloat(Object value) {
    if (isEndless(value)) {
      return Float.valueOf(((Number) value).floatValue());
    }
    return MapValues.hasValue(value) ? Float.valueOf(MapValues.number(value).floatValue()) : null;
  }

  public static Double toDouble(Object value) {
    if (isEndless(value)) {
      return Double.valueOf(((Number) value).doubleValue());
    }
    return MapValues.hasValue(value) ? Double.valueOf(MapValues.number(value).doubleValue()) : null;
  }

  public static BigDecimal toBigDecimal(Object value) {
    return MapValues.hasValue(value)
        ? new BigDecimal(MapValues.number(value).toPlainString())
        : null;
  }

  /** Talend gives a character column the type of a 16-bit number. */
  public static Character toCharacter(Object value) {
    if (value instanceof Number) {
      return Character.valueOf((char) ((Number) value).intValue());
    }
    String text = MapValues.text(value);
    return text.isEmpty() ? null : Character.valueOf(text.charAt(0));
  }

  public static Date toDate(Object value) {
    return MapValues.hasValue(value)
        ? new Date(moment(MapValues.text(value).trim()).toInstant().toEpochMilli())
        : null;
  }
}
