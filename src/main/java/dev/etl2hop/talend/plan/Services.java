package dev.etl2hop.talend.plan;

import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Puts a loop before a tRESTRequest: Talend runs its subjob and triggers anew for each request. */
final class Services {
  private Services() {}

  static JobGraph addTo(JobGraph graph) {
    List<Node> nodes = new ArrayList<>();
    List<Link> links = new ArrayList<>();
    for (Link link : graph.links()) {
      Node target = graph.node(link.target());
      links.add(
          takesRequests(target)
              ? link.between(link.source(), serverOf(target), link.kind())
              : link);
    }
    for (Node node : graph.nodes()) {
      if (takesRequests(node)) {
        nodes.add(server(node));
        links.add(turn(node));
      }
      nodes.add(node);
    }
    return new JobGraph(nodes, links);
  }

  private static boolean takesRequests(Node node) {
    return node.type().equals("tRESTRequest");
  }

  private static String serverOf(Node request) {
    return request.name() + "_server";
  }

  private static Node server(Node request) {
    return Synthetic.node(
        serverOf(request),
        Synthetic.REST_SERVER,
        request.position().shifted(0, -80),
        Map.of(
            "REST_ENDPOINT",
            request.settings().text("REST_ENDPOINT"),
            Synthetic.ORIGIN,
            request.settings().text(Synthetic.ORIGIN, request.name())));
  }

  private static Link turn(Node request) {
    return new Link(
        "iterate_" + request.name(),
        Link.Kind.ITERATE,
        Iterations.TURN_CONNECTOR,
        serverOf(request),
        request.name(),
        Schema.EMPTY,
        0,
        0,
        true,
        Settings.NONE);
  }
}
