package dev.etl2hop.powercenter.read;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import com.google.common.io.CharStreams;
import com.google.common.io.MoreFiles;
import dev.etl2hop.hop.model.HopText;
import dev.etl2hop.hop.project.Environments;
import dev.etl2hop.hop.project.Secrets;
import dev.etl2hop.hop.project.Variable;
import dev.etl2hop.powercenter.job.VariableText;
import dev.etl2hop.source.MarkedInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Turns each parameter file into an environment. A value under the heading of a workflow or session
 * gets that name and a dot before its own, and a session's gets the workflow's before both where
 * workflows give it different values.
 */
final class ParameterFiles {
  private static final Pattern START =
      Pattern.compile("(?m)^\\W{0,3}\\[[^\\]\\r\\n]+\\]\\s*^[ \\t]*\\$\\$?\\w+[ \\t]*=");
  private static final Pattern HEADING = Pattern.compile("\\W{0,3}\\[(.*)\\]\\s*+");
  private static final Pattern ENTRY = Pattern.compile("(?s)\\s*\\$\\$?([\\w.]+)\\s*=(.*)");
  private static final Pattern WORKFLOW = Pattern.compile("(?i)\\bWF:([^.]+\\.)");

  private final List<Variable> variables = new ArrayList<>();
  private final Map<String, Map<String, String>> environments =
      new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  static boolean recognises(String start) {
    return start.contains("$")
        && START.matcher(start.replaceAll("(?m)^[ \\t]*(#|--).*", "")).find();
  }

  /** Its values are in the server's code page, which it does not name. */
  static final class NotUtf8 extends IOException {
    private static final long serialVersionUID = 1L;

    NotUtf8(int line) {
      super("line " + line + " is not UTF-8, so save the parameter file as UTF-8");
    }
  }

  /** A line's value, with the workflow of its heading where that names a session too. */
  private record Entry(String workflow, String scope, String name, String value) {}

  void read(Path file, InputStream content) throws IOException {
    List<Entry> entries = entries(content);
    ListMultimap<String, Entry> namesakes =
        Multimaps.index(entries, entry -> entry.scope() + entry.name());
    Map<String, Entry> byName = new LinkedHashMap<>();
    for (Entry entry : entries) {
      String name = entry.scope() + entry.name();
      boolean variesByWorkflow =
          namesakes.get(name).stream()
              .anyMatch(other ->
                  !other.workflow().equals(entry.workflow())
                      && !other.value().equals(entry.value()));
      // As in PowerCenter, the first of two values counts.
      byName.putIfAbsent((variesByWorkflow ? entry.workflow() : "") + name, entry);
    }
    Optional<String> environment =
        Optional.of(environmentFor(file, Maps.transformValues(byName, Entry::value)));
    byName.forEach((name, entry) ->
        variables.add(
            new Variable(
                environment,
                name,
                entry.value(),
                "From " + file.getFileName(),
                Secrets.isSecretName(entry.name()) || Secrets.isIn(entry.value()))));
  }

  private static List<Entry> entries(InputStream content) throws IOException {
    List<Entry> entries = new ArrayList<>();
    String workflow = "";
    String scope = "";
    int number = 0;
    for (String line : CharStreams.readLines(MarkedInput.of(content).text())) {
      number++;
      Matcher heading = HEADING.matcher(line);
      Matcher entry = ENTRY.matcher(line);
      boolean isHeading = heading.matches() && !line.startsWith("#");
      if ((isHeading || entry.matches()) && line.indexOf('\uFFFD') >= 0) {
        throw new NotUtf8(number);
      } else if (isHeading) {
        String path = heading.group(1);
        boolean forAll = line.matches("(?i).*\\[(Global\\]|Service:).*");
        scope = forAll ? "" : path.substring(CharMatcher.anyOf(".:").lastIndexIn(path) + 1) + ".";
        workflow =
            WORKFLOW.matcher(path).results().map(found -> found.group(1)).findFirst().orElse("");
      } else if (entry.matches()) {
        entries.add(
            new Entry(
                workflow,
                scope,
                entry.group(1),
                VariableText.toHop(entry.group(2), HopText::variable)));
      }
    }
    return entries;
  }

  /**
   * Files of one name share an environment unless they disagree, as those for test and production
   * do.
   */
  private String environmentFor(Path file, Map<String, String> values) {
    String wanted = Environments.name(MoreFiles.getNameWithoutExtension(file));
    for (int number = 1; ; number++) {
      String name = number == 1 ? wanted : wanted + "_" + number;
      Map<String, String> known = environments.computeIfAbsent(name, key -> new HashMap<>());
      if (Maps.difference(values, known).entriesDiffering().isEmpty()) {
        known.putAll(values);
        return name;
      }
    }
  }

  /** The default environment has the values on which the files do not disagree. */
  List<Variable> variables() {
    Map<String, Set<String>> values =
        variables.stream()
            .collect(
                Collectors.groupingBy(
                    Variable::name, Collectors.mapping(Variable::value, Collectors.toSet())));
    Stream<Variable> agreed =
        variables.stream()
            .filter(each -> values.getOrDefault(each.name(), Set.of()).size() == 1)
            .map(each ->
                new Variable(
                    Optional.of(Environments.DEFAULT),
                    each.name(),
                    each.value(),
                    each.description(),
                    each.secret()));
    return Stream.concat(variables.stream(), agreed).toList();
  }
}
