package dev.etl2hop.talend.component.control;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Call;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.plan.JobPlan;
import java.util.ArrayList;
import java.util.List;

/** The catchers, and what feeds them besides tDie, tWarn and tAssert. */
final class Catchers {
  static final FindingKind NO_REFERENCE =
      FindingKind.partial(
          "meter-reference",
          "Its reference count is empty, because no tFlowMeter counts the link %s.",
          "Put a tFlowMeter on that link and convert again.");
  static final FindingKind MONITORED =
      FindingKind.partial(
          "monitored-link",
          "The link %s is monitored, but gives this catcher no row.",
          "Put a tFlowMeter on that link and convert again.");

  private Catchers() {}

  /** The catchers of a type that have this option on. */
  static List<Node> of(Conversion conversion, String type, String option) {
    return conversion.plan().graph().ofType(type).stream()
        .filter(node -> node.settings().flag(option, true))
        .toList();
  }

  /** Generates an event; the values are column names and Java, in turn. */
  static void add(Code code, Node catcher, String... values) {
    List<String> pairs = new ArrayList<>();
    for (int index = 0; index < values.length; index += 2) {
      pairs.add(Code.literal(values[index]) + ", " + values[index + 1]);
    }
    code.line(
        "Events.add(jobRun, %s, new Object[] {\n    %s});",
        Code.literal(catcher.name()), String.join(",\n    ", pairs));
  }

  /** Generates a run of the catcher's subjob. */
  static void run(Conversion conversion, TalendClass java, Code code, Node catcher) {
    String head = conversion.plan().subjobOf(catcher.name()).head().name();
    code.line("%s.run();", java.executor(catcher.name(), new Call.Catcher(head)));
  }

  static void convert(Conversion conversion) {
    JobPlan plan = conversion.plan();
    TalendClass java = conversion.java();
    Schema schema = conversion.schema();
    String type = java.type("caught", schema.columns());
    Code code = java.in(Phase.PRODUCE);
    code.open(
        "for (%s caughtRow = new %1$s(); Events.next(jobRun, %s, caughtRow); caughtRow = new %1$s())",
        type, Code.literal(conversion.node().name()));
    fill(code, schema, "project", "projectName");
    fill(code, schema, "job", "jobName");
    fill(code, schema, "job_version", "jobVersion");
    fill(code, schema, "job_repository_id", Code.literal(plan.project().idOf(plan.name())));
    fill(code, schema, "context", "contextStr");
    java.forward(code, "caughtRow", schema, conversion.outputs());
    code.close();
    if (conversion.node().type().equals("tFlowMeterCatcher")) {
      plan.graph().links().stream()
          .filter(link -> link.settings().flag("MONITOR_CONNECTION"))
          .forEach(link -> conversion.outcome().add(MONITORED.with(link.name())));
    }
    java.finish();
  }

  private static void fill(Code code, Schema schema, String column, String value) {
    schema.column(column).ifPresent(_ -> code.line("caughtRow.%s = %s;", column, value));
  }

  /** Hands the exception that ended a subjob to the catchers, which the workflow runs later. */
  static void failure(Conversion conversion) {
    TalendClass java = conversion.java();
    Code code = java.in(Phase.PRODUCE);
    code.line(
        "Throwable failureCause = jobRun.settleFailure(%s);",
        java.parameter("SUBJOB", "${SUBJOB}"));
    code.line("String failedName = jobRun.variable(JobRun.FAILED_COMPONENT);");
    code.line("if (failureCause == null) return;");
    for (Node catcher : of(conversion, "tLogCatcher", "CATCH_JAVA_EXCEPTION")) {
      add(
          code,
          catcher,
          "type",
          "\"Java Exception\"",
          "origin",
          "failedName",
          "priority",
          "6",
          "message",
          "failureCause.getClass().getName() + \":\" + FaultText.messageOf(failureCause)",
          "code",
          "1");
    }
    for (Node catcher : of(conversion, "tAssertCatcher", "CATCH_JAVA_EXCEPTION")) {
      add(
          code,
          catcher,
          "status",
          "\"Failed\"",
          "substatus",
          "\"Job execution error\"",
          "description",
          "FaultText.messageOf(failureCause)",
          "exception",
          "failureCause");
    }
    for (Node node : conversion.plan().graph().nodes()) {
      if (conversion.plan().givesStatistics(node)) {
        code.open("if (failedName.equals(%s))", Code.literal(node.name()));
        statistic(conversion, java, code, node.name(), "failure");
        code.close();
      }
    }
    java.finish();
  }

  /** The begin or end of the job, or of those of a subjob's components that give statistics. */
  static void statistics(Conversion conversion) {
    TalendClass java = conversion.java();
    for (String origin : Splitter.on(' ').split(conversion.settings().text("ORIGINS"))) {
      statistic(
          conversion, java, java.in(Phase.PRODUCE), origin, conversion.settings().text("MESSAGE"));
    }
    java.finish();
  }

  private static void statistic(
      Conversion conversion, TalendClass java, Code code, String origin, String message) {
    String clock = "jobRun.elapsed(" + Code.literal(origin) + ", " + message.equals("begin") + ")";
    for (Node catcher : conversion.plan().graph().ofType("tStatCatcher")) {
      add(
          code,
          catcher,
          "origin",
          origin.isEmpty() ? "null" : Code.literal(origin),
          "message_type",
          message.equals("begin") ? "\"begin\"" : "\"end\"",
          "message",
          message.equals("begin") ? "null" : Code.literal(message),
          "duration",
          clock);
      run(conversion, java, code, catcher);
    }
  }

  static void meter(Conversion conversion) {
    Link input = conversion.input();
    JobPlan plan = conversion.plan();
    List<Node> catchers = plan.graph().ofType("tFlowMeterCatcher");
    if (catchers.isEmpty() && conversion.mayBeNative() && conversion.keepsLayout()) {
      conversion.hop().then("", "Dummy", input.schema().fields());
      return;
    }
    Settings settings = conversion.settings();
    OnceOrPerRow work = OnceOrPerRow.of(conversion);
    TalendClass java = work.java();
    java.fields().line("int meterCount;");
    java.in(Phase.BEGIN).line("meterCount = 0;");
    work.code().line("meterCount++;");
    Code end =
        java.in(Phase.END)
            .line("jobRun.state(\"meters\").put(%s, meterCount);", Code.literal(input.name()));
    String reference =
        settings.text("ABSOLUTE").equals("Relative") ? settings.text("CONNECTIONS") : "";
    List<Node> meters =
        plan.subjobOf(conversion.node().name()).nodes().stream()
            .filter(node -> node.type().equals("tFlowMeter"))
            .toList();
    if (!reference.isEmpty()
        && plan.graph().ofType("tFlowMeter").stream()
            .flatMap(node -> plan.graph().into(node).stream())
            .noneMatch(link -> link.name().equals(reference))) {
      conversion.outcome().add(NO_REFERENCE.with(reference));
    }
    String thresholds =
        settings.table("THRESHLODS").stream()
            .map(row ->
                String.join(
                    "|",
                    row.text("LABEL"),
                    row.text("BOTTOM"),
                    row.text("TOP"),
                    row.text("COLOR").replace(';', '|')))
            .collect(joining("#"));
    for (Node catcher : catchers) {
      add(
          end,
          catcher,
          "origin",
          Code.literal(conversion.node().name()),
          "label",
          settings.flag("USEROWLABEL", true)
              ? Code.literal(input.name())
              : java.expression("METTERLABEL", "\"\""),
          "count",
          "meterCount",
          "reference",
          "jobRun.state(\"meters\").get(" + Code.literal(reference) + ")",
          "thresholds",
          Code.literal(thresholds));
      // Talend runs the catcher once, for all of a subjob's meters.
      if (meters.getLast().equals(conversion.node())) {
        run(conversion, java, end, catcher);
      }
    }
    work.finish();
  }
}
