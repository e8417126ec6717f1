package dev.etl2hop.report;

/** A table, file or service that a job reads or writes, by its name in Hop text. */
public record DataAccess(Direction direction, Kind kind, String name) {
  /** Which way the data goes. */
  public enum Direction {
    READS,
    WRITES
  }

  /** What holds the data. */
  public enum Kind {
    FILE,
    TABLE,
    SERVICE
  }
}
