package dev.etl2hop.talend.component.control;

import static java.util.stream.Collectors.joining;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import java.util.List;

/** The loops over numbers, values and rows. */
final class Loops {
  private Loops() {}

  /** A tLoop of the type For; planning has made a tJavaFlex of one of the type While. */
  static void loop(Conversion conversion) {
    Settings settings = conversion.settings();
    TalendClass java = conversion.java();
    Code code = java.in(Phase.PRODUCE).line("int turnNumber = 0;");
    code.open(
        "for (int loopValue = %s; loopValue %s %s; loopValue += %s)",
        java.expression("FROM", "1"),
        settings.flag("INCREASE", true) ? "<=" : ">=",
        java.expression("TO", "1"),
        java.expression("STEP", "1"));
    java.put(code, "CURRENT_VALUE", "loopValue");
    turn(java, code);
    code.close();
    java.finish();
  }

  static void infinite(Conversion conversion) {
    TalendClass java = conversion.java();
    Code code = java.in(Phase.PRODUCE).line("int turnNumber = 0;").open("while (true)");
    turn(java, code);
    code.line("Thread.sleep(%s);", java.expression("WAIT_MS", "2000"))
        .line("checkRunning();")
        .close();
    java.finish();
  }

  static void forEach(Conversion conversion) {
    TalendClass java = conversion.java();
    String values =
        conversion.settings().table("VALUES").stream()
            .map(row -> JavaExpression.of(row.text("VALUE")).java())
            .collect(joining(",\n    "));
    Code code = java.in(Phase.PRODUCE).line("Object[] loopValues = {%s};", values);
    code.line("int turnNumber = 0;").open("for (Object loopValue : loopValues)");
    java.put(code, "CURRENT_VALUE", "loopValue");
    turn(java, code);
    code.close();
    java.finish();
  }

  static void flowToIterate(Conversion conversion) {
    TalendClass java = conversion.java();
    String row = java.input();
    Settings settings = conversion.settings();
    Code code = java.in(Phase.ROW);
    int entries = settings.table("MAP").size();
    if (settings.flag("DEFAULT_MAP", conversion.node().type().equals("tFlowToIterate"))) {
      List<Column> columns = conversion.input().schema().columns();
      columns.forEach(
          column -> code.line("globalMap.put(\"%s.%s\", %1$s.%2$s);", row, column.name()));
      entries = columns.size();
    } else {
      for (Settings entry : settings.table("MAP")) {
        Column column = conversion.input().schema().required(entry.text("VALUE"));
        code.line(
            "globalMap.put(%s, %s.%s);", JavaExpression.of(entry.text("KEY")), row, column.name());
      }
    }
    java.fields().line("int turnNumber;");
    java.in(Phase.BEGIN).line("turnNumber = 0;");
    // Talend counts the values that it puts, not the rows.
    java.after("NB_LINE", "turnNumber * " + entries);
    java.forward(code, row, conversion.input().schema(), conversion.outputs());
    turn(java, code);
    java.finish();
  }

  static void iterateToFlow(Conversion conversion) {
    conversion.input();
    TalendClass java = conversion.java();
    java.holdRows();
    Schema schema = conversion.schema();
    String type = java.type("turn", schema.columns());
    java.fields().line("List heldRows;");
    java.in(Phase.BEGIN).line("heldRows = new ArrayList();");
    Code code = java.in(Phase.ROW).line("%s turnRow = new %1$s();", type);
    for (Settings entry : conversion.settings().table("MAPPING")) {
      if (!entry.text("VALUE").isBlank()) {
        code.line(
            "turnRow.%s = %s;",
            schema.required(entry.text("SCHEMA_COLUMN")).name(),
            JavaExpression.of(entry.text("VALUE")));
      }
    }
    code.line("heldRows.add(turnRow);");
    Code end =
        java.in(Phase.END)
            .open("for (Object heldRow : heldRows)")
            .line("%s turnRow = (%1$s) heldRow;", type);
    java.forward(end, "turnRow", schema, conversion.outputs());
    end.close();
    java.after("NB_LINE", "heldRows.size()");
    java.finish();
  }

  private static void turn(TalendClass java, Code code) {
    code.line("turnNumber++;");
    java.put(code, "CURRENT_ITERATION", "turnNumber");
    java.iterate(code);
  }
}
