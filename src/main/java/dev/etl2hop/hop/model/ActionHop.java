package dev.etl2hop.hop.model;

import java.util.Locale;

/** A hop of a workflow. */
public record ActionHop(String from, String to, When when) {
  /** The result of the first action that makes the second run. */
  public enum When {
    ALWAYS,
    SUCCESS,
    FAILURE;

    String label() {
      return this == ALWAYS ? "" : name().toLowerCase(Locale.ROOT);
    }
  }
}
