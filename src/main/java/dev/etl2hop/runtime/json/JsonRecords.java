package dev.etl2hop.runtime.json;

import dev.etl2hop.runtime.routines.NumberText;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import net.minidev.json.JSONArray;
import net.minidev.json.JSONObject;
import net.minidev.json.JSONValue;

/** The records of a JSON text by JsonPath, and the values in each. */
public final class JsonRecords {
  /** Whether a query that starts with $ starts from the record, and not from the whole text. */
  public boolean loopIsRoot = true;

  /** What the last query found; null for nothing. */
  public String text;

  private final Map<String, JsonQuery> queries = new HashMap<String, JsonQuery>();
  private Map<String, List<Object>> columns;
  private List<?> records;
  private Object root;
  private Object record;
  private int size;
  private int position = -1;

  public void open(String json, String loop) throws Exception {
    parse(json);
    Object found = query(loop).read(root);
    records = found instanceof List ? (List<?>) found : (List<?>) Collections.singletonList(found);
    size = records.size();
  }

  /** Without a loop each query gives a column, and the nth record has the nth match of each. */
  public void openColumns(String json, String[] wanted) throws Exception {
    parse(json);
    columns = new HashMap<String, List<Object>>();
    for (String query : wanted) {
      JSONArray matches = new JSONArray();
      try {
        matches = query(query).matches(root);
      } catch (NoSuchElementException absent) {
        matches.clear();
      }
      columns.put(query, matches);
      size = Math.max(size, matches.size());
    }
  }

  public boolean next() {
    if (++position >= size) {
      return false;
    }
    record = columns == null ? printable(records.get(position)) : null;
    return true;
  }

  /** Whether the query finds a value that is not empty. */
  public boolean has(String query) {
    Object value = columns == null ? value(query) : columnValue((List<?>) columns.get(query));
    text = value == null ? null : NumberText.of(value);
    return text != null && (columns != null || !text.isEmpty());
  }

  public String string(String query, String fallback) {
    has(query);
    return text == null ? fallback : text;
  }

  private void parse(String json) throws Exception {
    size = 0;
    position = -1;
    if (json.isEmpty()) {
      throw new IllegalArgumentException("json string can not be null or empty");
    }
    try {
      root =
          new net.minidev.json.parser.JSONParser(net.minidev.json.parser.JSONParser.MODE_PERMISSIVE)
              .parse(json, JSONValue.defaultReader.DEFAULT_ORDERED);
    } catch (net.minidev.json.parser.ParseException cause) {
      throw new IllegalArgumentException(cause);
    }
  }

  private Object value(String query) {
    return query(query).find(!loopIsRoot && query.startsWith("$") ? root : record);
  }

  /** These values pass through JavaScript in Talend, which prints 2.0 as 2. */
  private Object columnValue(List<?> matches) {
    Object value = position < matches.size() ? printable(matches.get(position)) : null;
    boolean whole =
        value instanceof Double && ((Double) value).doubleValue() == ((Double) value).longValue();
    return whole ? (Object) Long.valueOf(((Double) value).longValue()) : value;
  }

  private JsonQuery query(String query) {
    JsonQuery compiled = (JsonQuery) queries.get(query);
    if (compiled == null) {
      compiled = new JsonQuery(query);
      queries.put(query, compiled);
    }
    return compiled;
  }

  /** Talend copies what the loop finds into objects that print as JSON, with keys in hash order. */
  private static Object printable(Object value) {
    if (value instanceof Map) {
      JSONObject object = new JSONObject();
      for (Object key : ((Map<?, ?>) value).keySet()) {
        object.put((String) key, printable(((Map<?, ?>) value).get(key)));
      }
      return object;
    } else if (value instanceof List) {
      JSONArray array = new JSONArray();
      for (Object each : (List<?>) value) {
        array.add(printable(each));
      }
      return array;
    }
    return value;
  }
}
