package dev.etl2hop.talend.component.flat;

import com.google.common.base.CharMatcher;
import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.component.delimited.DelimitedComponents;
import dev.etl2hop.talend.component.document.Records;
import dev.etl2hop.talend.component.fields.FieldText;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;

/** The class of a component that reads or writes a flat file, with what they all need. */
record FlatFile(Conversion conversion, Settings settings, TalendClass java) {
  static final String LINE_FEED = "\"\\n\"";

  static FlatFile of(Conversion conversion) {
    return new FlatFile(conversion, conversion.settings(), conversion.java());
  }

  static FlatFile reading(Conversion conversion, String setting) {
    conversion.outcome().reads(DataAccess.Kind.FILE, conversion.text().shown(setting));
    return of(conversion);
  }

  /** A table's cell that Talend takes with or without quotes. */
  static String bare(Settings row, String cell) {
    return CharMatcher.is('"').trimFrom(row.text(cell).strip());
  }

  String encoding() {
    return java.text("ENCODING", DelimitedComponents.ENCODING);
  }

  /** Java for the encoding whose bytes the widths count, or for null. */
  String countedEncoding() {
    return settings.flag("USE_BYTE") || settings.text("PATTERN_UNITS").equals("BYTES")
        ? encoding()
        : "null";
  }

  FieldText fieldText(boolean defaults) {
    return new FieldText(
        ColumnJava.Separators.of(settings), settings.flag("CHECK_DATE"), defaults, encoding());
  }

  /** Declares fileInput, and starts the code that makes the rows. */
  Code startInput(String splitter) {
    java.fields().line("DelimitedInput fileInput;");
    java.in(Phase.CLOSE).line("if (fileInput != null) fileInput.close();");
    return java.in(Phase.PRODUCE).line("fileInput = new DelimitedInput(%s);", splitter);
  }

  /** Java for a splitter that gives each row as one field. */
  String wholeRows() {
    return "PlainFields.of(\"\", %s, false)".formatted(java.text("ROWSEPARATOR", LINE_FEED));
  }

  /** As {@link #wholeRows}, for a positional file. */
  String positionalRows() {
    return settings.flag("PROCESS_LONG_ROW")
        ? wholeRows()
        : "RowLimit.rows(%s)".formatted(java.text("ROWSEPARATOR", LINE_FEED));
  }

  /** Sets an option of fileInput from a setting, unless that has its usual value. */
  void option(Code code, String option, String setting, String usual) {
    Records.set(code, "fileInput." + option, java.expression(setting, usual), usual);
  }

  String open(String setting) {
    return "fileInput.open(TextSource.open(transform, %s), %s);"
        .formatted(java.source(setting), encoding());
  }

  /** Adds statements whose failure is only logged, unless the component dies on error. */
  void attempt(Code code, Code statements) {
    if (settings.flag("DIE_ON_ERROR")) {
      code.add(statements);
      return;
    }
    code.open("try").add(statements).next("catch (Exception cause)");
    java.put(code, "ERROR_MESSAGE", "cause.getMessage()");
    code.line("transform.logMinimal(String.valueOf(cause));").close();
  }

  /** Declares parsedRow, with the component's columns. */
  void newRow(Code code) {
    code.line("%s parsedRow = new %1$s();", java.type("parsed", conversion.schema().columns()));
  }

  void sendRow(Code code) {
    java.forward(code, "parsedRow", conversion.schema(), conversion.mainOutputs());
  }

  /** Java for a value's text. Unlike tFileOutputDelimited, these leave a primitive ungrouped. */
  String printed(Column column, String value) {
    return ColumnJava.print(
        column, value, ColumnJava.Separators.of(settings).filter(_ -> !column.isPrimitive()));
  }

  /** As {@link #printed}, for the components that let a BigDecimal have an exponent. */
  String printedWithExponent(Column column, String value) {
    if (column.type() != TalendType.BIG_DECIMAL || settings.flag("ADVANCED_SEPARATOR")) {
      return printed(column, value);
    }
    String scale =
        column.precision() < 0
            ? ""
            : ".setScale(" + column.precision() + ", java.math.RoundingMode.HALF_UP)";
    return "%s == null ? null : %1$s%s.toString()".formatted(value, scale);
  }
}
