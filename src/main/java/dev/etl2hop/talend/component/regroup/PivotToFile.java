package dev.etl2hop.talend.component.regroup;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.component.delimited.DelimitedComponents;
import dev.etl2hop.talend.component.delimited.OutputFile;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * tPivotToColumnsDelimited. Its columns are known only at the end, which no transform of Hop's
 * allows.
 */
final class PivotToFile {
  private PivotToFile() {}

  static void convert(Conversion conversion) {
    Schema input = conversion.input().schema();
    Settings settings = conversion.settings();
    Column heading = input.required(settings.text("PIVOT_COLUMN"));
    Column measure = input.required(settings.text("AGGREGATION_COLUMN"));
    List<Column> keys =
        settings.table("GROUPBYS").stream()
            .map(by -> input.required(by.text("INPUT_COLUMN")))
            .toList();
    TalendClass java = conversion.java();
    String row = java.input();
    Function<Column, String> text =
        column ->
            GroupCode.text(
                conversion.schema().column(column.name()).orElse(column),
                row + "." + column.name());
    java.fields().line("PivotTable pivotTable;").line("int rowCount;");
    Code begin = java.in(Phase.BEGIN).line("rowCount = 0;");
    begin.line(
        "pivotTable = new PivotTable(%s, \"%s\");",
        Code.literal(settings.text("AGGREGATION_FUNCTION")), measure.type().javaType(true));
    ColumnJava.Separators.of(settings)
        .filter(_ -> measure.type().isNumber())
        .ifPresent(marks ->
            begin.line("pivotTable.separators(%s, %s);", marks.thousands(), marks.decimal()));
    if (heading.type() == TalendType.CHARACTER || heading.type() == TalendType.BOOLEAN) {
      begin.line("pivotTable.repeatsHeadings = true;");
    }
    if (heading.type().isNumber() && !heading.isPrimitive()) {
      begin.line("pivotTable.parsesHeadings = true;");
    }
    OutputFile.add(conversion, java, "FILENAME", Optional.empty());
    Code code = java.in(Phase.ROW).line("rowCount++;");
    code.line(
        "pivotTable.add(%s, %s, %s);",
        strings(keys.stream().map(text)),
        text.apply(heading),
        (measure.type() == TalendType.DATE ? "" : "\"\" + ") + text.apply(measure));
    java.forward(code, row, input, conversion.outputs());
    java.in(Phase.END)
        .line(
            "if (rowCount > 0 || !fileOutput.deleteEmpty) pivotTable.write(%s,\n    %s, fileOutput, %b);",
            strings(keys.stream().map(key -> Code.literal(key.name()))),
            line(settings, java),
            settings.flag("CSV_OPTION"));
    java.after("NB_LINE", "rowCount");
    java.after("NB_LINE_OUT", "pivotTable.size()");
    java.finish();
  }

  private static String line(Settings settings, TalendClass java) {
    String separators =
        java.text("FIELDSEPARATOR", "\";\"") + ", " + java.text("ROWSEPARATOR", "\"\\n\"");
    return settings.flag("CSV_OPTION")
        ? "DelimitedLine.csv(%s, false, %s, %s)"
            .formatted(
                separators,
                java.text("TEXT_ENCLOSURE", DelimitedComponents.QUOTE),
                java.text("ESCAPE_CHAR", DelimitedComponents.QUOTE))
        : "new DelimitedLine(" + separators + ")";
  }

  private static String strings(Stream<String> items) {
    return items.collect(Collectors.joining(", ", "new String[] {", "}"));
  }
}
