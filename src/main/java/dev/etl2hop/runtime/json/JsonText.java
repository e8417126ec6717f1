package dev.etl2hop.runtime.json;

import dev.etl2hop.runtime.routines.NumberText;
import dev.etl2hop.runtime.text.TextSource;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import net.minidev.json.JSONValue;

/** JSON as Talend prints it. */
public final class JsonText {
  private JsonText() {}

  /** A row of a file, in which a slash is escaped and a value of an unknown class is not quoted. */
  public static String row(Map<String, Object> row) {
    return print(row, true);
  }

  /** Takes maps, lists, texts, numbers, booleans and null. */
  public static String of(Object value) {
    return print(value, false);
  }

  /** A second value of a key makes an array of both. */
  @SuppressWarnings("unchecked")
  public static void accumulate(Map<String, Object> object, String key, Object value) {
    if (!object.containsKey(key)) {
      object.put(key, value);
      return;
    } else if (!(object.get(key) instanceof List)) {
      object.put(key, new ArrayList<Object>(Collections.singletonList(object.get(key))));
    }
    ((List<Object>) object.get(key)).add(value);
  }

  /** The text of a file or stream, without a byte order mark. */
  public static String read(InputStream bytes, String encoding) throws IOException {
    try {
      StringWriter text = new StringWriter();
      TextSource.reader(bytes, encoding).transferTo(text);
      return text.toString();
    } finally {
      bytes.close();
    }
  }

  private static String print(Object value, boolean file) {
    List<String> parts = new ArrayList<String>();
    if (value instanceof Map) {
      for (Object key : ((Map<?, ?>) value).keySet()) {
        parts.add(
            print(String.valueOf(key), file) + ":" + print(((Map<?, ?>) value).get(key), file));
      }
      return "{" + String.join(",", parts) + "}";
    } else if (value instanceof List) {
      for (Object each : (List<?>) value) {
        parts.add(print(each, file));
      }
      return "[" + String.join(",", parts) + "]";
    } else if (value instanceof String && file) {
      return "\"" + JSONValue.escape((String) value) + "\"";
    } else if (value instanceof String) {
      char[] quoted =
          com.fasterxml.jackson.core.io.JsonStringEncoder.getInstance()
              .quoteAsString((String) value);
      return "\"" + new String(quoted).replace("</", "<\\/") + "\"";
    } else if (value instanceof Double || value instanceof Float) {
      String number =
          Double.isFinite(((Number) value).doubleValue()) ? NumberText.of(value) : "null";
      return file ? number : number.replaceFirst("\\.0$", "");
    }
    return String.valueOf(value);
  }
}
