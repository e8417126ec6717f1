package dev.etl2hop.talend.component.fields;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.component.delimited.ParsedRows;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import java.util.List;

/**
 * tExtractDelimitedFields, tExtractPositionalFields and tExtractRegexFields. An output column with
 * an input column's name is copied; the others take the pieces in turn.
 */
final class ExtractFields {
  private final Conversion conversion;
  private final Settings settings;
  private final Schema input;
  private final TalendClass java;
  private final String row;
  private final Column field;
  private final String source;
  private final List<Column> added;
  private final FieldText texts;
  private final Code code;
  private final Code fill = new Code().text(FieldText.DECLARATION);

  private ExtractFields(Conversion conversion, boolean copiesField) {
    this.conversion = conversion;
    settings = conversion.settings();
    input = conversion.input().schema();
    java = conversion.java();
    row = java.input();
    field = input.required(settings.text("FIELD"));
    source = row + "." + field.name();
    code = java.in(Phase.ROW);
    texts =
        new FieldText(
            ColumnJava.Separators.of(settings),
            settings.flag("CHECK_FIELDS_NUM") || settings.flag("CHECK_DATE"),
            true,
            "");
    List<Column> columns = conversion.schema().columns();
    added = columns.stream().filter(column -> input.column(column.name()).isEmpty()).toList();
    columns.stream()
        .filter(column ->
            !added.contains(column) && (copiesField || !column.name().equals(field.name())))
        .forEach(column -> fill.line("parsedRow.%s = %s.%1$s;", column.name(), row));
  }

  static void delimited(Conversion conversion) {
    new ExtractFields(conversion, true).cutAtSeparator();
  }

  static void positional(Conversion conversion) {
    new ExtractFields(conversion, false).cutByWidth();
  }

  static void regex(Conversion conversion) {
    new ExtractFields(conversion, false).cutByRegex();
  }

  private void cutAtSeparator() {
    skipNull(settings.flag("IGNORE_SOURCE_NULL", true));
    fill.line(
        "String[] textPieces = TextPieces.split(%s, %s);",
        source, java.expression("FIELDSEPARATOR", "\";\""));
    for (int index = 0; index < added.size(); index++) {
      texts.assign(fill, added.get(index), trimmed("TextPieces.at(textPieces, " + index + ")"));
    }
    attempt();
    java.finish();
  }

  private void cutByWidth() {
    boolean advanced = settings.flag("ADVANCED_OPTION");
    List<Settings> formats = settings.table("FORMATS");
    List<String> names =
        advanced
            ? formats.stream().map(format -> format.text("COLUMN")).toList()
            : added.stream().map(Column::name).toList();
    java.fields().line("FixedWidths fieldWidths;");
    java.in(Phase.BEGIN)
        .line(
            "fieldWidths = new FixedWidths(%s, null);",
            advanced ? FieldText.pattern(formats) : java.text("PATTERN", "\"5,4,5\""));
    skipNull(settings.flag("IGNORE_SOURCE_NULL", true));
    fill.line(
        "String[] textPieces = fieldWidths.cut(%s == null ? \"\" : %1$s, %d);",
        source, names.size());
    for (Column column : added) {
      int index = names.lastIndexOf(column.name());
      String piece = trimmed("textPieces[" + index + "]");
      texts.assign(
          fill,
          column,
          index < 0
              ? "null"
              : "textPieces.length > %d ? %s : null"
                  .formatted(
                      index, advanced ? FieldText.unpadded(piece, formats.get(index)) : piece));
    }
    attempt();
    java.finish();
  }

  private void cutByRegex() {
    java.fields().line("String fieldRegex;").line("java.util.regex.Pattern fieldPattern;");
    java.in(Phase.BEGIN)
        .line("fieldRegex = %s;", java.expression("REGEX", "\"\""))
        .line("fieldPattern = java.util.regex.Pattern.compile(WordEdges.spelled(fieldRegex));");
    skipNull(true);
    code.line("java.util.regex.Matcher fieldMatcher = fieldPattern.matcher(%s);", source);
    for (Link reject : conversion.outputs("REJECT")) {
      List<Column> kept =
          conversion.schema().columns().stream().filter(column -> !added.contains(column)).toList();
      code.open("if (!fieldPattern.matcher(%s).find())", source);
      Rejects.send(
          java,
          code,
          row,
          new Schema("", "FLOW", kept),
          reject,
          "null",
          source + " + \" doesn't match regex:\" + fieldRegex");
      code.line("recordNumber++;").close();
    }
    code.open("while (fieldMatcher.find())");
    fill.line("String[] textPieces = TextPieces.groups(fieldMatcher);");
    for (int index = 0; index < added.size(); index++) {
      String piece = "TextPieces.at(textPieces, " + index + ")";
      // Talend trips over a group that took no part, unless the column is a text.
      texts.assign(
          fill,
          added.get(index),
          FieldText.isText(added.get(index))
              ? piece
              : "(String) Objects.requireNonNull(" + piece + ")");
    }
    attempt();
    code.close();
    java.finish();
  }

  private void skipNull(boolean skips) {
    if (skips) {
      code.line("if (%s == null) return;", source);
    }
  }

  private String trimmed(String text) {
    return settings.flag("TRIM") ? text + ".trim()" : text;
  }

  private void attempt() {
    if (settings.flag("CHECK_FIELDS_NUM")) {
      fill.line("TextPieces.expect(%d, textPieces);", added.size());
    }
    java.count(fill, "NB_LINE");
    new ParsedRows(conversion, java)
        .addAttempt(code, conversion.outputs().isEmpty() ? new Code() : fill);
  }
}
