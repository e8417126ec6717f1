package dev.etl2hop.talend.component.code;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.model.Link;
import java.util.List;

/** tJava and tJavaRow. */
final class JavaCode {
  private JavaCode() {}

  /** The code runs once, as the flow begins, and not for each row. */
  static void once(Conversion conversion) {
    TalendClass java = conversion.java();
    Statements statements = new Statements(conversion, java, text -> text);
    statements.checkJumps(node -> false);
    Statements.write(java.in(Phase.BEGIN), statements.code().java());
    CodeComponents.passRowsOn(conversion, java, CodeComponents.mainPart(conversion, java));
    java.finish();
  }

  /** The output row lives on, so a column that the code does not set keeps its last value. */
  static void perRow(Conversion conversion) {
    TalendClass java = conversion.java();
    String input = java.input();
    List<Link> outputs = conversion.outputs();
    String output = outputs.isEmpty() ? "output_row" : java.row(outputs.get(0));
    // Talend replaces the two names anywhere, in literals too.
    Statements statements =
        new Statements(
            conversion,
            java,
            text -> text.replace("input_row", input).replace("output_row", output));
    statements.checkJumps(node -> true);
    Code row = java.in(Phase.ROW);
    Statements.write(row, statements.code().java());
    java.count(row, "NB_LINE");
    String counter = "nb_line_" + conversion.node().name();
    if (JobCode.of(conversion.plan()).leavesOpen(conversion.node(), counter)) {
      java.fields().line("int %s;", counter);
      row.line("%s++;", counter);
    }
    outputs.forEach(link -> row.text(java.send(link)));
    java.finish();
  }
}
