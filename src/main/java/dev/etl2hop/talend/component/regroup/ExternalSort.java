package dev.etl2hop.talend.component.regroup;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.component.delimited.DelimitedComponents;
import dev.etl2hop.talend.component.delimited.ParsedRows;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.ArrayList;
import java.util.List;

/**
 * tExternalSortRow. The order is that of GNU sort in the machine's locale, and the rows are read
 * back from the sorted file, so the class goes the same way.
 */
final class ExternalSort {
  static final FindingKind NEEDS_SORT =
      FindingKind.note(
          "needs-gnu-sort",
          "It runs GNU sort, as in Talend: the machine that runs Hop needs that program.");

  private ExternalSort() {}

  static void convert(Conversion conversion) {
    Schema schema = conversion.schema();
    conversion.outcome().add(NEEDS_SORT.with());
    conversion.outcome().writes(DataAccess.Kind.FILE, conversion.text().shown("FILENAME"));
    TalendClass java = conversion.java();
    java.holdRows();
    String row = java.input();
    String separator = java.text("FIELDSEPARATOR", "\";\"");
    java.fields()
        .line("java.io.File unsortedFile;")
        .line("TextOutput fileOutput;")
        .line("DelimitedLine fileLine;")
        .line("DelimitedInput fileInput;");
    java.in(Phase.BEGIN)
        .line(
            "unsortedFile = java.io.File.createTempFile(\"unsorted\", null, %s);",
            conversion.settings().flag("SET_INPUT_TEMP_DIR") ? java.file("INPUT_TEMP_DIR") : "null")
        .line("fileLine = new DelimitedLine(%s, \"\\r\\n\");", separator)
        .line("fileOutput = new TextOutput(java.nio.charset.Charset.defaultCharset().name());")
        .line("fileOutput.append = true;")
        .line("fileOutput.open(unsortedFile);");
    Code code = java.in(Phase.ROW);
    schema
        .columns()
        .forEach(column ->
            code.line("fileLine.add(%s);", GroupCode.text(column, row + "." + column.name())));
    code.line("fileOutput.write(fileLine.finish());");
    Code end = java.in(Phase.END).line("fileOutput.close();").line("fileOutput = null;");
    end.line("java.io.File sortedFile = %s;", java.file("FILENAME"));
    if (conversion.settings().flag("CREATE")) {
      end.line("sortedFile.getParentFile().mkdirs();");
    }
    end.line(
        "SortProgram.run(new String[] {%s}, unsortedFile, sortedFile);",
        command(conversion, java, separator));
    if (conversion.settings().flag("ADD_EOF")) {
      schema
          .columns()
          .forEach(column -> end.line("fileLine.add(%s);", Code.literal(endMark(column.type()))));
      end.line(
          "java.nio.file.Files.write(sortedFile.toPath(), fileLine.finish().getBytes(),\n    new java.nio.file.OpenOption[] {java.nio.file.StandardOpenOption.APPEND});");
    }
    end.line("fileInput = new DelimitedInput(PlainFields.of(%s, \"\\n\", false));", separator)
        .line("fileInput.skipEmpty = true;");
    end.line(
        "fileInput.open(new java.io.FileInputStream(sortedFile), %s);",
        DelimitedComponents.ENCODING);
    end.open("while (fileInput.next())");
    java.count(end, "NB_LINE");
    end.line("takeRecord();").close();
    new ParsedRows(conversion, java).addMethod("fileInput.get(columnIndex)", new Code());
    java.in(Phase.CLOSE)
        .line("if (fileOutput != null) fileOutput.close();")
        .line("if (fileInput != null) fileInput.close();")
        .line("if (unsortedFile != null) unsortedFile.delete();");
    java.finish();
  }

  private static String command(Conversion conversion, TalendClass java, String separator) {
    Schema schema = conversion.schema();
    List<String> words = new ArrayList<>();
    words.add(java.text("SORT_CMDPATH", "\"sort\""));
    words.add("\"--buffer-size=\" + " + java.text("MAX_MEMORY", "\"100M\""));
    if (!conversion.settings().text("TEMP_DIR").isBlank()) {
      words.add("\"--temporary-directory=\" + " + java.file("TEMP_DIR"));
    }
    words.add("\"--field-separator=\" + " + separator);
    for (Settings key : conversion.settings().table("CRITERIA")) {
      int number = schema.columns().indexOf(schema.required(key.text("COLNAME"))) + 1;
      words.add(
          "\"--key=%d,%1$d%s%s\""
              .formatted(
                  number,
                  key.text("ORDER").equalsIgnoreCase("desc") ? "r" : "",
                  key.text("SORT").matches("(?i)num.*") ? "n" : ""));
    }
    return String.join(",\n    ", words);
  }

  /** A column's value in the row that Talend can add to mark the end. */
  private static String endMark(TalendType type) {
    return String.valueOf(
        switch (type) {
          case BOOLEAN -> (Object) false;
          case CHARACTER -> "T";
          case BYTE -> Byte.MIN_VALUE;
          case SHORT -> Short.MIN_VALUE;
          case INTEGER -> Integer.MIN_VALUE;
          case LONG -> Long.MIN_VALUE;
          case FLOAT -> Float.MIN_VALUE;
          case DOUBLE -> Double.MIN_VALUE;
          default -> "";
        });
  }
}
