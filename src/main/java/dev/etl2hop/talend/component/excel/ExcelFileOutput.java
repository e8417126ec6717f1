package dev.etl2hop.talend.component.excel;

import static java.util.stream.Collectors.joining;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.component.document.Records;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.List;
import java.util.Optional;

/**
 * tFileOutputExcel. Hop's Excel writer places appended rows and headers by other rules, and leaves
 * a workbook behind when the flow fails, where Talend leaves none. So a class writes it.
 */
final class ExcelFileOutput {
  private ExcelFileOutput() {}

  static void convert(Conversion conversion) {
    Settings settings = conversion.settings();
    TalendClass java = conversion.java();
    String row = java.input();
    Schema input = conversion.input().schema();
    List<Column> columns = conversion.schema().columns();
    open(conversion, java);
    Code code = java.in(Phase.ROW);
    for (int index = 0; index < columns.size(); index++) {
      Column column = columns.get(index);
      String value = row + "." + input.required(column.name()).name();
      code.line("sheetOutput.add(%s);", cell(column, value, settings));
      if (settings.flag("IS_ALL_AUTO_SZIE")
          || Records.ticked(settings.table("AUTO_SZIE_SETTING"), index, "IS_AUTO_SIZE")) {
        java.in(Phase.BEGIN).line("sheetOutput.autoSize(%d);", index);
      }
    }
    if (settings.flag("INCLUDEHEADER")) {
      java.in(Phase.BEGIN)
          .line(
              "sheetOutput.header(new String[] {%s});",
              columns.stream().map(each -> Code.literal(each.name())).collect(joining(", ")));
    }
    code.line("sheetOutput.endRow();");
    java.forward(code, row, input, conversion.outputs());
    java.in(Phase.END).line("sheetOutput.save();");
    java.after("NB_LINE", "sheetOutput.rows");
    java.in(Phase.CLOSE).open("if (sheetOutput != null)").line("sheetOutput.close();").close();
    java.finish();
  }

  private static void open(Conversion conversion, TalendClass java) {
    Settings settings = conversion.settings();
    boolean xlsx = settings.flag("VERSION_2007");
    java.fields().line("SheetOutput sheetOutput;");
    Code code = java.in(Phase.BEGIN);
    code.line("sheetOutput = new SheetOutput(%b, %s);", xlsx, java.text("SHEETNAME", "\"Sheet1\""));
    Records.set(code, "sheetOutput.appendToFile", settings.flag("APPEND_FILE"), false);
    Records.set(code, "sheetOutput.appendToSheet", settings.flag("APPEND_SHEET"), false);
    Records.set(code, "sheetOutput.createFolder", settings.flag("CREATE", true), false);
    Records.set(code, "sheetOutput.deleteEmpty", settings.flag("DELETE_EMPTYFILE"), false);
    Records.set(
        code, "sheetOutput.recalculate", xlsx && settings.flag("RECALCULATE_FORMULA"), false);
    Records.set(
        code, "sheetOutput.truncate", settings.flag("TRUNCATE_EXCEEDING_CHARACTERS"), false);
    Records.set(code, "sheetOutput.font", Code.literal(settings.text("FONT")), "\"\"");
    if (xlsx && settings.flag("PROTECT_FILE")) {
      code.line("sheetOutput.password = %s;", java.secret("PASSWORD"));
    }
    if (settings.flag("FIRST_CELL_Y_ABSOLUTE")) {
      Records.set(code, "sheetOutput.keepFormats", settings.flag("KEEP_CELL_FORMATING"), false);
      code.line(
          "sheetOutput.startAt(%s, %s);",
          java.expression("FIRST_CELL_X", "0"), java.expression("FIRST_CELL_Y", "0"));
    }
    if (settings.flag("USESTREAM")) {
      code.line("sheetOutput.open(%s);", java.expression("STREAMNAME", "outputStream"));
    } else {
      conversion.outcome().writes(DataAccess.Kind.FILE, conversion.text().shown("FILENAME"));
      code.line("sheetOutput.open(%s);", java.file("FILENAME"));
    }
  }

  private static String cell(Column column, String value, Settings settings) {
    Optional<ColumnJava.Separators> separators = ColumnJava.Separators.of(settings);
    if (column.type() == TalendType.DATE && !column.pattern().isBlank()) {
      return value + ", " + ColumnJava.pattern(column);
    } else if (column.type() == TalendType.OBJECT
        || (column.type().isNumber() && separators.isPresent())) {
      return ColumnJava.print(column, value, separators);
    } else if (column.type() == TalendType.BIG_DECIMAL && column.precision() >= 0) {
      return "%s == null ? null : %1$s.setScale(%d, java.math.RoundingMode.HALF_UP)"
          .formatted(value, column.precision());
    }
    return value;
  }
}
