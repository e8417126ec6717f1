package dev.etl2hop.talend.component.document;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * Generates the part of a reader that sends a record on as a row, or rejects it. Unlike a delimited
 * file's, such a row stops at the first column that does not parse.
 */
public final class Records {
  /** The variable that holds the row being filled. */
  public static final String ROW = "parsedRow";

  private static final String PLACE = "\" - Line: \" + recordNumber";

  static final FindingKind OTHER_WORDS =
      FindingKind.partial(
          "unreadable-text-wording",
          "When a whole text or file cannot be read, the error message gives the reason in other words than Talend's library may.",
          "Check what compares the message's text.");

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
    take(code, fill, PLACE);
  }

  /** Runs statements whose failure rejects {@link #ROW} and then leaves by this statement. */
  private void guarded(Code code, Code statements, String place, String leave) {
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
        } else if (column.name().matches("error(XML|JSON)Field")
            && !conversion.inputs().isEmpty()) {
          code.line("%s.%s = fieldText;", reject.name(), column.name());
        }
      }
      code.text(java.send(reject));
    }
    code.line("recordNumber++;").text(leave).close();
  }

  /** Opens a file. Unless the job is to die, a failure is logged and the reader has no rows. */
  public static void open(Conversion conversion, TalendClass java, Code code, Code statements) {
    if (conversion.settings().flag("DIE_ON_ERROR")) {
      code.add(statements);
      return;
    }
    if (conversion.isRead("ERROR_MESSAGE")) {
      conversion.outcome().add(OTHER_WORDS.with());
    }
    code.open("try").add(statements).next("catch (Exception cause)");
    java.put(code, "ERROR_MESSAGE", "cause.getMessage()");
    code.line("transform.logMinimal(\"No more rows are read: \" + cause.getMessage());").close();
  }

  /** The loop over a runtime reader's records, which stops after the component's LIMIT. */
  public void loop(Code code, String next, Code fill, boolean limited) {
    code.open("while (%s)", next);
    java.count(code, "NB_LINE");
    String limit = limited ? java.expression("LIMIT", "-1") : "-1";
    if (!limit.equals("-1")) {
      code.line("if (recordNumber >= (%s)) break;", limit);
    }
    take(code, fill);
    code.close();
  }

  /**
   * Reads the records in a column of each input row. A null gives no rows, and a text that cannot
   * be read is rejected with the row's other columns.
   *
   * @param open statements that open the text in fieldText
   */
  public void extract(String setting, Code open) {
    String row = java.input();
    Schema input = conversion.input().schema();
    String field = input.required(conversion.settings().text(setting)).name();
    Code code = java.in(Phase.ROW).line("if (%s.%s == null) return;", row, field);
    code.line("String fieldText = %s.%s.toString();", row, field);
    code.line("parsedRow = new %s();", type());
    for (Column column : conversion.schema().columns()) {
      if (!column.name().equals(field)
          && input
              .column(column.name())
              .filter(from -> from.type() == column.type() && column.takesAsItIs(Optional.of(from)))
              .isPresent()) {
        code.line("parsedRow.%s = %s.%1$s;", column.name(), row);
      }
    }
    guarded(code, open, PLACE, "return;");
    boolean showsMessage =
        conversion.isRead("ERROR_MESSAGE")
            || conversion.outputs("REJECT").stream()
                .anyMatch(link -> link.schema().column("errorMessage").isPresent());
    if (showsMessage
        && !conversion.settings().flag("DIE_ON_ERROR")
        && input.required(field).type() != TalendType.DOCUMENT) {
      conversion.outcome().add(OTHER_WORDS.with());
    }
  }

  /**
   * Statements that fill a row by a table of queries. A column without one comes from the input.
   *
   * @param value Java for a column's value, given its row of the table
   */
  public Code fill(String table, BiFunction<Column, Settings, String> value) {
    Code copied = new Code();
    Code queried = new Code();
    for (Settings mapping : conversion.settings().table(table)) {
      Optional<Column> column = conversion.schema().column(mapping.text("SCHEMA_COLUMN"));
      if (column.isPresent() && !mapping.text("QUERY").isBlank()) {
        queried.line("parsedRow.%s = %s;", column.get().name(), value.apply(column.get(), mapping));
      } else if (column.isPresent()) {
        conversion
            .optionalInput()
            .filter(link -> link.schema().column(column.get().name()).isPresent())
            .ifPresent(
                link -> copied.line("parsedRow.%s = %s.%1$s;", column.get().name(), link.name()));
      }
    }
    return copied.add(queried);
  }

  /** Java that reads a column's value from a text, by the component's settings. */
  public static String parse(Conversion conversion, Column column, String text) {
    Settings settings = conversion.settings();
    if (column.type() == TalendType.DATE && settings.flag("CHECK_DATE")) {
      return "ParserUtils.parseTo_Date(%s, %s, false)".formatted(text, ColumnJava.pattern(column));
    } else if (column.type() == TalendType.LIST && settings.flag("SPLIT_LIST")) {
      return "ParserUtils.parseTo_List(%s, \",\")".formatted(text);
    } else if (column.type() == TalendType.BYTES) {
      return "%s.getBytes(%s)"
          .formatted(text, conversion.text().expression("ENCODING", "\"UTF-8\""));
    }
    return ColumnJava.parse(column, text, ColumnJava.Separators.of(settings));
  }

  private String type() {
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
