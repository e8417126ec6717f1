package dev.etl2hop.runtime.routines;

import java.text.ParseException;
import java.util.Calendar;

/** The names that {@link TalendDate} takes for the parts of a date. */
public final class DateUnits {
  private DateUnits() {}

  /** The calendar field of a unit such as {@code dd}. Letter case tells months from minutes. */
  public static int field(String unit) {
    if (unit.equals("MM")) {
      return Calendar.MONTH;
    }
    if (unit.equals("mm")) {
      return Calendar.MINUTE;
    }
    String[] units = {"yyyy", "dd", "HH", "ss", "SSS"};
    int[] fields = {
      Calendar.YEAR,
      Calendar.DAY_OF_MONTH,
      Calendar.HOUR_OF_DAY,
      Calendar.SECOND,
      Calendar.MILLISECOND
    };
    for (int i = 0; i < units.length; i++) {
      if (unit.equalsIgnoreCase(units[i])) {
        return fields[i];
      }
    }
    throw unsupported(unit);
  }

  public static RuntimeException unsupported(String unit) {
    return new RuntimeException("Can't support the dateType: " + unit);
  }

  public static long milliseconds(int field) {
    switch (field) {
      case Calendar.DAY_OF_MONTH:
        return 86400000L;
      case Calendar.HOUR_OF_DAY:
        return 3600000L;
      case Calendar.MINUTE:
        return 60000L;
      case Calendar.SECOND:
        return 1000L;
      default:
        return 1L;
    }
  }

  public static long sqlMilliseconds(String unit, long amount) throws ParseException {
    switch (unit) {
      case "D":
      case "DD":
      case "DDD":
      case "DY":
      case "DAY":
        return amount * milliseconds(Calendar.DAY_OF_MONTH);
      case "HH":
      case "HH12":
      case "HH24":
        return amount * milliseconds(Calendar.HOUR_OF_DAY);
      case "MI":
        return amount * milliseconds(Calendar.MINUTE);
      case "SS":
        return amount * milliseconds(Calendar.SECOND);
      case "MS":
        return amount;
      case "US":
        return amount / 1000;
      case "NS":
        return amount / 1000000;
      default:
        throw new ParseException("Please enter a vaild format.", 0);
    }
  }

  public static int part(String name, Calendar calendar) {
    switch (name) {
      case "YEAR":
        return calendar.get(Calendar.YEAR);
      case "MONTH":
        return calendar.get(Calendar.MONTH);
      case "HOUR":
        return calendar.get(Calendar.HOUR);
      case "MINUTE":
        return calendar.get(Calendar.MINUTE);
      case "SECOND":
        return calendar.get(Calendar.SECOND);
      case "DAY_OF_WEEK":
        return calendar.get(Calendar.DAY_OF_WEEK);
      case "DAY_OF_MONTH":
        return calendar.get(Calendar.DAY_OF_MONTH);
      case "DAY_OF_YEAR":
        return calendar.get(Calendar.DAY_OF_YEAR);
      case "WEEK_OF_MONTH":
        return calendar.get(Calendar.WEEK_OF_MONTH);
      case "DAY_OF_WEEK_IN_MONTH":
        return calendar.get(Calendar.DAY_OF_WEEK_IN_MONTH);
      case "WEEK_OF_YEAR":
        return calendar.get(Calendar.WEEK_OF_YEAR);
      case "TIMEZONE":
        return calendar.get(Calendar.ZONE_OFFSET) / 3600000;
      default:
        return 0;
    }
  }

  /**
   * A SQL date format as Talend turns it into a Java pattern, slips included: DD is not padded, DY
   * and HH12 are misread, and MS means seconds.
   */
  public static String javaPattern(String format, String otherwise) {
    if (format == null || format.isEmpty()) {
      return otherwise;
    }
    return format
        .replace("Y", "y")
        .replace("RR", "yy")
        .replace("MONTH", "MMMM")
        .replace("MON", "MMM")
        .replace("WW", "w")
        .replace("W", "F")
        .replaceAll("[AP](M|.M.)", "a")
        .replace("DDD", "D")
        .replace("DD", "d")
        .replace("HH24", "\0")
        .replace("HH", "hh")
        .replace("\0", "HH")
        .replace("MS", "sss")
        .replace("MI", "mm")
        .replace("SS", "ss");
  }
}
