package dev.etl2hop.talend.component.delimited;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/**
 * Generates the fileOutput of a component that writes a text file, from the settings they share.
 */
public final class OutputFile {
  private OutputFile() {}

  /**
   * Opens the file as the component begins, and closes it in the end.
   *
   * @param header Java for the text that an empty file starts with
   */
  public static void add(
      Conversion conversion, TalendClass java, String setting, Optional<String> header) {
    Settings settings = conversion.settings();
    java.fields().line("TextOutput fileOutput;");
    Code code = java.in(Phase.BEGIN);
    code.line(
        "fileOutput = new TextOutput(%s);", java.text("ENCODING", DelimitedComponents.ENCODING));
    header.ifPresent(text -> code.line("fileOutput.header = %s;", text));
    enable(code, "append", settings.flag("APPEND"));
    enable(code, "createFolder", settings.flag("CREATE", true));
    enable(code, "refuseExisting", settings.flag("FILE_EXIST_EXCEPTION"));
    enable(code, "deleteEmpty", settings.flag("DELETE_EMPTYFILE"));
    enable(code, "zipped", settings.flag("COMPRESS"));
    if (settings.flag("SPLIT")) {
      code.line("fileOutput.splitEvery = %s;", java.expression("SPLIT_EVERY", "1000"));
    }
    if (settings.flag("FLUSHONROW")) {
      code.line("fileOutput.flushEvery = %s;", java.expression("FLUSHONROW_NUM", "1"));
    }
    if (settings.flag("USESTREAM")) {
      code.line(
          "fileOutput.open((java.io.OutputStream) (%s));", java.expression("STREAMNAME", "null"));
    } else {
      conversion.outcome().writes(DataAccess.Kind.FILE, conversion.text().shown(setting));
      code.line("java.io.File targetFile = %s;", java.file(setting));
      java.put(code, "FILE_NAME", "targetFile.getPath().replace('\\\\', '/')");
      code.line("fileOutput.open(targetFile);");
    }
    java.in(Phase.CLOSE).open("if (fileOutput != null)").line("fileOutput.close();").close();
  }

  /**
   * Writes a line for each row, with the fileLine that the caller has made, and finishes the class.
   */
  public static void writeRows(
      Conversion conversion, TalendClass java, BiFunction<Column, String, String> printer) {
    List<Column> columns = conversion.schema().columns();
    String names = columns.stream().map(Column::name).collect(Collectors.joining(","));
    boolean header = conversion.settings().flag("INCLUDEHEADER");
    boolean dynamic = conversion.node().hasDynamicColumn();
    add(
        conversion,
        java,
        "FILENAME",
        Optional.of("fileLine.header(" + Code.literal(names) + ")")
            .filter(_ -> header && !dynamic));
    String row = java.input();
    Code code = java.in(Phase.ROW);
    if (header && dynamic) {
      code.open("if (fileOutput.rows == 0)")
          .line("fileOutput.writeHeader(fileLine.header(%s));", DynamicText.names(columns, row))
          .close();
    }
    for (Column column : columns) {
      String value = row + "." + column.name();
      code.text(
          column.type() == TalendType.DYNAMIC
              ? DynamicText.print(column, value, "fileLine")
              : "fileLine.add(%s);".formatted(printer.apply(column, value)));
    }
    code.line("fileOutput.write(fileLine.finish());");
    java.forward(code, row, conversion.input().schema(), conversion.outputs());
    java.after("NB_LINE", "fileOutput.rows");
    java.finish();
  }

  private static void enable(Code code, String option, boolean on) {
    if (on) {
      code.line("fileOutput.%s = true;", option);
    }
  }
}
