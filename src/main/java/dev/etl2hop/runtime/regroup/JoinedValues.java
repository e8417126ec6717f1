package dev.etl2hop.runtime.regroup;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The values of a denormalised column in one group. A null joins as "null". */
public final class JoinedValues {
  private final Set<Object> seen = new HashSet<Object>();
  private final List<Object> values = new ArrayList<Object>();
  private final StringBuilder joined = new StringBuilder();
  private final boolean merges;
  private final boolean sorted;
  private boolean started;

  /** Merging sorted rows, Talend puts no delimiter behind an empty first value. */
  public JoinedValues(boolean merges, boolean sorted) {
    this.merges = merges;
    this.sorted = sorted;
  }

  public void add(Object value, String text, String delimiter) {
    if (!merges || seen.add(value)) {
      if ((merges && sorted) ? joined.length() > 0 : started) {
        joined.append(delimiter);
      }
      joined.append(text);
      started = true;
    }
  }

  /** For a column that becomes a List. */
  public void collect(Object value) {
    if (!merges || seen.add(value)) {
      values.add(value);
    }
  }

  public List<Object> list() {
    return values;
  }

  /** Gives the text so far and forgets it. */
  public String take() {
    String text = joined.toString();
    joined.setLength(0);
    seen.clear();
    return text;
  }
}
