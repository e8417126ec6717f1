package dev.etl2hop.runtime.web;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.util.ArrayList;
import java.util.Date;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the parameters of a request to a job's REST service. */
public final class RestValues {
  private RestValues() {}

  /** The values of each name in a query or a form. */
  @SuppressWarnings("unchecked")
  public static Map<String, List<String>> pairs(String encoded) {
    Map<String, List<String>> pairs = new LinkedHashMap<String, List<String>>();
    for (String pair : encoded.split("&", -1)) {
      if (!pair.isEmpty()) {
        String[] halves = pair.split("=", 2);
        String name = decoded(halves[0]);
        pairs.putIfAbsent(name, new ArrayList<String>());
        ((List<String>) pairs.get(name)).add(halves.length == 1 ? "" : decoded(halves[1]));
      }
    }
    return pairs;
  }

  /** A percent sign that starts no escape stays. */
  public static String decoded(String text) {
    return URLDecoder.decode(text.replaceAll("%(?!\\p{XDigit}{2})", "%25"), StandardCharsets.UTF_8);
  }

  /** An empty parameter is no number. */
  public static String orNull(String text) {
    return text == null || text.isEmpty() ? null : text;
  }

  /** Talend tries the pattern, then Java's loose reading, and takes today for a required date. */
  @SuppressWarnings("deprecation")
  public static Date date(String text, String pattern, boolean nullable) {
    Date date =
        text == null || pattern == null
            ? null
            : new SimpleDateFormat(pattern).parse(text, new ParsePosition(0));
    try {
      return date == null ? new Date(text) : date;
    } catch (IllegalArgumentException noDate) {
      return nullable ? null : new Date();
    }
  }
}
