package dev.etl2hop.runtime.routines;

import java.text.DecimalFormatSymbols;
import java.text.FieldPosition;
import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.util.Calendar;
import java.util.Date;
import java.util.Locale;

/**
 * A quicker SimpleDateFormat for patterns made of fixed-width numbers and separators.
 *
 * <p>Talend reads {@code yyyy-MM-dd} and {@code yyyy-MM-dd HH:mm:ss} by position alone: any
 * separator will do, and whatever follows is ignored.
 */
public final class DigitDateFormat {
  static final String LETTERS = "yMdHmsS";
  static final int[] WIDTHS = {4, 2, 2, 2, 2, 2, 3};
  static final int[] FIELDS = {
    Calendar.YEAR,
    Calendar.MONTH,
    Calendar.DAY_OF_MONTH,
    Calendar.HOUR_OF_DAY,
    Calendar.MINUTE,
    Calendar.SECOND,
    Calendar.MILLISECOND
  };

  private DigitDateFormat() {}

  /** A plain SimpleDateFormat for any other pattern. */
  public static SimpleDateFormat of(String pattern, Locale locale) {
    if (takes(pattern, locale)) {
      return new Digits(pattern, locale);
    }
    return new SimpleDateFormat(pattern, locale);
  }

  private static boolean takes(String pattern, Locale locale) {
    if (isPositional(pattern)) {
      return true;
    }
    String rest = pattern;
    for (int i = 0; i < WIDTHS.length; i++) {
      rest = rest.replaceFirst(LETTERS.charAt(i) + "{" + WIDTHS[i] + "}", "-");
    }
    return rest.matches("[-/.:_ ]+")
        && pattern.contains("yyyy")
        && Calendar.getInstance(locale).getCalendarType().equals("gregory")
        && DecimalFormatSymbols.getInstance(locale).getZeroDigit() == '0';
  }

  static boolean isPositional(String pattern) {
    return pattern.equals("yyyy-MM-dd") || pattern.equals("yyyy-MM-dd HH:mm:ss");
  }

  static final class Digits extends SimpleDateFormat {
    private static final long serialVersionUID = 1L;
    private final String layout;
    private final boolean positional;
    private final int[] starts = new int[FIELDS.length];

    Digits(String pattern, Locale locale) {
      super(pattern, locale);
      layout = pattern;
      positional = isPositional(pattern);
      for (int i = 0; i < starts.length; i++) {
        starts[i] = pattern.indexOf(LETTERS.charAt(i));
      }
    }

    @Override
    public StringBuffer format(Date date, StringBuffer target, FieldPosition position) {
      calendar.setTime(date);
      if (calendar.get(Calendar.YEAR) > 9999) {
        return super.format(date, target, position);
      }
      char[] text = layout.toCharArray();
      for (int i = 0; i < starts.length; i++) {
        if (starts[i] >= 0) {
          int value = calendar.get(FIELDS[i]) + (FIELDS[i] == Calendar.MONTH ? 1 : 0);
          for (int at = starts[i] + WIDTHS[i] - 1; at >= starts[i]; at--) {
            text[at] = (char) ('0' + value % 10);
            value /= 10;
          }
        }
      }
      return target.append(text);
    }

    @Override
    public Date parse(String text, ParsePosition position) {
      if (positional) {
        return read(text, position);
      }
      if (position.getIndex() == 0 && isLenient() && fitsLayout(text)) {
        return read(text, position);
      }
      return super.parse(text, position);
    }

    private boolean fitsLayout(String text) {
      if (text.length() != layout.length()) {
        return false;
      }
      for (int i = 0; i < text.length(); i++) {
        char expected = layout.charAt(i);
        char found = text.charAt(i);
        boolean isNumber = expected != '_' && expected >= 'A';
        if (isNumber ? (found < '0' || found > '9') : found != expected) {
          return false;
        }
      }
      return true;
    }

    private Date read(String text, ParsePosition position) {
      int start = 0;
      try {
        calendar.clear();
        for (int i = 0; i < starts.length; i++) {
          if (starts[i] >= 0) {
            start = starts[i];
            int value = Integer.parseInt(text, start, start + WIDTHS[i], 10);
            calendar.set(FIELDS[i], FIELDS[i] == Calendar.MONTH ? value - 1 : value);
          }
        }
        // The position moves first, so a day that a strict calendar refuses is null, as in Talend.
        position.setIndex(text.length());
        return calendar.getTime();
      } catch (RuntimeException unreadable) {
        position.setErrorIndex(start);
        return null;
      }
    }
  }
}
