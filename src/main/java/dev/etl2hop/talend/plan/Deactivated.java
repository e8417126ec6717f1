package dev.etl2hop.talend.plan;

import dev.etl2hop.talend.model.Job;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Node;
import java.util.ArrayList;
import java.util.List;

/** Takes out of a job what is switched off. */
final class Deactivated {
  private Deactivated() {}

  /** A deactivated component between two active links lets rows and triggers pass. */
  static JobGraph removeFrom(Job job) {
    JobGraph drawn = new JobGraph(job.nodes(), job.links().stream().filter(Link::active).toList());
    List<Node> nodes = new ArrayList<>();
    for (Node node : drawn.nodes()) {
      if (node.active()) {
        nodes.add(node);
      } else if (!drawn.into(node).isEmpty() && !drawn.from(node).isEmpty()) {
        nodes.add(node.as(Synthetic.PASS_THROUGH));
      }
    }
    return new JobGraph(nodes, drawn.links());
  }
}
