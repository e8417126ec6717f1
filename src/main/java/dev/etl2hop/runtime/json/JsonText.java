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
    return print(new StringBuilder(), row, true).toString();
  }

  /** Takes maps, lists, texts, numbers, booleans and null. */
  public static String of(Object value) {
    return print(new StringBuilder(), value, false).toString();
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

  private static StringBuilder print(StringBuilder text, Object value, boolean file) {
    String separator = "";
    if (value instanceof String) {
      return quote(text, (String) value, file);
    } else if (value instanceof Map) {
      text.append('{');
      for (Object each : ((Map<?, ?>) value).entrySet()) {
        Map.Entry<?, ?> entry = (Map.Entry<?, ?>) each;
        quote(text.append(separator), String.valueOf(entry.getKey()), file).append(':');
        print(text, entry.getValue(), file);
        separator = ",";
      }
      return text.append('}');
    } else if (value instanceof List) {
      text.append('[');
      for (Object each : (List<?>) value) {
        print(text.append(separator), each, file);
        separator = ",";
      }
      return text.append(']');
    } else if (value instanceof Double || value instanceof Float) {
      String number =
          Double.isFinite(((Number) value).doubleValue()) ? NumberText.of(value) : "null";
      return text.append(number, 0, number.length() - (!file && number.endsWith(".0") ? 2 : 0));
    }
    return text.append(String.valueOf(value));
  }

  private static StringBuilder quote(StringBuilder text, String value, boolean file) {
    text.append('"');
    if (isPlain(value)) {
      text.append(value);
    } else if (file) {
      text.append(JSONValue.escape(value));
    } else {
      char[] quoted =
          com.fasterxml.jackson.core.io.JsonStringEncoder.getInstance().quoteAsString(value);
      text.append(new String(quoted).replace("</", "<\\/"));
    }
    return text.append('"');
  }

  private static boolean isPlain(String value) {
    for (int index = 0; index < value.length(); index++) {
      char each = value.charAt(index);
      if (each < ' ' || each > '~' || each == '"' || each == '\\' || each == '/') {
        return false;
      }
    }
    return true;
  }
}
