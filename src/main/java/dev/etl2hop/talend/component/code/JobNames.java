package dev.etl2hop.talend.component.code;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import java.util.function.Predicate;

/** The names of Talend's generated code that only whole statements have a use for. */
final class JobNames {
  private JobNames() {}

  static void declare(Conversion conversion, TalendClass java, Predicate<String> used) {
    if (used.test("log")) {
      java.fields().line("final JobLog log = new JobLog(transform);");
    }
    if (used.test("currentComponent")) {
      java.fields().line("String currentComponent = %s;", Code.literal(conversion.node().name()));
    }
    if (used.test("resourceMap")) {
      String subjob = conversion.plan().subjobOf(conversion.node().name()).head().name();
      java.fields().line("java.util.Map<String, Object> resourceMap;");
      java.constructor()
          .line("resourceMap = jobRun.state(%s);", Code.literal("resources of " + subjob));
    }
  }
}
