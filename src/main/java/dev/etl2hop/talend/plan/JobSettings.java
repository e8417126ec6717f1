package dev.etl2hop.talend.plan;

import dev.etl2hop.hop.model.Position;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.model.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Turns a job's own settings into components. */
final class JobSettings {
  private JobSettings() {}

  static JobGraph addTo(JobGraph drawn, Settings settings) {
    JobGraph graph = StatsAndLogs.addTo(drawn, settings);
    List<Node> nodes = new ArrayList<>(graph.nodes());
    List<Link> links = new ArrayList<>(graph.links());
    List<Node> roots =
        Subjob.roots(graph, Subjob.allOf(graph)).stream()
            .map(Subjob::head)
            .filter(JobPlan::isMain)
            .toList();
    if (settings.flag("MULTI_THREAD_EXECATION") && roots.size() > 1) {
      Node threads = Synthetic.node("threads", "tParallelize", new Position(32, 32), Map.of());
      nodes.add(threads);
      roots.forEach(
          root -> links.add(Synthetic.trigger(Link.Kind.PARALLELIZE, threads, root.name())));
    }
    if (settings.flag("IMPLICIT_TCONTEXTLOAD")) {
      JobGraph load = ImplicitContext.of(settings);
      nodes.addAll(0, load.nodes());
      links.addAll(load.links());
    }
    return new JobGraph(nodes, links);
  }
}
