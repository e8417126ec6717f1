package dev.etl2hop.runtime.match;

import dev.etl2hop.runtime.rows.Ordering;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * The lookup of tIntervalMatch. Talend bisects by the lower bounds, so that it can miss an interval
 * that overlaps another; this does the same.
 */
public final class Intervals {
  private final List<Interval> intervals = new ArrayList<Interval>();
  private final boolean withMinimum;
  private final boolean withMaximum;

  public Intervals(boolean withMinimum, boolean withMaximum) {
    this.withMinimum = withMinimum;
    this.withMaximum = withMaximum;
  }

  /** A null bound is open, but an interval needs one of the two. */
  public void add(Object minimum, Object maximum, Object row) {
    intervals.add(new Interval(minimum, maximum, row));
  }

  /** Talend takes two boxed lower bounds for equal only when they are one object. */
  public void sort(boolean boxed) {
    Collections.sort(intervals, new ByBounds(boxed));
  }

  /** The row of the interval that holds the value, or null. */
  public Object find(Object value) {
    if (intervals.isEmpty()) {
      throw new IllegalStateException("The lookup has no intervals");
    } else if (value == null) {
      return null;
    }
    int low = 0;
    int high = intervals.size() - 1;
    while (true) {
      int middle = (low + high) / 2;
      Interval interval = (Interval) intervals.get(middle);
      int above = interval.minimum == null ? 1 : Ordering.nullsFirst(value, interval.minimum);
      int below = interval.maximum == null ? 1 : Ordering.nullsFirst(interval.maximum, value);
      if ((interval.minimum != null || interval.maximum != null)
          && above >= (withMinimum ? 0 : 1)
          && below >= (withMaximum ? 0 : 1)) {
        return interval.row;
      } else if (low > high) {
        break;
      } else if (interval.minimum != null && above > 0) {
        low = middle + 1;
      } else {
        high = middle - 1;
      }
    }
    return null;
  }

  static final class ByBounds implements Comparator<Object> {
    private final boolean boxed;

    ByBounds(boolean boxed) {
      this.boxed = boxed;
    }

    @Override
    public int compare(Object first, Object second) {
      Interval one = (Interval) first;
      Interval other = (Interval) second;
      int order = Ordering.nullsFirst(one.minimum, other.minimum);
      return order != 0 || (boxed && one.minimum != other.minimum)
          ? order
          : Ordering.nullsFirst(one.maximum, other.maximum);
    }
  }

  static final class Interval {
    final Object minimum;
    final Object maximum;
    final Object row;

    Interval(Object minimum, Object maximum, Object row) {
      this.minimum = minimum;
      this.maximum = maximum;
      this.row = row;
    }
  }
}
