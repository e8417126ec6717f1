package dev.etl2hop.report;

import java.util.Collection;
import java.util.Comparator;

/** How far a component or a job was converted, from best to worst. */
public enum Status {
  /** Runs, with the source tool's result. */
  AUTO,
  /** Runs; there is a named difference or a set-up step. */
  PARTIAL,
  /** Does not run until someone finishes it. */
  MANUAL,
  /** There is no converter, or the converter failed. */
  UNSUPPORTED,
  /** Jobs only: the job's file could not be read. */
  FAILED;

  public boolean runs() {
    return compareTo(PARTIAL) <= 0;
  }

  public static Status worstOf(Collection<Finding> findings) {
    return findings.stream().map(Finding::level).max(Comparator.naturalOrder()).orElse(AUTO);
  }
}
