package dev.etl2hop.talend.component.delimited;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.List;

/**
 * Generates the part of a file input that makes a row of a record's texts, and sends it on or
 * rejects it. As in Talend, the columns after one that does not parse are still filled.
 */
public final class ParsedRows {
  private final Conversion conversion;
  private final TalendClass java;
  private final Schema schema;
  private final String rowType;

  public ParsedRows(Conversion conversion, TalendClass java) {
    this.conversion = conversion;
    this.java = java;
    schema = conversion.schema();
    rowType = java.type("parsed", schema.columns());
  }

  /**
   * Adds the method takeRecord(), for the converter to call for each record.
   *
   * @param fieldText Java for the text of the field with the index in columnIndex; it may be null
   * @param checks runs after the columns are read, and may set rowFault to reject the row
   */
  public void addMethod(String fieldText, Code checks) {
    Code code = java.members().blank().open("void takeRecord() throws Exception");
    startRow(code);
    code.open(
        "for (int columnIndex = 0; columnIndex < %d; columnIndex++)", schema.columns().size());
    code.open("try").line("parseColumn(parsedRow, columnIndex, %s);", fieldText);
    code.next("catch (Exception cause)").line("rowFault = rowFault == null ? cause : rowFault;");
    code.close().close().add(checks);
    sendRow(code);
    code.close().blank();
    code.open("void parseColumn(%s row, int index, String text) throws Exception", rowType);
    code.open("switch (index)");
    for (int index = 0; index < schema.columns().size(); index++) {
      Column column = schema.columns().get(index);
      code.line("case %d: row.%s = %s; break;", index, column.name(), value(column, index));
    }
    code.close().close();
  }

  /** For a component that stops at the first fault: the statements fill parsedRow, or throw. */
  public void addAttempt(Code code, Code fill) {
    startRow(code);
    code.open("try").add(fill).next("catch (Exception cause)").line("rowFault = cause;").close();
    sendRow(code);
  }

  private void startRow(Code code) {
    java.fields().line("int recordNumber;");
    java.in(Phase.BEGIN).line("recordNumber = 0;");
    code.line("%s parsedRow = new %1$s();", rowType).line("Exception rowFault = null;");
  }

  private void sendRow(Code code) {
    code.open("if (rowFault == null)");
    java.forward(code, "parsedRow", schema, conversion.mainOutputs());
    code.next("else");
    reject(code);
    code.close().line("recordNumber++;");
  }

  private void reject(Code code) {
    List<Link> rejects = conversion.outputs("REJECT");
    if (conversion.settings().flag("DIE_ON_ERROR")) {
      code.line("throw rowFault;");
      return;
    }
    java.put(code, "ERROR_MESSAGE", "rowFault.getMessage()");
    if (rejects.isEmpty()) {
      code.line(
          "transform.logBasic(\"Row \" + (recordNumber + 1) + \" is dropped: \" + rowFault.getMessage());");
    }
    for (Link reject : rejects) {
      java.copy(code, "parsedRow", schema, reject);
      if (reject.schema().column("errorMessage").isPresent()) {
        code.line(
            "%s.errorMessage = rowFault.getMessage() + \" - Line: \" + recordNumber;",
            reject.name());
      }
      code.text(java.send(reject));
    }
  }

  private String value(Column column, int index) {
    Settings settings = conversion.settings();
    boolean trim = settings.flag("TRIMALL") || cell(settings.table("TRIMSELECT"), index, "TRIM");
    String text = trim ? "ColumnText.trim(text)" : "text";
    boolean hasDefault = !column.defaultValue().isBlank();
    if (column.isPrimitive() && !hasDefault) {
      String link = conversion.outputs().stream().findFirst().map(Link::name).orElse("");
      return parse(
          column,
          index,
          "ColumnText.required(%s, %s, %s)"
              .formatted(text, Code.literal(column.name()), Code.literal(link)));
    }
    String parsed = parse(column, index, text);
    return parsed.equals(text) && !hasDefault
        ? text
        : "ColumnText.isEmpty(%s) ? %s : %s".formatted(text, ColumnJava.fallback(column), parsed);
  }

  private String parse(Column column, int index, String text) {
    Settings settings = conversion.settings();
    String parsed = ColumnJava.parse(column, text, ColumnJava.Separators.of(settings));
    String call = parsed.substring(0, parsed.length() - 1);
    if (column.type() == TalendType.DATE
        && (settings.flag("CHECK_DATE") || settings.flag("CHECK_FIELDS_NUM"))) {
      return call + ", false)";
    } else if (column.type().isWholeNumber() && settings.flag("ENABLE_DECODE")) {
      return call + ", " + cell(settings.table("DECODE_COLS"), index, "DECODE") + ")";
    } else if (column.type() == TalendType.LIST) {
      return "ParserUtils.parseTo_List(%s, %s)"
          .formatted(text, java.text("FIELDSEPARATOR", "\";\""));
    } else if (column.type() == TalendType.BYTES) {
      return "%s.getBytes(%s)".formatted(text, java.text("ENCODING", DelimitedComponents.ENCODING));
    }
    return parsed;
  }

  private static boolean cell(List<Settings> table, int row, String name) {
    return row < table.size() && table.get(row).flag(name);
  }
}
