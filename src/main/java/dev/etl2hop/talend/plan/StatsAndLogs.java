package dev.etl2hop.talend.plan;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.model.Position;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.model.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The subjobs that Talend adds for a job's Stats &amp; Logs settings. Each is a catcher whose rows
 * go to a file, a table and the console.
 */
final class StatsAndLogs {
  private static final String CONNECTION = "connectionStatsLogs";
  private static final String OF_THE_RUN =
      "moment DATE -1, pid 20, father_pid 20, root_pid 20, system_pid LONG 8, project 50, job 255,"
          + " job_repository_id 255, job_version 255, context 50, origin 255, ";
  private static final String STATS = OF_THE_RUN + "message_type 255, message 255, duration LONG 8";
  private static final String METERS =
      OF_THE_RUN + "label 255, count INTEGER 3, reference INTEGER 3, thresholds 255";
  private static final String LOGS =
      "moment DATE -1, pid 20, root_pid 20, father_pid 20, project 50, job 255, context 50,"
          + " priority INTEGER 3, type 255, origin 255, message 255, code INTEGER 3";

  private final Settings job;
  private final Optional<SettingsDatabase> database;
  private final List<Node> nodes;
  private final List<Link> links;

  private StatsAndLogs(JobGraph graph, Settings job) {
    this.job = job;
    database = Optional.of(SettingsDatabase.of(job, "")).filter(_ -> job.flag("ON_DATABASE_FLAG"));
    nodes = new ArrayList<>(graph.nodes());
    links = new ArrayList<>(graph.links());
  }

  static JobGraph addTo(JobGraph graph, Settings job) {
    if (!(job.flag("ON_FILES_FLAG")
        || job.flag("ON_DATABASE_FLAG")
        || job.flag("ON_CONSOLE_FLAG"))) {
      return graph;
    }
    StatsAndLogs added = new StatsAndLogs(graph, job);
    if (job.flag("ON_LOGCATCHER_FLAG")) {
      Map<String, String> caught =
          Map.of(
              "CATCH_JAVA_EXCEPTION", job.text("CATCH_RUNTIME_ERRORS"),
              "CATCH_TDIE", job.text("CATCH_USER_ERRORS"),
              "CATCH_TWARN", job.text("CATCH_USER_WARNING"));
      AddedFlow flow = new AddedFlow("talendLogs", LOGS);
      flow.add("LOGS", "tLogCatcher", settings(caught));
      added.write(flow, job.text("FILENAME_LOGS", "\"logs_file.txt\""), "TABLE_LOGS");
    }
    if (job.flag("ON_STATCATCHER_FLAG")) {
      AddedFlow flow = new AddedFlow("talendStats", STATS);
      flow.add("STATS", "tStatCatcher", Settings.NONE);
      added.write(flow, job.text("FILENAME_STATS", "\"stats_file.txt\""), "TABLE_STATS");
    }
    if (job.flag("ON_METERCATCHER_FLAG") && measures(graph)) {
      AddedFlow flow = new AddedFlow("talendMeter", METERS);
      flow.add("METTER", "tFlowMeterCatcher", Settings.NONE);
      added.write(flow, job.text("FILENAME_METTER", "\"meter_file.txt\""), "TABLE_METER");
    }
    if (added.nodes.size() > graph.nodes().size()) {
      added.database.filter(StatsAndLogs::connectsOnce).ifPresent(added::connect);
    }
    return new JobGraph(added.nodes, added.links);
  }

  private static boolean measures(JobGraph graph) {
    return !graph.ofType("tFlowMeter").isEmpty()
        || graph.links().stream().anyMatch(link -> link.settings().flag("MONITOR_CONNECTION"));
  }

  private void write(AddedFlow flow, String file, String table) {
    if (job.flag("ON_FILES_FLAG")) {
      String path = job.text("FILE_PATH", "\".\"").replace('\\', '/') + " + \"/\" + " + file;
      String encoding = job.text("ENCODING", "ISO-8859-15");
      flow.add(
          "FILE",
          "tFileOutputDelimited",
          settings(
              Map.of(
                  "FILENAME",
                  path,
                  "APPEND",
                  "true",
                  "ENCODING",
                  encoding.startsWith("\"") ? encoding : Code.literal(encoding))));
    }
    database.ifPresent(target ->
        flow.add(
            "DB",
            target.type("Output"),
            target.with(
                Map.of(
                    "USE_EXISTING_CONNECTION",
                    String.valueOf(connectsOnce(target)),
                    "CONNECTION",
                    CONNECTION,
                    "TABLE",
                    job.text(table),
                    "TABLE_ACTION",
                    "CREATE_IF_NOT_EXISTS",
                    "DATA_ACTION",
                    "INSERT",
                    "COMMIT_EVERY",
                    "1"))));
    if (job.flag("ON_CONSOLE_FLAG")) {
      flow.add("CONSOLE", "tLogRow", Settings.NONE);
    }
    nodes.addAll(flow.nodes);
    links.addAll(flow.links);
    if (database.filter(StatsAndLogs::connectsOnce).isPresent()) {
      links.add(
          Synthetic.trigger(Link.Kind.SUBJOB_OK, flow.nodes.getFirst(), CONNECTION + "_Commit"));
    }
  }

  private static boolean connectsOnce(SettingsDatabase database) {
    return !database.vendor().matches("Informix|DB");
  }

  private void connect(SettingsDatabase target) {
    Node first = Synthetic.node("preStaLogCon", "tPrejob", new Position(160, 256), Map.of());
    nodes.add(0, first);
    nodes.add(
        Synthetic.node(CONNECTION, target.type("Connection"), new Position(320, 256), Map.of())
            .with(target.connection()));
    nodes.add(
        Synthetic.node(
            CONNECTION + "_Commit",
            target.type("Commit"),
            new Position(160, 256),
            Map.of("CONNECTION", CONNECTION, "CLOSE", "false")));
    links.add(Synthetic.trigger(Link.Kind.COMPONENT_OK, first, CONNECTION));
  }

  private static Settings settings(Map<String, String> values) {
    return new Settings(values, Map.of());
  }
}
