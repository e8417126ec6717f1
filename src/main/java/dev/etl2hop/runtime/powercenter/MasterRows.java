package dev.etl2hop.runtime.powercenter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** A Joiner's master rows by their keys. A key that holds a null joins nothing. */
public final class MasterRows {
  private final Map<Object, List<Object>> byKey =
      new TreeMap<Object, List<Object>>(PortOrder.ascending());
  private final List<Object> rows = new ArrayList<Object>();
  private final Set<Object> joined =
      Collections.newSetFromMap(new IdentityHashMap<Object, Boolean>());

  @SuppressWarnings("unchecked")
  public void add(Object[] key, Object row) {
    rows.add(row);
    if (!Arrays.asList(key).contains(null)) {
      byKey.putIfAbsent(key, new ArrayList<Object>(1));
      ((List<Object>) byKey.get(key)).add(row);
    }
  }

  public Object[] matching(Object[] key) {
    List<?> found = (List<?>) byKey.get(key);
    if (found == null) {
      return new Object[0];
    }
    joined.addAll(found);
    return found.toArray();
  }

  public Object[] unmatched() {
    List<Object> left = new ArrayList<Object>(rows);
    left.removeAll(joined);
    return left.toArray();
  }
}
