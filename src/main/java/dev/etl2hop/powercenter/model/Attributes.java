package dev.etl2hop.powercenter.model;

import com.google.common.primitives.Longs;
import java.util.Collections;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Named settings. Letter case does not matter in names, and an absent one is empty. */
public record Attributes(NavigableMap<String, String> values) {
  /** Of two entries with one name, the later counts. */
  public static Attributes of(Stream<Map.Entry<String, String>> entries) {
    NavigableMap<String, String> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    entries.forEachOrdered(entry -> values.put(entry.getKey(), entry.getValue()));
    return new Attributes(Collections.unmodifiableNavigableMap(values));
  }

  /** With its blanks, as a delimiter needs. */
  public String raw(String name) {
    return values.getOrDefault(name, "");
  }

  public String text(String name) {
    return raw(name).strip();
  }

  public String text(String name, String otherwise) {
    return text(name).isEmpty() ? otherwise : text(name);
  }

  public boolean has(String name) {
    return !text(name).isEmpty();
  }

  public boolean isOn(String name) {
    return text(name).equalsIgnoreCase("YES");
  }

  public boolean isOff(String name) {
    return text(name).equalsIgnoreCase("NO");
  }

  public long number(String name, long otherwise) {
    return Optional.ofNullable(Longs.tryParse(text(name))).orElse(otherwise);
  }

  public int count(String name) {
    return (int) Math.min(number(name, 0), Integer.MAX_VALUE);
  }
}
