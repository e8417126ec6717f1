package dev.etl2hop.runtime.rows;

/** Comparisons as tSortRow makes them. */
public final class Ordering {
  private Ordering() {}

  /** Null comes first. */
  @SuppressWarnings("unchecked")
  public static int nullsFirst(Object one, Object other) {
    if (one == null || other == null) {
      return one == other ? 0 : one == null ? -1 : 1;
    }
    return ((Comparable<Object>) one).compareTo(other);
  }
}
