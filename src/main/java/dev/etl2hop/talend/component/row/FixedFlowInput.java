package dev.etl2hop.talend.component.row;

import static dev.etl2hop.hop.model.Tag.each;
import static dev.etl2hop.hop.model.Tag.tag;

import com.google.common.base.Splitter;
import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.hop.model.HopText;
import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.NativeLiterals;
import dev.etl2hop.talend.component.Reshape;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** tFixedFlowInput: one row of values, a table of them, or delimited text. */
final class FixedFlowInput {
  private FixedFlowInput() {}

  static void convert(Conversion conversion) {
    Settings settings = conversion.settings();
    boolean inline =
        settings.flag("USE_INLINECONTENT")
            && !settings.flag("USE_SINGLEMODE")
            && !settings.flag("USE_INTABLE");
    List<Settings> rows = inline ? inlineRows(conversion) : rows(settings);
    if ((!inline || !rows.isEmpty()) && addGrid(conversion, rows)) {
      return;
    }
    TalendClass java = conversion.java();
    Schema schema = conversion.schema();
    String type = java.type("fixed", schema.columns());
    Code code = java.in(Phase.PRODUCE);
    boolean table = !inline && settings.flag("USE_INTABLE") && !settings.flag("USE_SINGLEMODE");
    code.line("%s fixedRow;", type);
    if (table) {
      // Talend evaluates a table once, however often it sends it.
      code.line("List tableRows = new ArrayList();");
      rows.forEach(row -> fill(code, type, schema, row).line("tableRows.add(fixedRow);"));
    }
    code.open(
        "for (int rowNumber = 0; rowNumber < %s; rowNumber++)", java.expression("NB_ROWS", "1"));
    if (inline) {
      readInline(conversion, java, type);
    } else if (table) {
      code.open("for (Object tableRow : tableRows)").line("fixedRow = (%s) tableRow;", type);
    } else {
      fill(code, type, schema, rows.getFirst());
    }
    java.count(code, "NB_LINE");
    java.forward(code, "fixedRow", schema, conversion.outputs());
    if (inline || table) {
      code.close();
    }
    code.close();
    java.finish();
  }

  /** Each row's expressions by column. */
  private static List<Settings> rows(Settings settings) {
    if (settings.flag("USE_INTABLE") && !settings.flag("USE_SINGLEMODE")) {
      return settings.table("INTABLE");
    }
    Map<String, String> values = new HashMap<>();
    settings
        .table("VALUES")
        .forEach(row -> values.put(row.text("SCHEMA_COLUMN"), row.text("VALUE")));
    return List.of(new Settings(values, Map.of()));
  }

  /** The inline text's rows, if it has the usual row separator and one separator between texts. */
  private static List<Settings> inlineRows(Conversion conversion) {
    List<Column> columns = conversion.schema().columns();
    Optional<String> separator =
        conversion.text().literal("FIELDSEPARATOR", "\";\"").filter(text -> text.length() == 1);
    if (separator.isEmpty()
        || !conversion.text().literal("ROWSEPARATOR", "\"\\n\"").equals(Optional.of("\n"))
        || !columns.stream().allMatch(column -> column.type() == TalendType.STRING)) {
      return List.of();
    }
    List<Settings> rows = new ArrayList<>();
    for (String line : conversion.settings().text("INLINECONTENT").lines().toList()) {
      List<String> cells = Splitter.on(separator.get()).splitToList(line);
      Map<String, String> values = new HashMap<>();
      for (int index = 0; index < Math.min(cells.size(), columns.size()); index++) {
        values.put(columns.get(index).name(), Code.literal(cells.get(index)));
      }
      if (!line.isEmpty()) {
        rows.add(new Settings(values, Map.of()));
      }
    }
    return List.copyOf(rows);
  }

  private static Code fill(Code code, String type, Schema schema, Settings row) {
    code.line("fixedRow = new %s();", type);
    for (Column column : schema.columns()) {
      String value = row.text(column.name());
      code.line(
          "fixedRow.%s = %s;",
          column.name(), value.isBlank() ? ColumnJava.fallback(column) : JavaExpression.of(value));
    }
    return code;
  }

  private static void readInline(Conversion conversion, TalendClass java, String type) {
    Code code = java.in(Phase.PRODUCE);
    String content =
        java.parameter(
            "INLINECONTENT", HopText.escape(conversion.settings().text("INLINECONTENT")));
    code.line(
        "DelimitedInput inlineText = new DelimitedInput(PlainFields.of(%s, %s, false));",
        java.text("FIELDSEPARATOR", "\";\""), java.text("ROWSEPARATOR", "\"\\n\""));
    code.line("inlineText.skipEmpty = true;");
    code.line(
        "inlineText.open(new ByteArrayInputStream(%s.getBytes(\"UTF-8\")), \"UTF-8\");", content);
    code.open("while (inlineText.next())").line("fixedRow = new %s();", type);
    List<Column> columns = conversion.schema().columns();
    for (int index = 0; index < columns.size(); index++) {
      Column column = columns.get(index);
      String text = "inlineText.get(" + index + ")";
      String fallback = ColumnJava.fallback(column);
      boolean keepsBlanks =
          column.type() == TalendType.STRING || column.type() == TalendType.OBJECT;
      code.line(
          "fixedRow.%s = %s.isEmpty() ? %s : %s;",
          column.name(),
          keepsBlanks ? text : text + ".trim()",
          column.type() == TalendType.DATE && !fallback.equals("null")
              ? ColumnJava.parse(column, fallback)
              : fallback,
          ColumnJava.parse(column, text));
    }
  }

  private static boolean addGrid(Conversion conversion, List<Settings> rows) {
    Schema schema = conversion.schema();
    if (!conversion.mayBeNative()
        || conversion.plan().awaitsOutputs(conversion.node())
        || schema.columns().isEmpty()
        || !conversion.keepsLayout()
        || !conversion.settings().text("NB_ROWS", "1").strip().equals("1")) {
      return false;
    }
    List<Tag> lines = new ArrayList<>();
    for (Settings row : rows) {
      List<String> cells =
          schema.columns().stream()
              .flatMap(
                  column -> NativeLiterals.of(column, row.text(column.name(), "null")).stream())
              .toList();
      if (cells.size() < schema.columns().size()) {
        return false;
      }
      lines.add(each("line", cells, cell -> tag("item", cell)));
    }
    conversion
        .hop()
        .then(
            "", "DataGrid", schema.fields(), Reshape.declared(schema.fields()), tag("data", lines));
    return true;
  }
}
