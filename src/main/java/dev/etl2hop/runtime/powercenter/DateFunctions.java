package dev.etl2hop.runtime.powercenter;

import java.sql.Timestamp;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.util.Locale;

/** PowerCenter's date functions. A part is named by any format element that shows it. */
public final class DateFunctions {
  private DateFunctions() {}

  public static Timestamp now() {
    return new Timestamp(System.currentTimeMillis());
  }

  /** What a date variable holds before it is set. */
  public static Timestamp initial() {
    return Timestamp.valueOf("1753-01-01 00:00:00");
  }

  private static ChronoField field(String part) {
    String name = part.trim().toUpperCase(Locale.ROOT);
    if (name.startsWith("Y")) {
      return ChronoField.YEAR;
    } else if (name.equals("MM") || name.startsWith("MON")) {
      return ChronoField.MONTH_OF_YEAR;
    } else if (name.startsWith("D")) {
      return ChronoField.DAY_OF_MONTH;
    } else if (name.startsWith("HH")) {
      return ChronoField.HOUR_OF_DAY;
    }
    switch (name) {
      case "MI":
        return ChronoField.MINUTE_OF_HOUR;
      case "SS":
        return ChronoField.SECOND_OF_MINUTE;
      case "MS":
        return ChronoField.MILLI_OF_SECOND;
      case "US":
        return ChronoField.MICRO_OF_SECOND;
      case "NS":
        return ChronoField.NANO_OF_SECOND;
      default:
        throw new RowErrors.Skip("'" + part + "' is no part of a date");
    }
  }

  private static ChronoUnit unit(String part) {
    return (ChronoUnit) field(part).getBaseUnit();
  }

  public static Number getDatePart(Timestamp date, String part) {
    return date == null || part == null
        ? null
        : Long.valueOf(date.toLocalDateTime().getLong(field(part)));
  }

  public static Timestamp setDatePart(Timestamp date, String part, Number value) {
    if (date == null || part == null || value == null) {
      return null;
    }
    try {
      LocalDateTime old = date.toLocalDateTime();
      LocalDateTime changed = (LocalDateTime) old.with(field(part), value.longValue());
      if (unit(part) != ChronoUnit.DAYS && changed.getDayOfMonth() != old.getDayOfMonth()) {
        throw new RowErrors.Skip("That month has no day " + old.getDayOfMonth());
      }
      return checked(changed);
    } catch (DateTimeException invalid) {
      throw new RowErrors.Skip(invalid.getMessage());
    }
  }

  public static Timestamp addToDate(Timestamp date, String part, Number amount) {
    if (date == null || part == null || amount == null) {
      return null;
    }
    try {
      return checked((LocalDateTime) date.toLocalDateTime().plus(amount.longValue(), unit(part)));
    } catch (DateTimeException invalid) {
      throw new RowErrors.Skip(invalid.getMessage());
    }
  }

  private static Timestamp checked(LocalDateTime time) {
    if (time.getYear() < 1 || time.getYear() > 9999) {
      throw new RowErrors.Skip("The year " + time.getYear() + " is out of range");
    }
    return Timestamp.valueOf(time);
  }

  public static Timestamp lastDay(Timestamp date) {
    if (date == null) {
      return null;
    }
    LocalDateTime time = date.toLocalDateTime();
    return Timestamp.valueOf(time.withDayOfMonth(time.toLocalDate().lengthOfMonth()));
  }

  public static Timestamp truncDate(Timestamp date, String part) {
    if (date == null || part == null) {
      return null;
    }
    ChronoUnit unit = unit(part);
    LocalDateTime time = date.toLocalDateTime();
    if (unit == ChronoUnit.YEARS || unit == ChronoUnit.MONTHS) {
      time = unit == ChronoUnit.YEARS ? time.withDayOfYear(1) : time.withDayOfMonth(1);
      unit = ChronoUnit.DAYS;
    }
    return Timestamp.valueOf(time.truncatedTo(unit));
  }

  public static Timestamp roundDate(Timestamp date, String part) {
    Timestamp down = truncDate(date, part);
    if (down == null) {
      return null;
    }
    LocalDateTime time = date.toLocalDateTime();
    boolean up;
    if (unit(part) == ChronoUnit.YEARS) {
      up = time.getMonthValue() > 6;
    } else if (unit(part) == ChronoUnit.MONTHS) {
      up = time.getDayOfMonth() > 15;
    } else {
      up = dateDiff(date, down, part).doubleValue() >= 0.5;
    }
    return up ? addToDate(down, part, Long.valueOf(1L)) : down;
  }

  public static Number dateCompare(Timestamp first, Timestamp second) {
    return first == null || second == null
        ? null
        : Long.valueOf((long) Integer.signum(first.compareTo(second)));
  }

  /** A fraction of a month counts in days of a 31-day month. */
  public static Number dateDiff(Timestamp first, Timestamp second, String part) {
    if (first == null || second == null || part == null) {
      return null;
    }
    ChronoUnit unit = unit(part);
    LocalDateTime to = first.toLocalDateTime();
    LocalDateTime from = second.toLocalDateTime();
    if (unit != ChronoUnit.YEARS && unit != ChronoUnit.MONTHS) {
      return Double.valueOf(seconds(Duration.between(from, to)) / seconds(unit.getDuration()));
    }
    double months = months(to) - months(from);
    return Double.valueOf(unit == ChronoUnit.YEARS ? months / 12 : months);
  }

  private static double seconds(Duration duration) {
    return duration.getSeconds() + duration.getNano() / 1e9;
  }

  private static double months(LocalDateTime time) {
    double days = time.getDayOfMonth() + time.toLocalTime().toSecondOfDay() / 86400.0;
    return (time.getYear() - 2000) * 12.0 + time.getMonthValue() + days / 31;
  }
}
