package dev.etl2hop.talend.component.control;

import static dev.etl2hop.hop.model.Tag.tag;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.model.HopText;
import dev.etl2hop.hop.project.Variable;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.runtime.job.JobExit;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.plan.JobPlan;
import java.util.List;
import java.util.Locale;

/** The components that say something: to the log, and to the catchers. */
final class Messages {
  static final FindingKind EXIT_CODE =
      FindingKind.note(
          "exit-code",
          "The project's run script ends with the code %s; hop-run by itself has only 0 and 1.");
  static final FindingKind EXIT_JVM =
      FindingKind.partial(
          "die-exits-jvm",
          "It stops the whole run where Talend ended the JVM, but %s.",
          "Check that nothing depends on that.");
  static final FindingKind NO_DIALOG =
      FindingKind.note(
          "no-dialog", "The message goes to the log, and the job does not wait for a click.");
  static final FindingKind NO_ANSWER =
      FindingKind.partial(
          "no-dialog-answer",
          "No dialog opens, so the answer is the variable %s.",
          "Set it in the environment or as a parameter of the run.");

  /** What JobExit does, for a tDie that is an action. */
  private static String leaveCode(String exitCode) {
    return """
    var file = java.lang.System.getenv("%s");
    if (file != null) java.nio.file.Files.writeString(java.nio.file.Paths.get(file), "%s");
    true;\
    """
        .formatted(JobExit.CODE_FILE, exitCode);
  }

  private Messages() {}

  static void die(Conversion conversion) {
    JobPlan plan = conversion.plan();
    String exitCode = conversion.settings().text("CODE", "4").strip();
    boolean exits = conversion.settings().flag("EXIT_JVM");
    boolean givesCode = !exitCode.equals("1") && (exits || plan.endsTheJob(conversion.node()));
    if (givesCode && !exitCode.equals("0")) {
      conversion.outcome().add(EXIT_CODE.with(exitCode));
    }
    if (exits) {
      reportExit(conversion, exitCode);
    }
    // An Abort ends its whole workflow, so nothing may be left to run in that.
    if (isPlainAction(conversion)
        && !exits
        && exitCode.matches("[1-9]\\d*")
        && !plan.observesFailures()
        && plan.mainRoots().size() == 1
        && !plan.project().isCalled(plan.name())) {
      if (givesCode) {
        conversion.hop().action("exit code", "EVAL", tag("script", leaveCode(exitCode)));
      }
      conversion.hop().action("", "ABORT", tag("message", conversion.text().of("MESSAGE")));
      return;
    }
    OnceOrPerRow work = report(conversion, "tDie", "CATCH_TDIE", "5", exitCode);
    Code code = work.code();
    work.java().put(code, "DIE_MESSAGE", "messageText");
    code.line(
        "jobRun.died(%s, %s);",
        Code.literal(conversion.node().name()),
        plan.endsTheJob(conversion.node()) ? "messageCode" : "null");
    if (exits) {
      code.line("transform.logError(messageText);")
          .line("JobExit.stopAll(transform, messageCode);");
    } else if (givesCode) {
      code.line("JobExit.endWith(jobRun, messageCode);");
    }
    code.line("if (true) throw new RuntimeException(messageText);");
    work.finish();
  }

  private static void reportExit(Conversion conversion, String exitCode) {
    JobPlan plan = conversion.plan();
    if (!exitCode.matches("[1-9]\\d*")) {
      conversion.outcome().add(EXIT_JVM.with("Hop counts that as a failure even with the code 0"));
    } else if (!conversion.standsAlone()
        || plan.graph().links().stream().anyMatch(link -> link.kind() == Link.Kind.ITERATE)) {
      conversion.outcome().add(EXIT_JVM.with("open files keep their last rows, which Talend lost"));
    }
  }

  static void warn(Conversion conversion) {
    if (isPlainAction(conversion)
        && Catchers.of(conversion, "tLogCatcher", "CATCH_TWARN").isEmpty()) {
      conversion.hop().logAction(conversion.text().of("MESSAGE"));
      return;
    }
    OnceOrPerRow work =
        report(conversion, "tWarn", "CATCH_TWARN", "4", conversion.settings().text("CODE", "42"));
    work.code().line("transform.logBasic(messageText);");
    work.finish();
  }

  static void assertion(Conversion conversion) {
    OnceOrPerRow work = OnceOrPerRow.of(conversion);
    List<Node> catchers = Catchers.of(conversion, "tAssertCatcher", "CATCH_TASSERT");
    if (!catchers.isEmpty()) {
      work.code()
          .line("boolean assertionHolds = %s;", work.java().expression("EXPRESSION", "true"));
    }
    for (Node catcher : catchers) {
      Catchers.add(
          work.code(),
          catcher,
          "origin",
          Code.literal(conversion.node().name()),
          "status",
          "assertionHolds ? \"Ok\" : \"Failed\"",
          "substatus",
          "assertionHolds ? \"--\" : \"Test logically failed\"",
          "description",
          work.java().expression("DESCRIPTION", "null"));
      Catchers.run(conversion, work.java(), work.code(), catcher);
    }
    work.finish();
  }

  static void box(Conversion conversion) {
    boolean asks =
        !conversion.settings().text("BUTTONS", "0").equals("0") && conversion.isRead("RESULT");
    conversion.outcome().add(NO_DIALOG.with());
    if (isPlainAction(conversion)) {
      conversion.hop().logAction(conversion.text().of("MESSAGE"));
      return;
    }
    OnceOrPerRow work = OnceOrPerRow.of(conversion);
    work.code().line("transform.logBasic(%s);", work.java().text("MESSAGE", "\"\""));
    String answer = "\"1\"";
    if (asks) {
      String variable =
          conversion.plan().name().baseName() + "." + conversion.node().name() + ".ANSWER";
      conversion.outcome().add(NO_ANSWER.with(variable));
      conversion
          .outcome()
          .add(Variable.everywhere(variable, "", "The answer, or the button's number from 0"));
      answer = work.java().parameter("ANSWER", HopText.variable(variable));
    }
    work.java().put(work.code(), "RESULT", answer);
    work.finish();
  }

  private static boolean isPlainAction(Conversion conversion) {
    return conversion.standsAlone()
        && conversion.mayBeNative()
        && conversion.text().isPlain("MESSAGE");
  }

  private static OnceOrPerRow report(
      Conversion conversion, String type, String flag, String priority, String number) {
    OnceOrPerRow work = OnceOrPerRow.of(conversion);
    TalendClass java = work.java();
    Code code = work.code();
    String level = java.expression("PRIORITY", priority);
    code.line("String messageText = %s;", java.text("MESSAGE", "\"\""));
    code.line("Integer messageCode = new Integer(%s);", JavaExpression.of(number));
    for (Node catcher : Catchers.of(conversion, "tLogCatcher", flag)) {
      Catchers.add(
          code,
          catcher,
          "type",
          Code.literal(type),
          "origin",
          Code.literal(conversion.node().name()),
          "priority",
          level,
          "message",
          "messageText",
          "code",
          "messageCode");
      Catchers.run(conversion, java, code, catcher);
    }
    String prefix = type.substring(1).toUpperCase(Locale.ROOT);
    java.put(code, prefix + "_MESSAGES", "messageText");
    java.put(code, prefix + "_PRIORITY", level);
    java.put(code, prefix + "_CODE", "messageCode");
    return work;
  }
}
