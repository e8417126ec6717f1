package dev.etl2hop.talend.component.control;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Call;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.model.Link;
import java.util.List;

/** tParallelize, which also stands for the subjobs of a multi-threaded job. */
final class Parallelize {
  static final FindingKind WAITS_FOR_ALL =
      FindingKind.partial(
          "waits-for-all",
          "What it synchronises starts when all branches have ended, where Talend waited for the first.",
          "Check that no branch waits for that part.");

  private Parallelize() {}

  static void convert(Conversion conversion) {
    if (conversion.settings().text("WAIT_FOR").equals("First")) {
      conversion.outcome().add(WAITS_FOR_ALL.with());
    }
    TalendClass java = conversion.java();
    Code code = java.in(Phase.PRODUCE);
    List<String> executors =
        conversion.plan().graph().from(conversion.node(), Link.Kind.PARALLELIZE).stream()
            .map(link -> java.executor(link.target(), new Call.Branch(link.target())))
            .toList();
    executors.forEach(executor -> code.line("%s.start(\"\");", executor));
    code.line("boolean allSucceeded = true;");
    executors.forEach(executor -> code.line("allSucceeded &= %s.await();", executor));
    code.line("jobRun.publish(%s, allSucceeded);", Code.literal(conversion.node().name()));
    if (conversion.settings().flag("DIE_ON_ERROR")) {
      code.line(
          "if (!allSucceeded) throw new RuntimeException(\"At least one of the subjobs in tParallelize fails\");");
    }
    java.finish();
  }
}
