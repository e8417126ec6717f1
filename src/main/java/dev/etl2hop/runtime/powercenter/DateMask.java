package dev.etl2hop.runtime.powercenter;

import java.sql.Timestamp;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Locale;

/** Writes and reads dates by PowerCenter's format strings. */
public final class DateMask {
  private static final String[] ELEMENTS =
      "SSSSS MONTH YYYY HH24 HH12 A.M. P.M. YYY MON DDD DAY YY RR MM DD DY HH MI SS MS US NS AM PM WW Y D J Q W"
          .split(" ", -1);
  private static final String[] MONTHS =
      "January February March April May June July August September October November December"
          .split(" ", -1);
  private static final String[] DAYS =
      "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ", -1);
  private static final long JULIAN_DAY_OF_1970 = 2440588L;

  private final String text;
  private int at;
  private int year = LocalDate.now(ZoneId.systemDefault()).getYear();
  private int month = 1;
  private int day = 1;
  private int dayOfYear;
  private int hour;
  private int minute;
  private int second;
  private int nanos;
  private boolean twelveHours;
  private boolean afternoon;

  private DateMask(String text) {
    this.text = text;
  }

  /** The element at a position, a quoted text with its quotes, or one other character. */
  private static String elementAt(String mask, int position) {
    for (String element : ELEMENTS) {
      if (mask.regionMatches(true, position, element, 0, element.length())) {
        return element;
      }
    }
    int close = mask.charAt(position) == '"' ? mask.indexOf('"', position + 1) : position;
    return mask.substring(position, Math.max(close, position) + 1);
  }

  public static String format(Timestamp date, String mask) {
    if (date == null || mask == null) {
      return null;
    }
    LocalDateTime time = date.toLocalDateTime();
    StringBuilder result = new StringBuilder();
    int position = 0;
    while (position < mask.length()) {
      String element = elementAt(mask, position);
      result.append(shown(time, element));
      position += element.length();
    }
    return result.toString();
  }

  private static String shown(LocalDateTime time, String element) {
    int weekday = time.getDayOfWeek().getValue() % 7;
    switch (element) {
      case "YYYY":
      case "YYY":
      case "YY":
      case "RR":
      case "Y":
        return digits(time.getYear(), 4).substring(4 - element.length());
      case "MONTH":
        return MONTHS[time.getMonthValue() - 1];
      case "MON":
        return MONTHS[time.getMonthValue() - 1].substring(0, 3);
      case "MM":
        return digits(time.getMonthValue(), 2);
      case "DDD":
        return digits(time.getDayOfYear(), 3);
      case "DD":
        return digits(time.getDayOfMonth(), 2);
      case "DAY":
        return DAYS[weekday];
      case "DY":
        return DAYS[weekday].substring(0, 3);
      case "D":
        return digits(weekday + 1, 1);
      case "HH24":
        return digits(time.getHour(), 2);
      case "HH12":
      case "HH":
        return digits((time.getHour() + 11) % 12 + 1, 2);
      case "MI":
        return digits(time.getMinute(), 2);
      case "SS":
        return digits(time.getSecond(), 2);
      case "SSSSS":
        return digits(time.toLocalTime().toSecondOfDay(), 5);
      case "MS":
        return digits(time.getNano() / 1000000, 3);
      case "US":
        return digits(time.getNano() / 1000, 6);
      case "NS":
        return digits(time.getNano(), 9);
      case "AM":
      case "PM":
        return time.getHour() < 12 ? "AM" : "PM";
      case "A.M.":
      case "P.M.":
        return time.getHour() < 12 ? "A.M." : "P.M.";
      case "J":
        return Long.toString(time.toLocalDate().toEpochDay() + JULIAN_DAY_OF_1970);
      case "Q":
        return digits((time.getMonthValue() + 2) / 3, 1);
      case "WW":
        return digits((time.getDayOfYear() + 6) / 7, 2);
      case "W":
        return digits((time.getDayOfMonth() + 6) / 7, 1);
      default:
        return element.replace("\"", "");
    }
  }

  private static String digits(int value, int width) {
    String digits = Integer.toString(value);
    return "0".repeat(Math.max(0, width - digits.length())) + digits;
  }

  public static Number isDate(String text, String mask) {
    return text == null || mask == null
        ? null
        : Long.valueOf(new DateMask(text.trim()).read(mask) == null ? 0L : 1L);
  }

  public static Timestamp parse(String text, String mask) {
    if (text == null || mask == null) {
      return null;
    }
    Timestamp date = new DateMask(text.trim()).read(mask);
    if (date == null) {
      throw new RowErrors.Skip("'" + text + "' is no date of the form " + mask);
    }
    return date;
  }

  /** Null when the text does not fit. It may end before the fraction of a second. */
  private Timestamp read(String mask) {
    try {
      int position = 0;
      while (position < mask.length()
          && !(at == text.length() && mask.substring(position).matches("(?i)\\.[MUN]S"))) {
        String element = elementAt(mask, position);
        take(element);
        position += element.length();
      }
      require(at == text.length() && year > 0 && (!twelveHours || (hour >= 1 && hour <= 12)));
      LocalDate date =
          dayOfYear > 0 ? LocalDate.ofYearDay(year, dayOfYear) : LocalDate.of(year, month, day);
      int hours = twelveHours ? hour % 12 + (afternoon ? 12 : 0) : hour;
      return Timestamp.valueOf(date.atTime(hours, minute, second, nanos));
    } catch (DateTimeException noDate) {
      return null;
    }
  }

  private void take(String element) {
    switch (element) {
      case "YYYY":
      case "YYY":
      case "YY":
      case "Y":
        int unit = (int) Math.pow(10, element.length());
        year = year / unit * unit + number(element.length(), element.length());
        break;
      case "RR":
        takeNearYear();
        break;
      case "MONTH":
      case "MON":
        month = name(MONTHS, element.length() == 3) + 1;
        break;
      case "DAY":
      case "DY":
        name(DAYS, element.length() == 2);
        break;
      case "MM":
        month = number(1, 2);
        break;
      case "DDD":
        dayOfYear = number(1, 3);
        require(dayOfYear > 0);
        break;
      case "DD":
        day = number(1, 2);
        break;
      case "J":
        LocalDate date = LocalDate.ofEpochDay(number(1, 7) - JULIAN_DAY_OF_1970);
        year = date.getYear();
        dayOfYear = date.getDayOfYear();
        break;
      default:
        takeTime(element);
    }
  }

  private void takeTime(String element) {
    int from = at;
    switch (element) {
      case "HH24":
      case "HH12":
      case "HH":
        hour = number(1, 2);
        twelveHours = !element.equals("HH24");
        break;
      case "MI":
        minute = number(1, 2);
        break;
      case "SS":
        second = number(1, 2);
        break;
      case "SSSSS":
        int seconds = number(1, 5);
        hour = seconds / 3600;
        minute = seconds / 60 % 60;
        second = seconds % 60;
        break;
      case "MS":
      case "US":
      case "NS":
        nanos = number(1, 3 + 3 * "MUN".indexOf(element.charAt(0)));
        nanos *= (int) Math.pow(10, 9 - (at - from));
        break;
      case "AM":
      case "PM":
      case "A.M.":
      case "P.M.":
        afternoon = name(new String[] {"AM", "PM", "A.M.", "P.M."}, false) % 2 == 1;
        break;
      default:
        name(new String[] {element.replace("\"", "")}, false);
    }
  }

  private void takeNearYear() {
    int from = at;
    int digits = number(2, 2);
    if (text.substring(at).matches("\\d\\d(\\D.*)?") && from > 0 && !isDigit(from - 1)) {
      year = digits * 100 + number(2, 2);
    } else {
      year = (year + 50) / 100 * 100 + digits - (digits < 50 ? 0 : 100);
    }
  }

  private boolean isDigit(int position) {
    return position < text.length() && text.charAt(position) >= '0' && text.charAt(position) <= '9';
  }

  private int number(int fewest, int most) {
    int from = at;
    while (at - from < most && isDigit(at)) {
      at++;
    }
    require(at - from >= fewest);
    return Integer.parseInt(text.substring(from, at));
  }

  private int name(String[] names, boolean abbreviated) {
    for (int i = 0; i < names.length; i++) {
      int length = abbreviated ? 3 : names[i].length();
      if (text.regionMatches(true, at, names[i].toUpperCase(Locale.ROOT), 0, length)) {
        at += length;
        return i;
      }
    }
    throw new DateTimeException(text);
  }

  private void require(boolean condition) {
    if (!condition) {
      throw new DateTimeException(text);
    }
  }

  /** A value of a query, whose type only the database knows, as a date. */
  public static Timestamp dateOf(Object value, String mask) {
    if (value instanceof String) {
      return parse((String) value, mask);
    }
    return value == null || value instanceof Timestamp
        ? (Timestamp) value
        : new Timestamp(((java.util.Date) value).getTime());
  }

  /** A value of a query, whose type only the database knows, as a string. */
  public static String textOf(Object value, String mask) {
    if (value instanceof java.util.Date) {
      return format(dateOf(value, mask), mask);
    }
    return value instanceof String ? (String) value : PortValue.toChar(PortValue.numberOf(value));
  }
}
