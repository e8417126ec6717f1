package dev.etl2hop.talend.component.control;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.plan.Synthetic;

/** A RunIf's condition, and what planning has found that it cannot convert. */
final class Conditions {
  static final FindingKind NOT_PLANNED =
      FindingKind.manual(
          "cannot-be-planned",
          "%s.",
          "Supply what is missing and convert again, or rebuild this part in Hop.");

  private Conditions() {}

  static void convert(Conversion conversion) {
    TalendClass java = conversion.java();
    java.in(Phase.PRODUCE)
        .line("boolean conditionHolds = %s;", java.expression("CONDITION", ""))
        .line("jobRun.publish(%s, conditionHolds);", Code.literal(conversion.node().name()));
    java.finish();
  }

  @SuppressWarnings("DoNotCallSuggester")
  static void refuse(Conversion conversion) {
    throw new CannotConvert(NOT_PLANNED.with(conversion.settings().text(Synthetic.REASON)));
  }
}
