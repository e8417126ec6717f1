package dev.etl2hop.runtime.powercenter;

import java.util.Arrays;

/** One aggregate function's view of a group. All but COUNT are null when no value came. */
public final class Accumulator {
  private long count;
  private Object first;
  private Object last;
  private Object least;
  private Object greatest;
  private Number total;
  private double[] values = new double[0];

  /** Nulls are passed over. */
  public void add(Object value) {
    if (value != null) {
      first = count++ == 0 ? value : first;
      last = value;
      least = least == null || Operators.less(value, least) ? value : least;
      greatest = greatest == null || Operators.greater(value, greatest) ? value : greatest;
    }
  }

  public void addUp(Number value) {
    if (value != null) {
      total = count++ == 0 ? value : Operators.add(total, value);
    }
  }

  /** For the functions that need every value. */
  public void keep(Number value) {
    if (value != null) {
      if (count == values.length) {
        values = Arrays.copyOf(values, values.length * 2 + 4);
      }
      values[(int) count] = value.doubleValue();
      addUp(value);
    }
  }

  public Object count() {
    return Long.valueOf(count);
  }

  public Object first() {
    return first;
  }

  public Object last() {
    return last;
  }

  public Object min() {
    return least;
  }

  public Object max() {
    return greatest;
  }

  public Object sum() {
    return total;
  }

  public Object avg() {
    return Operators.divide(total, Long.valueOf(count));
  }

  public Object median() {
    int size = (int) count;
    Arrays.sort(values, 0, size);
    return size == 0 ? null : Double.valueOf((values[(size - 1) / 2] + values[size / 2]) / 2);
  }

  public Object variance() {
    if (count == 0) {
      return null;
    }
    double mean = total.doubleValue() / count;
    double squares = 0;
    for (int i = 0; i < (int) count; i++) {
      squares += (values[i] - mean) * (values[i] - mean);
    }
    return Double.valueOf(count == 1 ? 0.0 : squares / (count - 1));
  }

  public Object stddev() {
    return NumberFunctions.sqrt((Number) variance());
  }
}
