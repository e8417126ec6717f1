package dev.etl2hop.talend.component.control;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;

/** Converts the components that planning adds. */
final class Bookkeeping {
  private Bookkeeping() {}

  static void condition(Conversion conversion) {
    TalendClass java = conversion.java();
    java.in(Phase.PRODUCE)
        .line("boolean conditionHolds = %s;", java.expression("CONDITION", ""))
        .line("jobRun.publish(%s, conditionHolds);", Code.literal(conversion.node().name()));
    java.finish();
  }

  static void childStart(Conversion conversion) {
    TalendClass java = conversion.java();
    java.in(Phase.PRODUCE).line("jobContext.start();");
    java.finish();
  }

  static void failure(Conversion conversion) {
    TalendClass java = conversion.java();
    java.in(Phase.PRODUCE).line("jobRun.settleFailure(%s);", java.parameter("SUBJOB", "${SUBJOB}"));
    java.finish();
  }

  static void eachRow(Conversion conversion) {
    TalendClass java = conversion.java();
    java.input();
    java.iterate(java.in(Phase.ROW));
    java.finish();
  }
}
