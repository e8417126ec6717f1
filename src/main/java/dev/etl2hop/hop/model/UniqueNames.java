package dev.etl2hop.hop.model;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** Hands out names that differ even when case is ignored, which is how Hop compares them. */
public final class UniqueNames {
  private final Set<String> taken = new HashSet<>();

  /** The wanted name, or else that name with the first free number. */
  public String claim(String wanted) {
    String name = wanted;
    for (int number = 2; !taken.add(name.toLowerCase(Locale.ROOT)); number++) {
      name = wanted + "_" + number;
    }
    return name;
  }
}
