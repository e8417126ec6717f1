package dev.etl2hop.talend.component.regroup;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import java.util.List;

/** The components that give several rows for one. */
final class SplitRows {
  private SplitRows() {}

  /** tNormalize. Hop's Split Field to Rows would turn a null into "". */
  static void normalize(Conversion conversion) {
    Schema input = conversion.input().schema();
    Settings settings = conversion.settings();
    TalendClass java = conversion.java();
    String row = java.input();
    String value = row + "." + input.required(settings.text("NORMALIZE_COLUMN")).name();
    String separator = java.expression("ITEMSEPARATOR", "\",\"");
    String items = "TextPieces.items(%s, %s)".formatted(value, separator);
    if (settings.flag("CSV_OPTION")) {
      String quote = java.expression("TEXT_ENCLOSURE", "\"\\\"\"");
      boolean backslash = settings.text("ESCAPE_CHAR").equals("ESCAPE_MODE_BACKSLASH");
      items =
          "TextPieces.csvItems(%s, %s, %s, %s)"
              .formatted(value, separator, quote, backslash ? Code.literal("\\") : quote);
    }
    Code code = java.in(Phase.ROW);
    code.open(
        "for (String eachItem : %s)",
        settings.flag("DISCARD_TRAILING_EMPTY_STR")
            ? "TextPieces.withoutEmptyTail(" + items + ")"
            : items);
    code.line("%s = %s;", value, settings.flag("TRIM") ? "ColumnText.trim(eachItem)" : "eachItem");
    java.count(code, "NB_LINE");
    if (settings.flag("DEDUPLICATE")) {
      java.fields().line("Set seenRows;");
      java.in(Phase.BEGIN).line("seenRows = new HashSet();");
      code.line(
          "if (!seenRows.add(TextPieces.identity(%s))) continue;",
          GroupCode.values(row, input.columns()));
    }
    java.forward(code, row, input, conversion.outputs());
    code.close();
    java.finish();
  }

  /** tSplitRow. Talend computes all the rows before it sends the first. */
  static void byMapping(Conversion conversion) {
    Schema output = conversion.schema();
    TalendClass java = conversion.java();
    java.input();
    String type = java.type("result", output.columns());
    Code code = java.in(Phase.ROW).line("List resultRows = new ArrayList();");
    int number = 0;
    for (Settings mapping : conversion.settings().table("COL_MAPPING")) {
      code.line("resultRows.add(makeRow%d());", ++number);
      java.count(code, "NB_LINE");
      Code method = java.members().blank().open("%s makeRow%d() throws Exception", type, number);
      method.line("%s resultRow = new %1$s();", type);
      output.columns().stream()
          .filter(column -> !JavaExpression.isEmpty(mapping.text(column.name())))
          .forEach(column ->
              method.line(
                  "resultRow.%s = %s;",
                  column.name(), JavaExpression.of(mapping.text(column.name()))));
      method.line("return resultRow;").close();
    }
    code.open("for (Object eachRow : resultRows)").line("%s resultRow = (%1$s) eachRow;", type);
    java.forward(code, "resultRow", output, conversion.outputs());
    code.close();
    java.finish();
  }

  /** tUnpivotRow: a row for each column that is no key, with its name and its value's text. */
  static void unpivot(Conversion conversion) {
    Schema input = conversion.input().schema();
    Schema output = conversion.schema();
    List<Column> keys =
        conversion.settings().table("ROW_KEYS").stream()
            .map(row -> input.required(row.text("COLUMN")))
            .toList();
    TalendClass java = conversion.java();
    String row = java.input();
    input.columns().stream()
        .filter(column -> !keys.contains(column))
        .forEach(column ->
            java.in(Phase.ROW)
                .line("sendValue(%s, %s.%s);", Code.literal(column.name()), row, column.name()));
    Code code =
        java.members()
            .open("void sendValue(String columnName, Object columnValue) throws Exception");
    if (!conversion.settings().flag("INCLUDE_EMPTY_VALUES", true)) {
      code.line("if (columnValue == null || columnValue.toString().isEmpty()) return;");
    }
    code.line("%s resultRow = new %1$s();", java.type("result", output.columns()));
    keys.forEach(
        key -> code.line("resultRow.%s = %s.%1$s;", output.required(key.name()).name(), row));
    code.line("resultRow.%s = columnName;", output.required("pivot_key").name());
    code.line(
        "resultRow.%s = columnValue == null ? null : NumberText.of(columnValue);",
        output.required("pivot_value").name());
    java.forward(code, "resultRow", output, conversion.outputs());
    code.close();
    java.finish();
  }
}
