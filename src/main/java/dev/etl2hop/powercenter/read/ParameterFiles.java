package dev.etl2hop.powercenter.read;

import com.google.common.io.MoreFiles;
import dev.etl2hop.hop.model.HopText;
import dev.etl2hop.hop.project.Environments;
import dev.etl2hop.hop.project.Variable;
import dev.etl2hop.powercenter.job.JobVariables;
import dev.etl2hop.powercenter.job.VariableText;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Turns each parameter file into an environment. A value under the heading of a workflow or session
 * gets that name and a dot before its own.
 */
final class ParameterFiles {
  private static final Pattern START =
      Pattern.compile("(?m)^\\W{0,3}\\[[^\\]\\r\\n]+\\]\\s*^[ \\t]*\\$\\$?\\w+[ \\t]*=");
  private static final Pattern HEADING = Pattern.compile("\\W{0,3}\\[(?:.*[.:])?(.*)\\]\\s*");
  private static final Pattern ENTRY = Pattern.compile("\\s*\\$\\$?([\\w.]+)\\s*=(.*)");

  private final List<Variable> variables = new ArrayList<>();

  static boolean recognises(String start) {
    return START.matcher(start.replaceAll("(?m)^[ \\t]*(#|--).*", "")).find();
  }

  void read(Path file) throws IOException {
    Optional<String> environment = Optional.of(MoreFiles.getNameWithoutExtension(file));
    String scope = "";
    for (String line : MoreFiles.asCharSource(file, StandardCharsets.UTF_8).readLines()) {
      Matcher heading = HEADING.matcher(line);
      Matcher entry = ENTRY.matcher(line);
      if (heading.matches() && !line.startsWith("#")) {
        boolean forAll = line.matches("(?i).*\\[(Global\\]|Service:).*");
        scope = forAll ? "" : heading.group(1) + ".";
      } else if (entry.matches()) {
        variables.add(
            new Variable(
                environment,
                scope + entry.group(1),
                VariableText.toHop(entry.group(2), HopText::variable),
                "From " + file.getFileName(),
                JobVariables.isSecret(entry.group(1))));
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
            .map(
                each ->
                    new Variable(
                        Optional.of(Environments.DEFAULT),
                        each.name(),
                        each.value(),
                        each.description(),
                        each.secret()));
    return Stream.concat(variables.stream(), agreed).toList();
  }
}
