package dev.etl2hop.runtime.database;

import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.Map;

/** The value of a dynamic column: a map from the names of the real columns to their values. */
public final class DynamicColumns {
  private DynamicColumns() {}

  /** Reads the columns from the first to the last, both counted from 1. */
  public static Object read(ResultSet result, int first, int last) throws SQLException {
    ResultSetMetaData layout = result.getMetaData();
    Map<String, Object> values = new LinkedHashMap<String, Object>();
    for (int column = first; column <= last; column++) {
      values.put(layout.getColumnLabel(column), result.getObject(column));
    }
    return values;
  }

  /** A text for each real column, with commas between them; a star in it stands for the name. */
  public static String each(Object columns, String pattern) {
    StringBuilder list = new StringBuilder();
    int star = pattern.indexOf('*');
    for (Object key : ((Map<?, ?>) columns).keySet()) {
      String name = (String) key;
      if (star > 0) {
        String quote = pattern.substring(star + 1, star + 2);
        name = name.replace(quote, quote + quote);
      }
      list.append(list.length() == 0 ? "" : ", ").append(pattern.replace("*", name));
    }
    return list.toString();
  }
}
