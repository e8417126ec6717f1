package dev.etl2hop.talend.plan;

import dev.etl2hop.hop.model.Position;
import dev.etl2hop.report.Finding;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.model.Settings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Turns a job's own settings into components, or else into findings. */
final class JobSettings {
  static final FindingKind STATS_AND_LOGS =
      FindingKind.partial(
          "stats-and-logs",
          "Its Stats & Logs settings write the job's statistics and messages to %s, which the converted job does not.",
          "Use a Pipeline Log and a Workflow Log in Hop, or draw the catchers in Talend and convert again.");
  static final FindingKind STATS_ON_CONSOLE =
      FindingKind.note(
          "stats-on-console",
          "Hop's own log takes the place of the statistics and messages on the console.");

  private JobSettings() {}

  static List<Finding> findings(Settings settings) {
    if (Stream.of("STAT", "LOG", "METER")
        .noneMatch(kind -> settings.flag("ON_" + kind + "CATCHER_FLAG"))) {
      return List.of();
    }
    List<Finding> findings = new ArrayList<>();
    if (settings.flag("ON_FILES_FLAG")) {
      findings.add(STATS_AND_LOGS.with("files"));
    }
    if (settings.flag("ON_DATABASE_FLAG")) {
      findings.add(STATS_AND_LOGS.with("a database"));
    }
    if (settings.flag("ON_CONSOLE_FLAG")) {
      findings.add(STATS_ON_CONSOLE.with());
    }
    return findings;
  }

  static JobGraph addTo(JobGraph graph, Settings settings) {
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
      nodes.add(0, implicitContext(settings));
    }
    return new JobGraph(nodes, links);
  }

  private static Node implicitContext(Settings settings) {
    String name = "Implicit_Context";
    Position corner = new Position(32, 32);
    if (settings.flag("FROM_DATABASE_FLAG_IMPLICIT_CONTEXT")) {
      return Synthetic.refused(
          Synthetic.node(name, "", corner, Map.of()), "The implicit context load reads a database");
    }
    Map<String, String> own = new HashMap<>(settings.values());
    own.keySet()
        .removeIf(
            key ->
                !key.matches(
                    "IMPLICIT_TCONTEXTLOAD_.*|FIELDSEPARATOR|DISABLE_.*|.*LOAD_..._VARIABLE|ERROR_IF_NOT_FILE"));
    return Synthetic.node(name, Synthetic.IMPLICIT_CONTEXT, corner, own);
  }
}
