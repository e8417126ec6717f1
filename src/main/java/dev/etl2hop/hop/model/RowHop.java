package dev.etl2hop.hop.model;

import java.util.List;

/**
 * A hop of a pipeline.
 *
 * @param tag the name by which Java classes at its ends know it
 * @param fields the layout of the rows that it carries
 */
public record RowHop(String from, String to, Kind kind, String tag, List<Field> fields) {
  /** How the ends of a hop treat it. */
  public enum Kind {
    MAIN,
    /** The receiver reads it apart from its main input, as it does a lookup. */
    INFO,
    /** Carries the rows that the sender's error handling rejects. */
    ERROR
  }

  public static boolean differInLayout(List<RowHop> hops) {
    return hops.stream().map(RowHop::fields).distinct().count() > 1;
  }
}
