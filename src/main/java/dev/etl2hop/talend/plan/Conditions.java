package dev.etl2hop.talend.plan;

import dev.etl2hop.hop.model.Position;
import dev.etl2hop.hop.model.UniqueNames;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Gives each RunIf link a component that evaluates its condition, at the moment Talend does. */
final class Conditions {
  private Conditions() {}

  static JobGraph addTo(JobGraph graph) {
    List<Node> nodes = new ArrayList<>(graph.nodes());
    List<Link> links = new ArrayList<>();
    UniqueNames names = new UniqueNames();
    nodes.forEach(node -> names.claim(node.name()));
    for (Link link : graph.links()) {
      if (link.kind() != Link.Kind.RUN_IF) {
        links.add(link);
        continue;
      }
      Node source = graph.node(link.source());
      Position from = source.position();
      Position to = graph.node(link.target()).position();
      Node condition =
          Synthetic.node(
              names.claim("if_" + link.target()),
              Synthetic.CONDITION,
              new Position((from.x() + to.x()) / 2, (from.y() + to.y()) / 2),
              Map.of("CONDITION", link.settings().text("CONDITION")));
      nodes.add(condition);
      links.add(Synthetic.trigger(Link.Kind.COMPONENT_OK, source, condition.name()));
      links.add(Synthetic.trigger(Link.Kind.RUN_IF, condition, link.target()));
    }
    return new JobGraph(nodes, links);
  }
}
