package dev.etl2hop.talend.plan;

import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.model.TalendType;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A date that TalendDate has parsed with a zone is printed in that zone. Hop's own transforms copy
 * or store the moment alone, so such dates have to stay in Java classes.
 */
final class ZonedColumns {
  private static final String WITHOUT_ZONE = "\\s*\"([^\"'zZ]|'[^']*')*+\"\\s*";
  private static final Pattern PARSED_WITH_ZONE =
      Pattern.compile("parseDate(InUTC)?\\s*\\((?!" + WITHOUT_ZONE + ",)");

  private ZonedColumns() {}

  /** The components that such a date may pass through. */
  static Stream<Node> carriersIn(JobGraph graph, Mentions mentions) {
    boolean zoned =
        graph.nodes().stream()
            .map(mentions::codeOf)
            .anyMatch(code -> code.contains("parseDate") && PARSED_WITH_ZONE.matcher(code).find());
    return graph.nodes().stream().filter(node -> zoned && hasDate(node));
  }

  private static boolean hasDate(Node node) {
    return node.schemas().stream()
        .flatMap(schema -> schema.columns().stream())
        .anyMatch(column -> column.type() == TalendType.DATE);
  }
}
