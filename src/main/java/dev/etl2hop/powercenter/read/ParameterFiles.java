package dev.etl2hop.powercenter.read;

import com.google.common.base.CharMatcher;
import com.google.common.io.CharStreams;
import com.google.common.io.MoreFiles;
import dev.etl2hop.hop.model.HopText;
import dev.etl2hop.hop.project.Environments;
import dev.etl2hop.hop.project.Variable;
import dev.etl2hop.powercenter.job.JobVariables;
import dev.etl2hop.powercenter.job.VariableText;
import dev.etl2hop.source.MarkedInput;
import java.io.IOException;
import java.io.InputStream;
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
  private static final Pattern HEADING = Pattern.compile("\\W{0,3}\\[(.*)\\]\\s*+");
  private static final Pattern ENTRY = Pattern.compile("(?s)\\s*\\$\\$?([\\w.]+)\\s*=(.*)");

  private final List<Variable> variables = new ArrayList<>();

  static boolean recognises(String start) {
    return START.matcher(start.replaceAll("(?m)^[ \\t]*(#|--).*", "")).find();
  }

  /** Its values are in the server's code page, which it does not name. */
  static final class NotUtf8 extends IOException {
    private static final long serialVersionUID = 1L;

    NotUtf8(int line) {
      super("line " + line + " is not UTF-8, so save the parameter file as UTF-8");
    }
  }

  void read(Path file, InputStream content) throws IOException {
    Optional<String> environment = Optional.of(MoreFiles.getNameWithoutExtension(file));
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
