package dev.etl2hop.runtime.datamapper;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** The values that an aggregate function's loops have given. A missing element gives none. */
public final class MapAggregate {
  private final List<Object> values = new ArrayList<Object>();

  public void add(Object value) {
    if (value != null) {
      values.add(value);
    }
  }

  public Object count() {
    return Integer.valueOf(values.size());
  }

  public Object sum() {
    Object sum = BigDecimal.ZERO;
    for (Object value : values) {
      sum = MapValues.add(sum, value);
    }
    return sum;
  }

  public Object average() {
    return values.isEmpty() ? null : MapValues.divide(sum(), count());
  }

  public Object minimum() {
    return extreme(-1);
  }

  public Object maximum() {
    return extreme(1);
  }

  public Object join(String delimiter) {
    return MapText.join(delimiter, values.toArray());
  }

  public Object first() {
    for (Object value : values) {
      if (MapValues.hasValue(value)) {
        return value;
      }
    }
    return null;
  }

  private Object extreme(int sign) {
    Object best = null;
    for (Object value : values) {
      if (MapValues.hasValue(value)
          && (best == null || MapValues.compare(value, best) * sign > 0)) {
        best = value;
      }
    }
    return best;
  }
}
