package dev.etl2hop.hop.project;

import com.google.common.base.Ascii;
import com.google.common.io.ByteSource;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The environment files of a project: one of settings and one of secrets for each environment. */
public final class Environments {
  public static final String DEFAULT = "Default";
  private static final Pattern UNSAFE = Pattern.compile("[^\\p{L}\\p{N}_]");
  private static final int LONGEST = 60;

  private final List<Variable> variables;
  private final SortedSet<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

  record Entry(String name, String value, String description) {}

  record Content(List<Entry> variables) {}

  Environments(List<Variable> variables) {
    this.variables = variables;
    variables.forEach(
        variable -> variable.environment().map(Environments::name).ifPresent(names::add));
    names.add(DEFAULT);
  }

  /** It has no dash, so that the files of one environment never match another's name-*.json. */
  public static String name(String context) {
    String safe = UNSAFE.matcher(context).replaceAll("_");
    return safe.isEmpty() ? DEFAULT : Ascii.truncate(safe, LONGEST, "");
  }

  List<String> names() {
    return List.copyOf(names);
  }

  List<ProjectFile> files() {
    List<ProjectFile> files = new ArrayList<>();
    for (String environment : names) {
      Collection<Variable> own = variablesOf(environment);
      String stem = "environments/" + environment;
      files.add(ProjectFile.of(stem + "-config.json", json(own, false)));
      files.add(
          new ProjectFile(
              stem + "-secrets.json",
              ByteSource.wrap(json(own, true)),
              ProjectFile.Access.OWNER_ONLY));
    }
    return files;
  }

  /** Of two with one name the first counts, unless only the other is meant for this environment. */
  private Collection<Variable> variablesOf(String environment) {
    SortedMap<String, Variable> byName = new TreeMap<>();
    variables.stream()
        .filter(
            v -> v.environment().filter(own -> name(own).equalsIgnoreCase(environment)).isPresent())
        .forEach(variable -> byName.putIfAbsent(variable.name(), variable));
    variables.stream()
        .filter(variable -> variable.environment().isEmpty())
        .forEach(variable -> byName.putIfAbsent(variable.name(), variable));
    return byName.values();
  }

  private static byte[] json(Collection<Variable> variables, boolean secret) {
    return Json.pretty(
        new Content(
            variables.stream()
                .filter(variable -> variable.secret() == secret)
                .map(v -> new Entry(v.name(), v.value(), v.description()))
                .toList()));
  }
}
