package dev.etl2hop.talend.plan;

import static java.util.function.UnaryOperator.identity;

import com.google.common.collect.ImmutableMap;
import dev.etl2hop.talend.java.JavaText;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Node;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Replaces the names of Talend's generated code that have an exact counterpart. */
final class GeneratedNames {
  /** A tFileList puts each of these variables into globalMap as soon as it has set it. */
  private static final ImmutableMap<String, String> LISTED =
      ImmutableMap.of(
          "currentFileName", "CURRENT_FILE",
          "currentFilePath", "CURRENT_FILEPATH",
          "currentFileDirectory", "CURRENT_FILEDIRECTORY",
          "currentFileExtension", "CURRENT_FILEEXTENSION");

  private static final Pattern HINT = Pattern.compile("currentFile|nb_line_|parseTo_Document");

  /** Literals and comments match too, so that a name inside one is passed over. */
  private static final Pattern NAME =
      Pattern.compile(
          JavaText.ANY
              + "|(?<![\\w.])(?:"
              + "(currentFile[A-Za-z]++|nb_line)_(\\w++)(?!\\s*+\\+?=[^=])"
              + "|(?:routines\\.system\\.)?ParserUtils\\.(parseTo_Document)\\b)");

  private final JobGraph graph;

  private GeneratedNames(JobGraph graph) {
    this.graph = graph;
  }

  static JobGraph replaceIn(JobGraph graph) {
    GeneratedNames names = new GeneratedNames(graph);
    return new JobGraph(graph.nodes().stream().map(names::replaced).toList(), graph.links());
  }

  private Node replaced(Node node) {
    if (node.expressions().noneMatch(text -> HINT.matcher(text).find())) {
      return node;
    }
    Rewording rewording =
        new Rewording(
            text ->
                NAME.matcher(text)
                    .replaceAll(found ->
                        Matcher.quoteReplacement(counterpart(found, node).orElse(found.group()))),
            identity());
    return new Node(
        node.name(),
        node.type(),
        node.label(),
        node.position(),
        node.active(),
        rewording.settings(node.settings()),
        node.schemas(),
        node.mapper().map(rewording::mapper));
  }

  private Optional<String> counterpart(MatchResult found, Node user) {
    if (found.group(3) != null) {
      return Optional.of("ParsedDocument.parse");
    }
    return Optional.ofNullable(found.group(2))
        .flatMap(graph::find)
        .flatMap(owner ->
            found.group(1).equals("nb_line")
                ? finalCount(owner, user)
                : Optional.ofNullable(LISTED.get(found.group(1)))
                    .filter(_ -> owner.type().equals("tFileList"))
                    .map(entry -> read("String", owner, entry)));
  }

  /** Anywhere but in the component's own RunIf, the variable may still be counting. */
  private Optional<String> finalCount(Node owner, Node user) {
    return Optional.of(read("Integer", owner, "NB_LINE") + ".intValue()")
        .filter(_ ->
            user.type().equals(Synthetic.CONDITION)
                && graph.into(user).stream().map(Link::source).allMatch(owner.name()::equals));
  }

  private static String read(String type, Node owner, String entry) {
    return "((%s) globalMap.get(\"%s_%s\"))".formatted(type, owner.name(), entry);
  }
}
