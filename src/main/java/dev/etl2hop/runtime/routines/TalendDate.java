package dev.etl2hop.runtime.routines;

import java.text.DateFormat;
import java.text.ParseException;
import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.util.Calendar;
import java.util.Date;
import java.util.TimeZone;

/** Talend's date routines, with the quirks that jobs rely on. */
public final class TalendDate {
  private TalendDate() {}

  public static Date getCurrentDate() {
    return new Date();
  }

  /** Now, in a pattern where CC and YY are the year, DD the day, and hh counts to 24. */
  public static String getDate(String pattern) {
    String layout =
        orTimestamp(pattern)
            .replace("CC", "yy")
            .replace("YY", "yy")
            .replace("DD", "dd")
            .replace("hh", "HH");
    return formatDate(layout, new Date());
  }

  public static Date getRandomDate(String minDate, String maxDate) {
    if (minDate != null && !minDate.matches("\\d{4}-\\d{2}-\\d{2}")) {
      throw new IllegalArgumentException("The parameter should be \"yyy-MM-dd\"");
    }
    long from = atThisTimeOfDay(minDate == null ? "1970-01-01" : minDate);
    long to = atThisTimeOfDay(maxDate == null ? "2099-12-31" : maxDate);
    return new Date(from + (long) ((to - from + 1) * Math.random()));
  }

  private static long atThisTimeOfDay(String day) {
    Calendar calendar = Calendar.getInstance();
    calendar.set(
        Integer.parseInt(day.substring(0, 4)),
        Integer.parseInt(day.substring(5, 7)) - 1,
        Integer.parseInt(day.substring(8, 10)));
    return calendar.getTimeInMillis();
  }

  public static String formatDate(String pattern, Date date) {
    return formatIn(ZonedDates.zoneOf(date), FastDateParser.getInstance(pattern), date);
  }

  public static String formatDateInUTC(String pattern, Date date) {
    return formatIn(TimeZone.getTimeZone("UTC"), FastDateParser.getInstance(pattern), date);
  }

  public static String formatDateLocale(String pattern, Date date, String languageOrCountry) {
    return FastDateParser.getInstance(pattern, LocaleProvider.getLocale(languageOrCountry))
        .format(date);
  }

  public static String formatDatetimeoffset(Date date) {
    String text = formatDate("yyyy-MM-dd HH:mm:ss.SSSZ", date);
    return text.substring(0, text.length() - 2) + ":" + text.substring(text.length() - 2);
  }

  private static String formatIn(TimeZone zone, DateFormat format, Date date) {
    TimeZone before = format.getTimeZone();
    format.setTimeZone(zone);
    try {
      return format.format(date);
    } finally {
      format.setTimeZone(before);
    }
  }

  public static Date parseDate(String pattern, String text) {
    return parseDate(pattern, text, true);
  }

  public static Date parseDate(String pattern, String text, boolean lenient) {
    return parseIn(TimeZone.getDefault(), pattern, text, lenient);
  }

  public static Date parseDateInUTC(String pattern, String text) {
    return parseDateInUTC(pattern, text, true);
  }

  public static Date parseDateInUTC(String pattern, String text, boolean lenient) {
    return parseIn(TimeZone.getTimeZone("UTC"), pattern, text, lenient);
  }

  public static Date parseDateLocale(String pattern, String text, String languageOrCountry) {
    try {
      return FastDateParser.getInstance(pattern, LocaleProvider.getLocale(languageOrCountry))
          .parse(text);
    } catch (ParseException unreadable) {
      throw new RuntimeException(unreadable);
    }
  }

  private static Date parseIn(TimeZone zone, String pattern, String text, boolean lenient) {
    DateFormat format = FastDateParser.getInstance(pattern, lenient);
    TimeZone before = format.getTimeZone();
    format.setTimeZone(zone);
    try {
      Date date = format.parse(text);
      if (!namesZone(pattern)) {
        return date;
      }
      int minutes = format.getCalendar().get(Calendar.ZONE_OFFSET) / 60000;
      int distance = Math.abs(minutes);
      String offset =
          (minutes < 0 ? "GMT-" : "GMT+")
              + distance / 60
              + (distance % 60 < 10 ? ":0" : ":")
              + distance % 60;
      return ZonedDates.of(date, TimeZone.getTimeZone(offset));
    } catch (ParseException unreadable) {
      throw new RuntimeException(unreadable);
    } finally {
      format.setTimeZone(before);
    }
  }

  private static boolean namesZone(String pattern) {
    boolean quoted = false;
    for (int i = 0; i < pattern.length(); i++) {
      char letter = pattern.charAt(i);
      if (letter == '\'') {
        quoted = !quoted;
      } else if (!quoted && (letter == 'Z' || letter == 'z')) {
        return true;
      }
    }
    return false;
  }

  /** True where the text reads as a date that prints as the same text. */
  public static boolean isDate(String text, String pattern) {
    if (text == null) {
      return false;
    }
    DateFormat format = new SimpleDateFormat(orTimestamp(pattern));
    Date date = format.parse(text, new ParsePosition(0));
    return date != null && format.format(date).equalsIgnoreCase(text);
  }

  /** True where the text reads strictly as a date that prints at the same length. */
  public static boolean isDate(String text, String pattern, boolean ignoreTimeZone) {
    if (text == null) {
      return false;
    }
    DateFormat format = new SimpleDateFormat(orTimestamp(pattern));
    format.setTimeZone(ignoreTimeZone ? TimeZone.getTimeZone("UTC") : TimeZone.getDefault());
    format.setLenient(false);
    Date date = format.parse(text, new ParsePosition(0));
    return date != null && format.format(date).length() == text.length();
  }

  private static String orTimestamp(String pattern) {
    return pattern == null ? "yyyy-MM-dd HH:mm:ss" : pattern;
  }

  public static int compareDate(Date first, Date second) {
    return compareDate(first, second, null);
  }

  /** With a pattern, the printed texts are compared, not the times. Null comes first. */
  public static int compareDate(Date first, Date second, String pattern) {
    if (first == null || second == null) {
      return Boolean.compare(first != null, second != null);
    }
    if (pattern == null) {
      return Long.compare(first.getTime(), second.getTime());
    }
    DateFormat format = FastDateParser.getInstance(pattern);
    return Integer.signum(format.format(first).compareTo(format.format(second)));
  }

  /** MONTH counts from 0 and HOUR to 12. An unknown part is 0. */
  public static int getPartOfDate(String part, Date date) {
    if (part == null || date == null) {
      return 0;
    }
    return DateUnits.part(part, calendarAt(date));
  }

  public static Date addDate(Date date, int amount, String unit) {
    if (date == null || unit == null) {
      return null;
    }
    if (unit.equalsIgnoreCase("HH") && !unit.equals("HH")) {
      throw DateUnits.unsupported(unit);
    }
    Calendar calendar = calendarAt(date);
    calendar.add(DateUnits.field(unit), amount);
    return calendar.getTime();
  }

  public static String addDate(String text, String pattern, int amount, String unit) {
    if (text == null || unit == null) {
      return null;
    }
    DateFormat format = new SimpleDateFormat(pattern);
    Date date = format.parse(text, new ParsePosition(0));
    if (date == null) {
      throw new RuntimeException(pattern + " can't support the date!");
    }
    return format.format(addDate(date, amount, unit));
  }

  public static Date setDate(Date date, int value, String unit) {
    if (date == null || unit == null) {
      return null;
    }
    int field = DateUnits.field(unit);
    if (field == Calendar.SECOND || field == Calendar.MILLISECOND) {
      throw DateUnits.unsupported(unit);
    }
    Calendar calendar = calendarAt(date);
    calendar.set(field, field == Calendar.MONTH ? value - 1 : value);
    return calendar.getTime();
  }

  public static Date getFirstDayOfMonth(Date date) {
    return setDate(date, 1, "dd");
  }

  public static Date getLastDayOfMonth(Date date) {
    return date == null
        ? null
        : setDate(date, calendarAt(date).getActualMaximum(Calendar.DAY_OF_MONTH), "dd");
  }

  public static long diffDate(Date first, Date second) {
    return diffDate(first, second, "dd", false);
  }

  public static long diffDate(Date first, Date second, String unit) {
    return diffDate(first, second, unit, false);
  }

  /** Years and months are counted by their numbers, whole or not. Null is 1970. */
  public static long diffDate(Date first, Date second, String unit, boolean ignoreDaylightSaving) {
    Calendar later = calendarAt(first);
    Calendar earlier = calendarAt(second);
    int field = DateUnits.field(unit == null ? "SSS" : unit);
    if (field == Calendar.YEAR) {
      return (long) later.get(Calendar.YEAR) - earlier.get(Calendar.YEAR);
    }
    if (field == Calendar.MONTH) {
      return monthsBetween(later, earlier);
    }
    long elapsed = later.getTimeInMillis() - earlier.getTimeInMillis();
    if (ignoreDaylightSaving) {
      elapsed += daylightSaving(later) - daylightSaving(earlier);
    }
    return elapsed / DateUnits.milliseconds(field);
  }

  public static long diffDateIgnoreDST(Date first, Date second) {
    return diffDate(first, second, "dd", true);
  }

  public static long diffDateIgnoreDST(Date first, Date second, String unit) {
    return diffDate(first, second, unit, true);
  }

  /** Whole years or months. */
  public static int diffDateFloor(Date first, Date second, String unit) {
    boolean years = unit == null || unit.equalsIgnoreCase("yyyy");
    if (!years && !unit.equals("MM")) {
      throw DateUnits.unsupported(unit + " ,please try \"yyyy\" or \"MM\"");
    }
    Calendar later = calendarAt(first);
    Calendar earlier = calendarAt(second);
    if (later.before(earlier)) {
      return -diffDateFloor(second, first, unit);
    }
    int months = monthsBetween(later, earlier);
    earlier.add(Calendar.MONTH, months);
    if (earlier.after(later)) {
      months--;
    }
    return years ? months / 12 : months;
  }

  private static int monthsBetween(Calendar later, Calendar earlier) {
    return (later.get(Calendar.YEAR) - earlier.get(Calendar.YEAR)) * 12
        + later.get(Calendar.MONTH)
        - earlier.get(Calendar.MONTH);
  }

  private static int daylightSaving(Calendar calendar) {
    TimeZone zone = calendar.getTimeZone();
    return zone.inDaylightTime(calendar.getTime()) ? zone.getDSTSavings() : 0;
  }

  private static Calendar calendarAt(Date date) {
    Calendar calendar = Calendar.getInstance();
    calendar.setTimeInMillis(date == null ? 0L : date.getTime());
    return calendar;
  }

  public static Date TO_DATE(String text) throws ParseException {
    return TO_DATE(text, null);
  }

  public static Date TO_DATE(String text, String format) throws ParseException {
    if (text == null || text.isEmpty()) {
      return null;
    }
    if ("J".equals(format)) {
      return new Date(Long.parseLong(text));
    }
    return new SimpleDateFormat(DateUnits.javaPattern(format, "MM/dd/yyyy HH:mm:ss.SSS"))
        .parse(text);
  }

  public static String TO_CHAR(Date date, String format) {
    if (date == null) {
      return null;
    }
    if ("J".equals(format)) {
      return Long.toString(date.getTime());
    }
    return FastDateParser.getInstance(DateUnits.javaPattern(format, "MM/d/yyyy HH:mm:ss"))
        .format(date);
  }

  /** A day is always 24 hours here, where {@code addDate} follows the calendar. */
  public static Date ADD_TO_DATE(Date date, String unit, int amount) throws ParseException {
    if (date == null || unit == null || unit.isEmpty()) {
      return null;
    }
    if (unit.matches("Y{1,4}")) {
      return addDate(date, amount, "yyyy");
    }
    if (unit.matches("MM|MON|MONTH")) {
      return addDate(date, amount, "MM");
    }
    return new Date(date.getTime() + DateUnits.sqlMilliseconds(unit, amount));
  }
}
