package dev.etl2hop.talend.component.code;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Link;
import java.util.List;
import java.util.regex.Pattern;

/** tJava and tJavaRow. */
final class JavaCode {
  /** A print that no println follows. */
  private static final Pattern OPEN_LINE =
      Pattern.compile("(?s)System\\.out\\.(print|printf|format)\\s*\\((?!.*System\\.out\\.print)");

  private JavaCode() {}

  /** The code runs once, as the flow begins, and not for each row. */
  static void once(Conversion conversion) {
    if (conversion.standsAlone() && conversion.mayBeNative() && addAction(conversion)) {
      return;
    }
    TalendClass java = conversion.java();
    Statements statements = new Statements(conversion, java, text -> text);
    statements.checkJumps(node -> false);
    Statements.write(java.in(Phase.BEGIN), statements.code().java());
    if (OPEN_LINE.matcher(statements.code().java()).find() && !isInLoop(conversion)) {
      java.in(Phase.CLOSE).line("System.out.println(); // Or Hop's log would go on in this line.");
    }
    CodeComponents.passRowsOn(conversion, java, CodeComponents.mainPart(conversion, java));
    java.finish();
  }

  /** False, with nothing added, when the code does more than print. */
  private static boolean addAction(Conversion conversion) {
    if (JavaExpression.isEmpty(conversion.settings().text("CODE"))) {
      conversion.hop().action("", "DUMMY");
    } else {
      Printing.linesOf(conversion).ifPresent(conversion.hop()::logAction);
    }
    return !conversion.hop().isEmpty();
  }

  /** What the turns of a loop print may be meant as one line. */
  private static boolean isInLoop(Conversion conversion) {
    return conversion.plan().graph().into(conversion.node()).stream()
        .anyMatch(link -> link.kind() == Link.Kind.ITERATE || link.kind() == Link.Kind.TURN);
  }

  /** The output row lives on, so a column that the code does not set keeps its last value. */
  static void perRow(Conversion conversion) {
    TalendClass java = conversion.java();
    String input = java.input();
    List<Link> outputs = conversion.outputs();
    String output = outputs.isEmpty() ? "output_row" : java.row(outputs.getFirst());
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
