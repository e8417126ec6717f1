package dev.etl2hop.runtime.routines;

import java.text.DateFormat;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** The date formats that Talend's routines use, one set for each thread. */
public final class FastDateParser {
  private static final ThreadLocal<Map<String, DateFormat>> FORMATS = new ThreadLocal<>();

  private FastDateParser() {}

  public static DateFormat getInstance(String pattern) {
    return getInstance(pattern, null, true);
  }

  public static DateFormat getInstance(String pattern, boolean lenient) {
    return getInstance(pattern, null, lenient);
  }

  public static DateFormat getInstance(String pattern, Locale locale) {
    return getInstance(pattern, locale, true);
  }

  public static DateFormat getInstance(String pattern, Locale locale, boolean lenient) {
    Map<String, DateFormat> formats = (Map<String, DateFormat>) FORMATS.get();
    if (formats == null) {
      formats = new HashMap<>();
      FORMATS.set(formats);
    }
    String key = locale == null ? pattern : pattern + '\0' + locale;
    DateFormat format = (DateFormat) formats.get(key);
    if (format == null) {
      format =
          DigitDateFormat.of(
              pattern, locale == null ? Locale.getDefault(Locale.Category.FORMAT) : locale);
      formats.put(key, format);
    }
    format.setLenient(lenient);
    return format;
  }
}
