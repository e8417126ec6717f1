package dev.etl2hop.talend.plan;

import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Node;
import java.util.ArrayList;
import java.util.List;

/**
 * Joins the subjobs of a partitioned flow into one, which runs as a single partition: a row link
 * takes the place of the trigger that starts each collecting component.
 */
final class Partitions {
  private Partitions() {}

  static JobGraph joinIn(JobGraph graph) {
    List<Link> links = new ArrayList<>(graph.links());
    join(graph, links, "tPartitioner", "tCollector");
    join(graph, links, "tDepartitioner", "tRecollector");
    return links.equals(graph.links()) ? graph : new JobGraph(graph.nodes(), links);
  }

  private static void join(JobGraph graph, List<Link> links, String senders, String collectors) {
    for (Node collector : graph.ofType(collectors)) {
      graph.ofType(senders).stream()
          .filter(sender -> feeds(graph, sender, collector) && !graph.rowsInto(sender).isEmpty())
          .findFirst()
          .ifPresent(sender -> {
            links.removeAll(graph.into(collector));
            links.add(
                Synthetic.link(
                    collector.name() + "_rows",
                    Link.Kind.MAIN,
                    sender,
                    collector.name(),
                    graph.rowsInto(sender).getFirst().schema()));
          });
    }
  }

  private static boolean feeds(JobGraph graph, Node sender, Node collector) {
    return graph.into(collector).stream().anyMatch(link -> link.source().equals(sender.name()))
        || collector.settings().allValues().anyMatch(sender.name()::equals);
  }
}
