package dev.etl2hop.talend.component.flat;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.component.fields.FieldText;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Settings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** tFileInputMSPositional. */
final class MultiSchemaPositionalInput {
  static final FindingKind NO_LAYOUT =
      FindingKind.manual(
          "no-record-layout",
          "Its table of records has no row for the link %s, so it could not run in Talend either.",
          "Add the row in Talend and convert again.");

  private final FlatFile file;
  private final Settings settings;
  private final TalendClass java;

  private MultiSchemaPositionalInput(Conversion conversion) {
    file = FlatFile.reading(conversion, "FILE_NAME");
    settings = file.settings();
    java = file.java();
  }

  static void convert(Conversion conversion) {
    new MultiSchemaPositionalInput(conversion).add();
  }

  /** The row of a SCHEMAS table that describes a link. */
  static Settings layoutOf(Settings settings, Link link) {
    return settings.table("SCHEMAS").stream()
        .filter(row -> FlatFile.bare(row, "SCHEMA").equals(link.name()))
        .findFirst()
        .orElseThrow(() -> new CannotConvert(NO_LAYOUT.with(link.name())));
  }

  private void add() {
    java.fields().line("String recordLine;").line("int recordNumber;");
    Code code = file.startInput(file.positionalRows()).line("recordNumber = 0;");
    code.line("fileInput.skipEmpty = true;")
        .line("fileInput.headerSkipsEmpty = true;")
        .line("fileInput.keepsMark = true;");
    file.option(code, "header", "HEADER", "0");
    if (!java.expression("LIMIT", "0").equals("0")) {
      file.option(code, "limit", "LIMIT", "-1");
    }
    // Talend counts the rows that it may read before it skips the header.
    code.line(
        "fileInput.footer = Math.max(0, (%s) - fileInput.header);", java.expression("FOOTER", "0"));
    code.line(
        "String[] typePlace = %s.split(\"-\");", java.text("HEADER_RECORD_POSITION", "\"0-3\""));
    Code match = new Code();
    for (Link link : file.conversion().mainOutputs()) {
      Settings layout = layoutOf(settings, link);
      java.fields().line("FixedWidths %sWidths;", link.name()).line("String %sKey;", link.name());
      code.line(
          "%sWidths = new FixedWidths(%s, null);",
          link.name(), JavaExpression.of(layout.text("PATTERN")));
      code.line(
          "%sWidths.expect(%d, %s);",
          link.name(), link.schema().columns().size(), Code.literal(link.name()));
      code.line("%sKey = \"\";", link.name());
      match.open("if (recordType.equals(%s))", JavaExpression.of(layout.text("HEADER")));
      match.line("knownType = true;").line("take_%s();", link.name()).close();
      addMethod(link, layout);
    }
    code.text(file.open("FILE_NAME"))
        .open("for (; fileInput.next(); recordNumber++)")
        .line("recordLine = fileInput.get(0);");
    code.line("if (recordLine.length() < Integer.parseInt(typePlace[1])) continue;");
    code.line(
        "String recordType = %s;",
        trimmed(
            "recordLine.substring(Integer.parseInt(typePlace[0]), Integer.parseInt(typePlace[1]))"));
    code.line("boolean knownType = false;").add(match).open("if (!knownType)");
    String unknown = "\"Unknown header value '\" + recordType + \"'\"";
    if (settings.flag("DIE_ON_UNKNOWN_HEADER")) {
      code.line("throw new RuntimeException(%s);", unknown);
    } else {
      reject(code, 2, unknown, "NB_LINE_UNKOWN_HEADER_TYPES");
    }
    code.close().close();
    java.after("NB_LINE", "recordNumber");
    java.finish();
  }

  /** A child's key column changes places with its last, which gets the parent's key. */
  private void addMethod(Link link, Settings layout) {
    List<Column> columns = new ArrayList<>(link.schema().columns());
    boolean child = !FlatFile.bare(layout, "PARENT_ROW").isEmpty();
    link.schema()
        .column(FlatFile.bare(layout, "KEY_COLUMN"))
        .filter(_ -> child)
        .ifPresent(key -> Collections.swap(columns, columns.indexOf(key), columns.size() - 1));
    Code fill = new Code().text(FieldText.DECLARATION);
    if (layout.flag("CHECK_ROW_SIZE")) {
      fill.line("%sWidths.check(recordLine);", link.name());
    }
    fill.line("String[] textPieces = %sWidths.cut(recordLine, %d);", link.name(), columns.size());
    for (int index = 0; index < columns.size(); index++) {
      assign(
          fill,
          columns.get(index),
          child && index == columns.size() - 1
              ? link.name() + "Key"
              : trimmed("TextPieces.at(textPieces, " + index + ")"));
    }
    for (Link other : file.conversion().mainOutputs()) {
      Settings otherLayout = layoutOf(settings, other);
      if (FlatFile.bare(otherLayout, "PARENT_ROW").equals(link.name())) {
        fill.line(
            "%sKey = \"\" + parsedRow.%s;",
            other.name(),
            link.schema().required(FlatFile.bare(otherLayout, "PARENT_KEY_COLUMN")).name());
      }
    }
    Code code = java.members().blank().open("void take_%s() throws Exception", link.name());
    code.line("%s parsedRow = new %1$s();", java.type(link));
    if (settings.flag("DIE_ON_ERROR")) {
      code.add(fill);
    } else {
      code.open("try").add(fill).next("catch (Exception cause)");
      reject(code, 1, "cause.getMessage() + \" - Line: \" + recordNumber", "NB_LINE_PARSE_ERRORS");
      code.line("return;").close();
    }
    code.text(java.send(link, "parsedRow")).close();
  }

  /** Here an empty text is a fault in a primitive column. */
  private void assign(Code fill, Column column, String text) {
    FieldText texts = file.fieldText(false);
    if (column.isPrimitive()) {
      fill.line(
          "parsedRow.%s = %s;",
          column.name(), ColumnJava.parse(column, text + ".trim()", texts.separators()));
    } else {
      texts.assign(
          fill,
          column,
          column.type().hasPrimitive() || column.type().isNumber() ? text + ".trim()" : text);
    }
  }

  private void reject(Code code, int errorCode, String message, String counter) {
    List<Link> rejects = file.conversion().outputs("REJECT");
    java.count(rejects.isEmpty() ? new Code() : code, "NB_LINE_REJECTED");
    java.count(rejects.isEmpty() ? new Code() : code, counter);
    if (rejects.isEmpty()) {
      code.line("transform.logBasic(%s);", message);
    }
    for (Link reject : rejects) {
      code.line("%s = new %s();", java.row(reject), java.type(reject))
          .line("%s.errorCode = %d;", reject.name(), errorCode);
      code.line("%s.errorMessage = %s;", reject.name(), message)
          .line("%s.line = recordLine;", reject.name());
      code.text(java.send(reject));
    }
  }

  private String trimmed(String text) {
    return settings.flag("TRIMALL", true) ? text + ".trim()" : text;
  }
}
