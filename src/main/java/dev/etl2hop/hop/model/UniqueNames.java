package dev.etl2hop.hop.model;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** Hands out names that differ even when case is ignored, which is how Hop compares them. */
public final class UniqueNames {
  /** For each name that is taken, the last number that was tried after it. */
  private final Map<String, Integer> taken = new HashMap<>();

  /** The wanted name, or else that name with the first free number. */
  public String claim(String wanted) {
    String name = wanted;
    while (taken.putIfAbsent(name.toLowerCase(Locale.ROOT), 1) != null) {
      name = wanted + "_" + taken.merge(wanted.toLowerCase(Locale.ROOT), 1, Integer::sum);
    }
    return name;
  }
}
