package dev.etl2hop.runtime.powercenter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The rows of a Lookup. Each starts with the columns of its conditions, in their order. */
public final class LookupCache {
  private final Map<Object, List<Object>> byKey =
      new TreeMap<Object, List<Object>>(PortOrder.ascending());
  private final String[] operators;
  private final String policy;
  private int equalities;

  /**
   * Makes an empty cache.
   *
   * @param operators those of the conditions, equalities first, joined by spaces
   * @param policy for several matches: any, first, last or error
   */
  public LookupCache(String operators, String policy) {
    this.operators = operators.split(" ", -1);
    this.policy = policy;
    while (equalities < this.operators.length && this.operators[equalities].equals("=")) {
      equalities++;
    }
  }

  @SuppressWarnings("unchecked")
  public void add(Object[] row) {
    Object[] key = Arrays.copyOf(row, equalities);
    byKey.putIfAbsent(key, new ArrayList<Object>(1));
    ((List<Object>) byKey.get(key)).add(row);
  }

  /** Puts the rows in the order of the ORDER BY that PowerCenter adds to its query. */
  @SuppressWarnings("unchecked")
  public void order() {
    for (Object rows : byKey.values()) {
      ((List<Object>) rows).sort(PortOrder.ascending());
    }
  }

  public Object[] matches(Object[] inputs) {
    List<Object> matches = new ArrayList<Object>();
    List<?> candidates = (List<?>) byKey.get(Arrays.copyOf(inputs, equalities));
    for (int i = 0; candidates != null && i < candidates.size(); i++) {
      if (meets((Object[]) candidates.get(i), inputs)) {
        matches.add(candidates.get(i));
        if (policy.equals("any") || policy.equals("first")) {
          break;
        }
      }
    }
    return matches.toArray();
  }

  /** Null when there is no row to use. */
  public Object[] find(Object[] inputs) {
    Object[] matches = matches(inputs);
    if (matches.length == 0 || (matches.length > 1 && policy.equals("error"))) {
      return null;
    }
    return (Object[]) matches[matches.length - 1];
  }

  public static Object column(Object[] row, int index) {
    return row == null ? null : row[index];
  }

  private boolean meets(Object[] row, Object[] inputs) {
    for (int i = equalities; i < operators.length; i++) {
      int order = Operators.compare(row[i], inputs[i]);
      if (!operators[i].contains(order < 0 ? "<" : order > 0 ? ">" : "=")) {
        return false;
      }
    }
    return true;
  }
}
