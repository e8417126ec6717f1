package dev.etl2hop.talend.component.flat;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Settings;
import java.util.List;

/** tFileOutputARFF. Each column is the attribute that the table defines in the same place. */
final class ArffWriter {
  private ArffWriter() {}

  static void convert(Conversion conversion) {
    conversion.outcome().writes(DataAccess.Kind.FILE, conversion.text().shown("FILENAME"));
    Settings settings = conversion.settings();
    TalendClass java = conversion.java();
    String row = java.input();
    java.fields().line("ArffOutput arffOutput;");
    Code begin = java.in(Phase.BEGIN).line("java.io.File targetFile = %s;", java.file("FILENAME"));
    if (settings.flag("CREATE")) {
      begin.line("targetFile.getParentFile().mkdirs();");
    }
    begin.line("arffOutput = new ArffOutput(targetFile, %s);", java.text("RELATION", "\"\""));
    Code code = java.in(Phase.ROW);
    List<Column> columns = conversion.input().schema().columns();
    List<Settings> definitions = settings.table("COLDEFINE");
    for (int index = 0; index < Math.min(columns.size(), definitions.size()); index++) {
      String type = definitions.get(index).text("TYPE", "String");
      JavaExpression pattern = JavaExpression.of(definitions.get(index).text("PATTERN", "\"\""));
      String name = columns.get(index).name();
      begin.line(
          "arffOutput.attribute(%s, %s, %s);", Code.literal(name), Code.literal(type), pattern);
      String value = row + "." + name;
      code.text(
          switch (type) {
            case "Numeric" -> "arffOutput.number(%s);".formatted(value);
            case "Nominal" -> "arffOutput.label(%s, %s);".formatted(value, pattern);
            case "Date" ->
                "arffOutput.text(FormatterUtils.format_Date(%s, %s));".formatted(value, pattern);
            default -> "arffOutput.text(%s);".formatted(value);
          });
    }
    code.line("arffOutput.endRow();");
    java.forward(code, row, conversion.input().schema(), conversion.outputs());
    java.in(Phase.END)
        .line(
            "arffOutput.save(%b, %b);", settings.flag("APPEND"), settings.flag("DELETE_EMPTYFILE"));
    java.after("NB_LINE", "arffOutput.rows");
    java.finish();
  }
}
