package dev.etl2hop.talend.component.flat;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.component.delimited.DelimitedComponents;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Schema;

/** The components that take a file as a whole. */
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
      read.line(
          "parsedRow.%s = %s;", conversion.schema().columns().getFirst().name(), content(file));
      java.put(read, "FILENAME_PATH", java.text("FILENAME", "\"\""));
      file.attempt(code, read);
      file.sendRow(code);
    }
    java.finish();
  }

  /** A stream closes at its own end, since Hop may hand the row on after this class has ended. */
  private static String content(FlatFile file) {
    String source = file.java().file("FILENAME");
    String bytes = "org.apache.commons.io.FileUtils.readFileToByteArray(%s)".formatted(source);
    if (file.settings().flag("AS_STRING", true)) {
      return "new String(%s, %s)".formatted(bytes, file.encoding());
    }
    return file.settings().flag("AS_INPUTSTREAM") ? "RawFile.stream(" + source + ")" : bytes;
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
    Code code = new Code();
    code.line(
        "int rowCount = RowCount.of(%s, %s,\n    %s, %b);",
        java.file("FILENAME"),
        file.encoding(),
        java.text("ROWSEPARATOR", FlatFile.LINE_FEED),
        file.settings().flag("IGNORE_EMPTY_ROW"));
    java.put(code, "COUNT", "rowCount");
    finishAction(file, code);
  }

  /** tChangeFileEncoding. Hop's transform for this needs a row with the names, and two files. */
  static void recode(Conversion conversion) {
    FlatFile file = FlatFile.reading(conversion, "INFILE_NAME");
    conversion.outcome().writes(DataAccess.Kind.FILE, conversion.text().shown("OUTFILE_NAME"));
    TalendClass java = file.java();
    Code code = new Code().line("java.io.File targetFile = %s;", java.file("OUTFILE_NAME"));
    if (file.settings().flag("CREATE", true)) {
      code.line("targetFile.getParentFile().mkdirs();");
    }
    code.line(
        "Recoding.copy(%s, %s, targetFile, %s);",
        java.file("INFILE_NAME"),
        file.settings().flag("USE_INENCODING")
            ? java.text("INENCODING", DelimitedComponents.ENCODING)
            : "null",
        file.encoding());
    java.put(code, "ISEND", "true");
    finishAction(file, code);
  }

  /** The action runs for each row, or once when there is no input. */
  private static void finishAction(FlatFile file, Code action) {
    Conversion conversion = file.conversion();
    TalendClass java = file.java();
    if (conversion.optionalInput().isPresent()) {
      String row = java.input();
      java.forward(
          java.in(Phase.ROW).add(action), row, conversion.input().schema(), conversion.outputs());
    } else {
      java.in(Phase.PRODUCE).add(action);
    }
    java.finish();
  }
}
