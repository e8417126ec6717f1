package dev.etl2hop.hop.project;

import com.google.common.base.Ascii;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The environment files of a project: one of settings and one of secrets for each environment. */
public final class Environments {
  public static final String DEFAULT = "Default";
  private static final Pattern UNSAFE = Pattern.compile("[^\\p{L}\\p{N}_]");
  private static final int LONGEST = 60;

  private final NavigableMap<String, Variable> everywhere = new TreeMap<>();
  private final NavigableMap<String, Map<String, Variable>> own =
      new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  record Entry(String name, String value, String description) {}

  record Content(List<Entry> variables) {}

  /** Of two with one name the first counts, unless only the other is meant for an environment. */
  public Environments(List<Variable> variables) {
    for (Variable variable : variables) {
      variable
          .environment()
          .map(environment -> own.computeIfAbsent(name(environment), key -> new HashMap<>()))
          .orElse(everywhere)
          .putIfAbsent(variable.name(), variable);
    }
    own.putIfAbsent(DEFAULT, Map.of());
  }

  /** It has no dash, so that the files of one environment never match another's name-*.json. */
  public static String name(String context) {
    String safe = UNSAFE.matcher(context).replaceAll("_");
    return safe.isEmpty() ? DEFAULT : Ascii.truncate(safe, LONGEST, "");
  }

  public List<String> names() {
    return List.copyOf(own.keySet());
  }

  /** In the order of their names. */
  public Collection<Variable> variablesOf(String environment) {
    NavigableMap<String, Variable> byName = new TreeMap<>(everywhere);
    byName.putAll(own.getOrDefault(environment, Map.of()));
    return byName.values();
  }

  List<ProjectFile> files() {
    List<ProjectFile> files = new ArrayList<>();
    for (String environment : names()) {
      files.add(file(environment, "-config.json", false));
      files.add(file(environment, "-secrets.json", true));
    }
    return files;
  }

  private ProjectFile file(String environment, String suffix, boolean secret) {
    return ProjectFile.streamed(
        "environments/" + environment + suffix,
        secret ? ProjectFile.Access.OWNER_ONLY : ProjectFile.Access.PLAIN,
        output -> {
          List<Entry> entries =
              variablesOf(environment).stream()
                  .filter(variable -> variable.secret() == secret)
                  .map(each -> new Entry(each.name(), each.value(), each.description()))
                  .toList();
          Json.pretty(new Content(entries), output);
        });
  }
}
