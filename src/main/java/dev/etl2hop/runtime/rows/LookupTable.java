package dev.etl2hop.runtime.rows;

import dev.etl2hop.runtime.flow.RowKey;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The rows of a lookup by their key, each key's in the order that they came. */
public final class LookupTable {
  private final Map<RowKey, List<Object>> rows = new HashMap<RowKey, List<Object>>();
  private final boolean keepsAll;
  private final boolean keepsFirst;

  /** The mode is Talend's: a unique match keeps the last row of a key. */
  public LookupTable(String mode) {
    keepsAll = mode.startsWith("ALL");
    keepsFirst = mode.equals("FIRST_MATCH");
  }

  @SuppressWarnings("unchecked")
  public void add(Object[] key, Object row) {
    RowKey rowKey = new RowKey(key);
    List<Object> matches = (List<Object>) rows.get(rowKey);
    if (matches == null) {
      matches = new ArrayList<Object>(1);
      rows.put(rowKey, matches);
    }
    if (matches.isEmpty() || keepsAll) {
      matches.add(row);
    } else if (!keepsFirst) {
      matches.set(0, row);
    }
  }

  /** Without a match, one null: a main row always goes on at least once. */
  @SuppressWarnings("unchecked")
  public List<Object> matches(Object[] key) {
    List<Object> matches = key == null ? null : (List<Object>) rows.get(new RowKey(key));
    return matches == null ? (List<Object>) Collections.singletonList((Object) null) : matches;
  }

  /** Null without a match. */
  public Object match(Object[] key) {
    return matches(key).get(0);
  }

  /** Remembers another table's matches for a key. */
  public void keep(Object[] key, LookupTable other) {
    if (other.match(key) != null) {
      rows.put(new RowKey(key), other.matches(key));
    }
  }
}
