package dev.etl2hop.talend.component.row;

import static dev.etl2hop.hop.model.Tag.each;
import static dev.etl2hop.hop.model.Tag.tag;
import static java.util.stream.Collectors.joining;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.hop.model.Field;
import dev.etl2hop.hop.model.FieldType;
import dev.etl2hop.hop.model.HopText;
import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.NativeFormats;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.component.delimited.DynamicText;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.List;
import java.util.Optional;

/** tLogRow. Its rows go to Hop's log, with Talend's values but not its tables and frames. */
final class LogRow {
  private LogRow() {}

  static void convert(Conversion conversion) {
    Link input = conversion.input();
    Schema schema = conversion.schema();
    if (conversion.mayBeNative()
        && (conversion.keepsLayout()
            || (conversion.outputs().isEmpty() && isPartOf(schema, input.schema())))
        && schema.columns().stream().allMatch(NativeFormats::canPrint)) {
      addNative(conversion);
      return;
    }
    Settings settings = conversion.settings();
    TalendClass java = conversion.java();
    boolean table = settings.flag("TABLE_PRINT");
    boolean named = settings.flag("VERTICAL") || (!table && settings.flag("PRINT_COLNAMES"));
    java.fields().line("DelimitedLine logLine;");
    String separator =
        table || settings.flag("VERTICAL") ? "\" | \"" : java.text("FIELDSEPARATOR", "\"|\"");
    java.in(Phase.BEGIN).line("logLine = new DelimitedLine(%s, \"\");", separator);
    if (table) {
      java.in(Phase.BEGIN).line("transform.logBasic(%s);", Code.literal(title(conversion.node())));
    }
    if (table || settings.flag("PRINT_HEADER")) {
      String names = schema.columns().stream().map(Column::name).collect(joining(","));
      java.in(Phase.BEGIN).line("transform.logBasic(logLine.header(%s));", Code.literal(names));
    }
    DynamicText.declare(conversion);
    String row = java.input();
    Code code = java.in(Phase.ROW);
    for (Column column : schema.columns()) {
      String value = row + "." + column.name();
      if (column.type() == TalendType.DYNAMIC) {
        code.text(DynamicText.print(column, value, "logLine"));
        continue;
      }
      String text =
          column.type().fieldType() == FieldType.NUMBER
              ? "ColumnText.plain(" + value + ")"
              : ColumnJava.print(column, value, Optional.empty());
      code.line(
          "logLine.add(%s);", named ? Code.literal(column.name() + ": ") + " + " + text : text);
    }
    code.line("transform.logBasic(logLine.finish());");
    java.count(code, "NB_LINE");
    java.forward(code, row, input.schema(), conversion.outputs());
    java.finish();
  }

  private static boolean isPartOf(Schema printed, Schema input) {
    return !printed.columns().isEmpty() && input.fields().containsAll(printed.fields());
  }

  private static void addNative(Conversion conversion) {
    Schema schema = conversion.schema();
    List<Field> layout = conversion.input().schema().fields();
    List<Tag> formats =
        schema.columns().stream()
            .filter(each -> each.type() == TalendType.DATE || each.type() == TalendType.BOOLEAN)
            .map(each -> NativeFormats.change(schema, each, each.type().fieldType()))
            .toList();
    if (!formats.isEmpty()) {
      conversion.hop().then("formats", "SelectValues", layout, tag("fields", formats));
    }
    conversion
        .hop()
        .then(
            "",
            "WriteToLog",
            layout,
            tag("logmessage", HopText.escape(title(conversion.node()))),
            each("fields", schema.fields(), f -> tag("field", tag("name", f.name()))));
  }

  private static String title(Node node) {
    Settings settings = node.settings();
    if (settings.flag("PRINT_UNIQUE_LABEL")) {
      return node.name() + "--" + node.label();
    }
    return settings.flag("PRINT_LABEL") ? node.label() : node.name();
  }
}
