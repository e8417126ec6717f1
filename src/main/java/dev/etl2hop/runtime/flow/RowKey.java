package dev.etl2hop.runtime.flow;

import java.util.Arrays;

/** The values of some columns as a key of a hash table. Null equals null. */
public final class RowKey {
  private final Object[] values;

  public RowKey(Object[] values) {
    this.values = values;
  }

  public Object get(int index) {
    return values[index];
  }

  /** Talend's formula, so that groups come out of a hash table in Talend's order. */
  @Override
  public int hashCode() {
    return Arrays.deepHashCode(values);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof RowKey && Arrays.deepEquals(values, ((RowKey) other).values);
  }
}
