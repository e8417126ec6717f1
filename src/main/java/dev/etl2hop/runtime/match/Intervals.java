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
  private final List<Object[]> intervals = new ArrayList<Object[]>();
  private final boolean withMinimum;
  private final boolean withMaximum;

  public Intervals(boolean withMinimum, boolean withMaximum) {
    this.withMinimum = withMinimum;
    this.withMaximum = withMaximum;
  }

  /** A null bound is open, but an interval needs one of the two. */
  public void add(Object minimum, Object maximum, Object row) {
    intervals.add(new Object[] {minimum, maximum, row});
  }

  /** Talend takes two boxed lower bounds for equal only when they are one object. */
  public void sort(boolean boxed) {
    Collections.sort(intervals, new ByBounds(boxed));
  }

  /** The row of the interval that holds the value, or null. */
  public Object find(Object value) {
    if (intervals.isEmpty()) {
      throw new IllegalStateException("The lookup has no intervals");
    }
    int low = 0;
    int high = intervals.size() - 1;
    while (value != null) {
      int middle = (low + high) / 2;
      Object[] interval = (Object[]) intervals.get(middle);
      int above = interval[0] == null ? 1 : Ordering.nullsFirst(value, interval[0]);
      int below = interval[1] == null ? 1 : Ordering.nullsFirst(interval[1], value);
      if ((interval[0] != null || interval[1] != null)
          && above >= (withMinimum ? 0 : 1)
          && below >= (withMaximum ? 0 : 1)) {
        return interval[2];
      } else if (low > high) {
        break;
      } else if (interval[0] != null && above > 0) {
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
      Object[] one = (Object[]) first;
      Object[] other = (Object[]) second;
      int order = Ordering.nullsFirst(one[0], other[0]);
      return order != 0 || (boxed && one[0] != other[0])
          ? order
          : Ordering.nullsFirst(one[1], other[1]);
    }
  }
}
