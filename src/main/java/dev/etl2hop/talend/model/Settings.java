package dev.etl2hop.talend.model;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The settings of a job, component or link, or one row of a table among them. Values are as typed
 * in Talend, so most are Java expressions. A setting that is absent takes its default.
 */
public record Settings(
    Map<String, String> values, Map<String, List<Settings>> tables, Set<String> encrypted) {
  public static final Settings NONE = new Settings(Map.of(), Map.of());

  public Settings(Map<String, String> values, Map<String, List<Settings>> tables) {
    this(values, tables, Set.of());
  }

  /** Whether Talend encrypted the value. Its text is then empty, and the user has to fill it in. */
  public boolean isEncrypted(String name) {
    return encrypted.contains(name);
  }

  /** Empty when absent. */
  public String text(String name) {
    return values.getOrDefault(name, "");
  }

  /** The fallback stands in for a blank value too. */
  public String text(String name, String fallback) {
    return text(name).isBlank() ? fallback : text(name);
  }

  public boolean flag(String name) {
    return flag(name, false);
  }

  public boolean flag(String name, boolean fallback) {
    return text(name).isEmpty() ? fallback : text(name).equals("true");
  }

  public List<Settings> table(String name) {
    return tables.getOrDefault(name, List.of());
  }

  /** Every value, those in tables included, in no stated order. */
  public Stream<String> allValues() {
    return Stream.concat(
        values.values().stream(),
        tables.values().stream().flatMap(List::stream).flatMap(Settings::allValues));
  }
}
