package dev.etl2hop.talend.component.flat;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Schema;
import java.util.Optional;

/** tFileInputRaw, tFileOutputRaw and tFileRowCount, which take a file as a whole. */
final class WholeFile {
  private WholeFile() {}

  /** A file that cannot be read still gives a row, with nothing in it. */
  static void read(Conversion conversion) {
    FlatFile file = FlatFile.reading(conversion, "FILENAME");
    TalendClass java = file.java();
    Code code = java.in(Phase.PRODUCE);
    if (!conversion.outputs().isEmpty() && !conversion.schema().columns().isEmpty()) {
      file.newRow(code);
      Code read = new Code();
      read.line("parsedRow.%s = %s;", conversion.schema().columns().get(0).name(), content(file));
      java.put(read, "FILENAME_PATH", java.text("FILENAME", "\"\""));
      file.attempt(code, read);
      file.sendRow(code);
    }
    java.finish();
  }

  /** A stream is read into memory: Hop may hand the row on after this class has ended. */
  private static String content(FlatFile file) {
    String bytes =
        "org.apache.commons.io.FileUtils.readFileToByteArray(%s)"
            .formatted(file.java().file("FILENAME"));
    if (file.settings().flag("AS_STRING", true)) {
      return "new String(%s, %s)".formatted(bytes, file.encoding());
    }
    return file.settings().flag("AS_INPUTSTREAM")
        ? "new java.io.ByteArrayInputStream(" + bytes + ")"
        : bytes;
  }

  static void write(Conversion conversion) {
    Schema input = conversion.input().schema();
    conversion.outcome().writes(DataAccess.Kind.FILE, conversion.text().shown("FILENAME"));
    FlatFile file = FlatFile.of(conversion);
    TalendClass java = file.java();
    String row = java.input();
    Column content =
        input.required(
            conversion.schema().columns().stream().findFirst().map(Column::name).orElse("content"));
    java.fields().line("String targetName;");
    java.in(Phase.BEGIN).line("targetName = %s;", java.source("FILENAME"));
    Code code = java.in(Phase.ROW);
    file.attempt(
        code,
        new Code()
            .line(
                "RawFile.write(BaseFolder.file(transform, targetName), %s.%s, %s);",
                row, content.name(), file.encoding()));
    java.forward(code, row, input, conversion.outputs());
    java.after("FILENAME_PATH", "targetName");
    java.finish();
  }

  /** Get Files Rows Count would count the empty rows at the end too. */
  static void countRows(Conversion conversion) {
    FlatFile file = FlatFile.reading(conversion, "FILENAME");
    TalendClass java = file.java();
    Optional<String> row = conversion.optionalInput().map(unused -> java.input());
    Code code = java.in(row.isPresent() ? Phase.ROW : Phase.PRODUCE);
    code.line(
        "int rowCount = RowCount.of(%s, %s,\n    %s, %b);",
        java.file("FILENAME"),
        file.encoding(),
        java.text("ROWSEPARATOR", FlatFile.LINE_FEED),
        file.settings().flag("IGNORE_EMPTY_ROW"));
    java.put(code, "COUNT", "rowCount");
    row.ifPresent(
        name -> java.forward(code, name, conversion.input().schema(), conversion.outputs()));
    java.finish();
  }
}
