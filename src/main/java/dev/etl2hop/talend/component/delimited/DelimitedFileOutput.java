package dev.etl2hop.talend.component.delimited;

import static dev.etl2hop.hop.model.Tag.each;
import static dev.etl2hop.hop.model.Tag.tag;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.hop.model.Field;
import dev.etl2hop.hop.model.FieldType;
import dev.etl2hop.hop.model.HopText;
import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.NativeFormats;
import dev.etl2hop.talend.component.SettingText;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.List;
import java.util.Map;

/** tFileOutputDelimited. */
final class DelimitedFileOutput {
  /** Settings that Text File Output lacks, or treats in another way. */
  private static final List<String> NEED_JAVA =
      List.of(
          "CSV_OPTION", "USESTREAM", "SPLIT", "COMPRESS", "DELETE_EMPTYFILE", "ADVANCED_SEPARATOR");

  private static final Map<String, String> LINE_ENDS =
      Map.of("\n", "UNIX", "\r\n", "DOS", "\r", "CR");

  private DelimitedFileOutput() {}

  static void convert(Conversion conversion) {
    Link input = conversion.input();
    if (!conversion.settings().flag("USESTREAM")) {
      conversion.outcome().writes(DataAccess.Kind.FILE, conversion.text().shown("FILENAME"));
    }
    if (isPlain(conversion, input)) {
      addNative(conversion);
    } else {
      addJava(conversion);
    }
  }

  private static boolean isPlain(Conversion conversion, Link input) {
    Settings settings = conversion.settings();
    Schema schema = conversion.schema();
    return conversion.mayBeNative()
        && conversion.beginsAtOnce()
        && conversion.keepsLayout()
        && NEED_JAVA.stream().noneMatch(settings::flag)
        && (settings.flag("APPEND") || !settings.flag("FILE_EXIST_EXCEPTION"))
        // Hop creates the file before any row comes, and then takes it for one with a header.
        && !(settings.flag("APPEND") && settings.flag("INCLUDEHEADER"))
        && conversion
            .text()
            .literal("ROWSEPARATOR", "\"\\n\"")
            .filter(LINE_ENDS::containsKey)
            .isPresent()
        && conversion.text().literal("FIELDSEPARATOR", "\";\"").isPresent()
        // Hop encodes each value by itself, and so would repeat a byte order mark.
        && conversion
            .text()
            .literal("ENCODING", DelimitedComponents.ENCODING)
            .filter(name -> name.matches("(?i)UTF-8|US-ASCII|ISO-8859-\\d+|(windows-|Cp)125\\d"))
            .isPresent()
        && conversion.text().isPlainPath("FILENAME")
        && !input.schema().columns().isEmpty()
        && schema.columns().stream()
            .allMatch(column ->
                NativeFormats.canPrint(column) && schema.fieldName(column).equals(column.name()));
  }

  private static void addNative(Conversion conversion) {
    Settings settings = conversion.settings();
    conversion.opensAtStart();
    SettingText text = conversion.text();
    List<Field> fields = withDatesAsText(conversion);
    conversion
        .hop()
        .then(
            "",
            "TextFileOutput",
            fields,
            tag(
                "separator",
                HopText.escapeVisibly(text.literal("FIELDSEPARATOR", "\";\"").orElseThrow())),
            tag("header", settings.flag("INCLUDEHEADER")),
            tag(
                "format",
                text.literal("ROWSEPARATOR", "\"\\n\"").map(LINE_ENDS::get).orElseThrow()),
            tag("encoding", text.of("ENCODING", DelimitedComponents.ENCODING)),
            tag("create_parent_folder", settings.flag("CREATE", true)),
            tag("file", tag("name", text.path("FILENAME")), tag("append", settings.flag("APPEND"))),
            each(
                "fields",
                fields,
                field ->
                    tag("field", tag("name", field.name()), tag("type", field.type().code()))));
  }

  /**
   * Text File Output's fast dump, which leaves the other values as they are, knows no masks. The
   * rows that go on leave before that, with their dates whole.
   */
  private static List<Field> withDatesAsText(Conversion conversion) {
    Schema schema = conversion.schema();
    List<Tag> dates =
        schema.columns().stream()
            .filter(column -> column.type() == TalendType.DATE)
            .map(column -> NativeFormats.change(schema, column, FieldType.STRING))
            .toList();
    List<Field> fields =
        schema.fields().stream()
            .map(each ->
                each.type() == FieldType.DATE ? new Field(each.name(), FieldType.STRING) : each)
            .toList();
    if (!dates.isEmpty()) {
      if (!conversion.outputs().isEmpty()) {
        String copies = conversion.hop().then("copies", "Dummy", schema.fields());
        conversion.outputs().forEach(link -> conversion.hop().emit(link, copies));
      }
      conversion.hop().then("dates", "SelectValues", fields, tag("fields", dates));
    }
    return fields;
  }

  private static void addJava(Conversion conversion) {
    TalendClass java = conversion.java();
    java.fields().line("DelimitedLine fileLine;");
    Settings settings = conversion.settings();
    Code code = java.in(Phase.BEGIN);
    String separator = java.text("FIELDSEPARATOR", "\";\"");
    if (settings.flag("CSV_OPTION")) {
      code.line(
          "fileLine = DelimitedLine.csv(%s, %s, %b,\n    %s, %s);",
          separator,
          java.text("CSVROWSEPARATOR", "\"\\n\""),
          settings.flag("OS_LINE_SEPARATOR_AS_ROW_SEPARATOR", true),
          java.text("TEXT_ENCLOSURE", DelimitedComponents.QUOTE),
          java.text("ESCAPE_CHAR", DelimitedComponents.QUOTE));
    } else {
      code.line(
          "fileLine = new DelimitedLine(%s, %s);", separator, java.text("ROWSEPARATOR", "\"\\n\""));
    }
    DynamicText.declare(conversion);
    OutputFile.writeRows(
        conversion,
        java,
        (column, value) -> ColumnJava.print(column, value, ColumnJava.Separators.of(settings)));
  }
}
