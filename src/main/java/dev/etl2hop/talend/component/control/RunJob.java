package dev.etl2hop.talend.component.control;

import static dev.etl2hop.hop.model.Tag.tag;

import com.google.common.base.Splitter;
import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.model.Guard;
import dev.etl2hop.hop.model.HopText;
import dev.etl2hop.hop.project.Secrets;
import dev.etl2hop.hop.project.Variable;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.Finding;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.report.JobName;
import dev.etl2hop.runtime.job.JobStart;
import dev.etl2hop.talend.component.Call;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Settings;
import java.util.List;
import java.util.Optional;

/** tRunJob. */
final class RunJob {
  static final FindingKind NOT_STANDARD =
      FindingKind.manual(
          "child-not-converted",
          "Its child %s is a %s, which is not converted.",
          "Rebuild the child in Hop, and call it where the placeholder stands.");
  static final FindingKind MISSING =
      FindingKind.manual(
          "child-missing",
          "Its child job %s is not in the export.",
          "Export the job with its dependencies, and convert again.");
  static final FindingKind OWN_CONTEXT =
      FindingKind.partial(
          "child-context",
          "The child job %s runs in the parent's environment, where Talend gave it the context %s.",
          "Check that the child's variables have the wanted values in each environment that you run in.");

  private RunJob() {}

  static void convert(Conversion conversion) {
    Settings settings = conversion.settings();
    List<JobName> children = children(conversion);
    boolean whole = settings.flag("TRANSMIT_WHOLE_CONTEXT");
    for (JobName child : children) {
      conversion.outcome().runs(child);
      if (!whole && conversion.plan().project().dependsOnContextName(child)) {
        conversion
            .outcome()
            .add(OWN_CONTEXT.with(child.name(), settings.text("PROCESS:PROCESS_TYPE_CONTEXT")));
      }
    }
    if (conversion.standsAlone()
        && conversion.mayBeNative()
        && isInProcess(settings)
        && settings.flag("DIE_ON_CHILD_ERROR", true)
        && settings.table("CONTEXTPARAMS").isEmpty()
        && !conversion.plan().observesFailures()) {
      String allow = Guard.ALLOW_PLACEHOLDERS.name();
      conversion
          .hop()
          .action(
              "",
              "WORKFLOW",
              tag("filename", HopText.projectFile(entryOf(children.getFirst()))),
              tag(
                  "parameters",
                  tag("pass_all_parameters", false),
                  tag("parameter", tag("name", JobStart.WHOLE_CONTEXT), tag("value", whole)),
                  tag("parameter", tag("name", allow), tag("value", HopText.variable(allow)))));
      return;
    }
    addJava(conversion, children, whole);
  }

  private static List<JobName> children(Conversion conversion) {
    Settings settings = conversion.settings();
    String ids =
        settings.text("PROCESS:PROCESS_TYPE_PROCESS", settings.text("PROCESS_TYPE_PROCESS"));
    String version =
        settings.text(
            "PROCESS:PROCESS_TYPE_VERSION", settings.text("PROCESS_TYPE_VERSION", "Latest"));
    return Splitter.on(';')
        .splitToStream(ids)
        .map(id ->
            conversion
                .plan()
                .project()
                .child(id, version)
                .orElseThrow(() -> new CannotConvert(absence(conversion, id))))
        .toList();
  }

  private static Finding absence(Conversion conversion, String id) {
    String name = conversion.settings().text("PROCESS", id);
    return conversion
        .plan()
        .project()
        .unconvertedKind(id)
        .map(kind -> NOT_STANDARD.with(name, kind))
        .orElse(MISSING.with(name));
  }

  private static boolean isInProcess(Settings settings) {
    return !settings.flag("USE_DYNAMIC_JOB") && !settings.flag("USE_INDEPENDENT_PROCESS");
  }

  private static String entryOf(JobName child) {
    return child.stem() + ".hwf";
  }

  private static void addJava(Conversion conversion, List<JobName> children, boolean whole) {
    Settings settings = conversion.settings();
    boolean dynamic = settings.flag("USE_DYNAMIC_JOB");
    OnceOrPerRow work = OnceOrPerRow.of(conversion);
    TalendClass java = work.java();
    Code code = work.code().line("ChildJob childJob = new ChildJob(jobRun, %b);", whole);
    for (Settings override : settings.table("CONTEXTPARAMS")) {
      String name = override.text("PARAM_NAME_COLUMN");
      code.line(
          "childJob.set(%s, %s);",
          Code.literal(name),
          value(conversion, java, name, override.text("PARAM_VALUE_COLUMN", "null")));
    }
    if (!isInProcess(settings)) {
      code.line("childJob.startSequencesAnew();");
    }
    String executor =
        java.executor("child", new Call.Child(dynamic ? "" : entryOf(children.getFirst())));
    if (dynamic) {
      code.line("String childName = %s;", java.expression("CONTEXT_JOB", "null"));
      for (JobName child : children) {
        String file = java.parameter(child.name(), HopText.projectFile(entryOf(child)));
        code.line(
            "if (%s.equals(childName)) childJob.run(%s, %s); else",
            Code.literal(child.name()), executor, file);
      }
      code.line(
          "throw new RuntimeException(\"The child job named \" + childName + \" is not in the job list.\");");
    } else {
      code.line("childJob.run(%s, \"\");", executor);
    }
    java.put(code, "CHILD_RETURN_CODE", "childJob.returnCode()");
    java.put(code, "CHILD_EXCEPTION_STACKTRACE", "childJob.stackTrace()");
    if (settings.flag("DIE_ON_CHILD_ERROR", true)) {
      code.line("if (childJob.failed()) throw new RuntimeException(\"Child job running failed\");");
    }
    boolean alone = conversion.optionalInput().isEmpty();
    if (!conversion.outputs().isEmpty()
        && isInProcess(settings)
        && (alone || settings.flag("PROPAGATE_CHILD_RESULT"))) {
      code.open("if (%s)", alone ? "true" : "childJob.hasBuffer()");
      Stores.sendTexts(conversion, java, code, "childJob.rows()");
      code.line("return;").close();
    }
    work.finish();
  }

  /** A literal for a variable that is named like a secret goes to the secrets file. */
  private static String value(Conversion conversion, TalendClass java, String name, String text) {
    JavaExpression expression = JavaExpression.of(text);
    Optional<String> secret =
        expression.string().filter(literal -> Secrets.isSecretName(name) || Secrets.isIn(literal));
    if (secret.isEmpty()) {
      return expression.java();
    }
    String variable =
        String.join(".", conversion.plan().name().baseName(), conversion.node().name(), name);
    conversion
        .outcome()
        .add(Variable.secret(variable, HopText.escape(secret.get()), "Passed to a child job"));
    return java.parameter(name, HopText.variable(variable));
  }
}
