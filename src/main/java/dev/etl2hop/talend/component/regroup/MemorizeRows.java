package dev.etl2hop.talend.component.regroup;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import dev.etl2hop.talend.plan.JobGraph;
import java.util.List;

/** tMemorizeRows. Each column's last values are an array in globalMap, the newest first. */
public final class MemorizeRows {
  private MemorizeRows() {}

  static void convert(Conversion conversion) {
    Schema input = conversion.input().schema();
    List<Settings> chosen = conversion.settings().table("SPECIFY_COLS");
    TalendClass java = conversion.java();
    String row = java.input();
    Code begin = java.in(Phase.BEGIN).line("int keptRows = %s;", java.expression("ROW_COUNT", "1"));
    java.put(begin, "NB_LINE_ROWS", "keptRows");
    Code code = java.in(Phase.ROW);
    for (int index = 0; index < input.columns().size(); index++) {
      Column column = input.columns().get(index);
      String array = column.name() + "Memory";
      String type = column.type().javaType(true);
      java.fields().line("%s[] %s;", type, array);
      begin.line(
          "%s = new %s;",
          array, column.type() == TalendType.BYTES ? "byte[keptRows][]" : type + "[keptRows]");
      begin.line("globalMap.put(%s, %s);", key(conversion.node(), column), array);
      if (index < chosen.size() && chosen.get(index).flag("MEMORIZE_IT")) {
        code.line("System.arraycopy(%s, 0, %1$s, 1, %1$s.length - 1);", array);
        code.line("%s[0] = %s.%s;", array, row, column.name());
      }
    }
    java.forward(code, row, input, conversion.outputs());
    java.finish();
  }

  /** Talend's code also knows each array as a variable, such as name_tMemorizeRows_1. */
  public static void declareArrays(Conversion conversion, TalendClass java) {
    JobGraph graph = conversion.plan().graph();
    for (Node memory : graph.ofType("tMemorizeRows")) {
      for (Column column :
          graph.rowsInto(memory).stream()
              .flatMap(link -> link.schema().columns().stream())
              .toList()) {
        String variable = column.name() + "_" + memory.name();
        if (conversion.node().expressions().anyMatch(text -> text.contains(variable))) {
          String type = column.type().javaType(true) + "[]";
          java.fields().line("%s %s;", type, variable);
          java.in(Phase.ENTER)
              .line("%s = (%s) globalMap.get(%s);", variable, type, key(memory, column));
        }
      }
    }
  }

  private static String key(Node memory, Column column) {
    return Code.literal(memory.name() + "_" + column.name());
  }
}
