package dev.etl2hop.runtime.powercenter;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

/** The groups of an Aggregator. */
public final class RowGroups {
  /** A group's last row, and an accumulator for each aggregate function. */
  public static final class Group {
    public Object lastRow;
    public final Accumulator[] totals;

    public Group(int functions) {
      totals = new Accumulator[functions];
      for (int i = 0; i < functions; i++) {
        totals[i] = new Accumulator();
      }
    }
  }

  private final Map<Object, Object> byKey = new TreeMap<Object, Object>(PortOrder.ascending());
  private final Map<Object, Object> byArrival = new LinkedHashMap<Object, Object>();
  private final int functions;
  private final boolean sortedInput;

  /** Groups come out in the order of their keys, or of their arrival when the input is sorted. */
  public RowGroups(int functions, boolean sortedInput) {
    this.functions = functions;
    this.sortedInput = sortedInput;
  }

  public Group add(Object[] key, Object row) {
    Group group = (Group) byKey.get(key);
    if (group == null) {
      group = new Group(functions);
      byKey.put(key, group);
      byArrival.put(group, group);
    }
    group.lastRow = row;
    return group;
  }

  public Group[] all() {
    return (Group[]) (sortedInput ? byArrival : byKey).values().toArray(new Group[0]);
  }
}
