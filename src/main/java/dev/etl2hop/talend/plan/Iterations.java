package dev.etl2hop.talend.plan;

import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Rewrites the ITERATE links that cannot be a file run once per turn. */
public final class Iterations {
  /** The connector of a link that sends an empty row for each turn. */
  public static final String TURN_CONNECTOR = "ITERATE";

  private Iterations() {}

  static JobGraph rewrite(JobGraph graph, Predicate<Node> isLoop) {
    Map<String, Node> nodes = new LinkedHashMap<>();
    graph.nodes().forEach(node -> nodes.put(node.name(), isWhile(node) ? asFlex(node) : node));
    List<Link> links = new ArrayList<>();
    for (Link link : graph.links()) {
      if (link.kind() != Link.Kind.ITERATE) {
        links.add(link);
        continue;
      }
      Node source = graph.node(link.source());
      if (!isLoop.test(source)) {
        Node each =
            Synthetic.node(
                source.name() + "_each",
                Synthetic.EACH_ROW,
                source.position().shifted(0, 80),
                Map.of(Synthetic.ORIGIN, source.name()));
        if (nodes.putIfAbsent(each.name(), each) == null) {
          links.add(
              Synthetic.link(each.name(), Link.Kind.MAIN, source, each.name(), source.schema()));
        }
        source = each;
      }
      links.add(rewritten(link, source, graph));
    }
    return new JobGraph(List.copyOf(nodes.values()), links);
  }

  private static Link rewritten(Link link, Node source, JobGraph graph) {
    Node target = graph.node(link.target());
    Link.Kind kind = Link.Kind.ITERATE;
    if (target.type().equals("tIterateToFlow")) {
      kind = Link.Kind.MAIN;
    } else if (feedsMerge(target, graph, new HashSet<>())) {
      kind = Link.Kind.TURN;
    }
    return new Link(
        "iterate_" + target.name(),
        kind,
        TURN_CONNECTOR,
        source.name(),
        target.name(),
        Schema.EMPTY,
        link.outputOrder(),
        0,
        true,
        link.settings());
  }

  /** What follows a tUnite begins once, before the loop, and takes the rows of every turn. */
  private static boolean feedsMerge(Node node, JobGraph graph, Set<String> seen) {
    return seen.add(node.name())
        && graph.from(node).stream()
            .filter(link -> link.kind().carriesRows() || link.kind() == Link.Kind.ITERATE)
            .anyMatch(link ->
                link.kind() == Link.Kind.MERGE
                    || feedsMerge(graph.node(link.target()), graph, seen));
  }

  private static boolean isWhile(Node node) {
    return node.type().equals("tLoop")
        && node.settings().flag("WHILELOOP")
        && !node.settings().flag("FORLOOP");
  }

  /**
   * A while loop is the user's statements around the turn, with variables that the turn may use.
   */
  private static Node asFlex(Node loop) {
    Settings settings = loop.settings();
    String start =
        "%s\n;\nint %s_turn = 0;\nwhile (%s\n) {\n  globalMap.put(\"%2$s_CURRENT_ITERATION\", ++%2$s_turn);"
            .formatted(
                settings.text("DECLARATION"), loop.name(), settings.text("CONDITION", "true"));
    Map<String, String> code =
        Map.of(
            "CODE_START",
            start,
            "CODE_END",
            settings.text("ITERATION") + "\n;\n}",
            Synthetic.ORIGIN,
            settings.text(Synthetic.ORIGIN, loop.name()));
    return loop.as("tJavaFlex").with(new Settings(code, Map.of()));
  }
}
