package dev.etl2hop.talend.component.document;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Settings;
import java.util.List;

/**
 * Generates the part of a reader that sends a record on as a row, or rejects it. Unlike a delimited
 * file's, such a row stops at the first column that does not parse.
 */
public final class Records {
  /** The variable that holds the row being filled. */
  public static final String ROW = "parsedRow";

  private final Conversion conversion;
  private final TalendClass java;

  public Records(Conversion conversion, TalendClass java) {
    this.conversion = conversion;
    this.java = java;
    java.fields().line("int recordNumber;");
    java.fields().line("%s parsedRow;", type());
    java.in(Phase.BEGIN).line("recordNumber = 0;");
  }

  /**
   * Fills a row and sends it.
   *
   * @param fill statements that set the columns of {@link #ROW}
   * @param place Java for what follows the fault's message in a rejected row
   */
  public void take(Code code, Code fill, String place) {
    code.line("parsedRow = new %s();", type());
    guarded(code, fill, place, "continue;");
    java.forward(code, ROW, conversion.schema(), conversion.mainOutputs());
    code.line("recordNumber++;");
  }

  /** As {@link #take}, with the number of the record behind a fault's message. */
  public void take(Code code, Code fill) {
    take(code, fill, "\" - Line: \" + recordNumber");
  }

  /** Runs statements whose failure rejects {@link #ROW} and then leaves by this statement. */
  public void guarded(Code code, Code statements, String place, String leave) {
    if (conversion.settings().flag("DIE_ON_ERROR")) {
      code.add(statements);
      return;
    }
    code.open("try").add(statements).next("catch (Exception rowFault)");
    java.put(code, "ERROR_MESSAGE", "rowFault.getMessage()");
    List<Link> rejects = conversion.outputs("REJECT");
    if (rejects.isEmpty()) {
      code.line("transform.logBasic(\"A record is dropped: \" + rowFault.getMessage());");
    }
    for (Link reject : rejects) {
      java.copy(code, ROW, conversion.schema(), reject);
      for (Column column : reject.schema().columns()) {
        if (column.name().equals("errorMessage")) {
          code.line("%s.errorMessage = rowFault.getMessage() + %s;", reject.name(), place);
        } else if (column.name().matches("error(XML|JSON)Field")) {
          code.line("%s.%s = fieldText;", reject.name(), column.name());
        }
      }
      code.text(java.send(reject));
    }
    code.line("recordNumber++;").text(leave).close();
  }

  public String type() {
    return java.type("parsed", conversion.schema().columns());
  }

  /** Sets a field of a runtime object, unless the value is the one that it starts with. */
  public static void set(Code code, String field, Object value, Object usual) {
    if (!value.equals(usual)) {
      code.line("%s = %s;", field, value);
    }
  }

  /** Whether a table with a row for each column has this cell ticked. */
  public static boolean ticked(List<Settings> table, int row, String name) {
    return row < table.size() && table.get(row).flag(name);
  }
}
