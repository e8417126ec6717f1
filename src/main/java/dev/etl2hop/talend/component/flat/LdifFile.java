package dev.etl2hop.talend.component.flat;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.component.delimited.OutputFile;
import dev.etl2hop.talend.component.delimited.ParsedRows;
import dev.etl2hop.talend.component.fields.FieldText;
import dev.etl2hop.talend.component.task.Task;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.List;
import java.util.Optional;

/** tFileInputLDIF and tFileOutputLDIF. Hop has no transform for LDIF. */
final class LdifFile {
  static final FindingKind LINKS =
      FindingKind.partial(
          "ldif-links",
          "For safety, a value that names a file (:<) stops the job, where Talend read that file.",
          "Nothing, if the data has no such values. If it has and is trusted, set the variable LOAD_LINKED_FILES to Y.");

  private LdifFile() {}

  static void read(Conversion conversion) {
    FlatFile file = FlatFile.reading(conversion, "FILENAME");
    Settings settings = file.settings();
    TalendClass java = file.java();
    java.fields().line("LdifInput fileInput;");
    Code code = java.in(Phase.PRODUCE);
    code.line(
        "fileInput = new LdifInput(%s, %s,\n    %s, %b);",
        java.file("FILENAME"),
        file.encoding(),
        java.text("VALUE_SEPARATOR", "\",\""),
        settings.flag("ADDPREFIX"));
    code.line("fileInput.readsLinkedFiles = jobRun.loadsLinkedFiles();");
    conversion.outcome().add(LINKS.with());
    code.open("while (fileInput.next())");
    java.count(code, "NB_LINE");
    Code fill = new Code().text(FieldText.DECLARATION);
    for (Column column : conversion.schema().columns()) {
      boolean decoded =
          settings.flag("USE_FIELD_OPTIONS")
              && optionsOf(settings, "TEXTENCODING", column).flag("BASE64");
      fill.line("fieldText = fileInput.text(%s, %b);", Code.literal(column.name()), decoded);
      fill.line(
          "if (fieldText != null) parsedRow.%s = %s;",
          column.name(),
          switch (column.type()) {
            case BYTES -> "(byte[]) fileInput.values.get(0)";
            case LIST -> "fileInput.values";
            default -> ColumnJava.parse(column, "fieldText");
          });
    }
    new ParsedRows(conversion, java).addAttempt(code, fill);
    code.close();
    java.in(Phase.CLOSE).line("if (fileInput != null) fileInput.close();");
    java.finish();
  }

  /** The first column is the entry's name, whatever it is called. */
  static void write(Conversion conversion) {
    Schema input = conversion.input().schema();
    FlatFile file = FlatFile.of(conversion);
    TalendClass java = file.java();
    OutputFile.add(conversion, java, "FILENAME", Optional.of(Code.literal("version: 1\n")));
    String row = java.input();
    Task.differs(
        conversion,
        file.settings().flag("VALIDATE_DISTINGUISHED_NAME"),
        "the check of distinguished names, which is left out");
    String change = file.settings().text("CHANGETYPE", "add");
    List<Column> columns = conversion.schema().columns();
    java.fields().line("String fileEncoding;");
    java.in(Phase.BEGIN).line("fileEncoding = %s;", file.encoding());
    Code code = java.in(Phase.ROW);
    code.line(
        "LdifRecord ldifRecord = new LdifRecord(%s, %s, %s, fileEncoding);",
        columns.isEmpty() ? "null" : text(file, row, columns.getFirst()),
        Code.literal(change),
        java.expression("WRAP", "78"));
    for (int index = 1; index < columns.size() && !change.equals("delete"); index++) {
      addAttribute(
          code, file.settings(), change, columns.get(index), text(file, row, columns.get(index)));
      if (change.equals("modify") && index == columns.size() - 1) {
        code.line("ldifRecord.endOperations(%s);", text(file, row, columns.get(index)));
      }
    }
    code.line("ldifRecord.writeTo(fileOutput);");
    java.forward(code, row, input, conversion.outputs());
    java.after("NB_LINE", "fileOutput.rows");
    java.finish();
  }

  private static void addAttribute(
      Code code, Settings settings, String change, Column column, String value) {
    boolean modifies = change.equals("modify");
    Settings options =
        change.equals("modrdn")
            ? Settings.NONE
            : optionsOf(settings, modifies ? "MODIFYCONFIG" : "MULTIVALUECOLUMNS", column);
    if (modifies && options.text("OPERATION").equals("none")) {
      return;
    } else if (modifies) {
      code.line(
          "ldifRecord.operation(%s, %s, %s);",
          Code.literal(options.text("OPERATION", "add")), Code.literal(column.name()), value);
    }
    boolean bytes = column.type() == TalendType.BYTES && !change.equals("modrdn");
    String marks = options.flag("BASE64") ? "encoded" : "never";
    code.line(
        "ldifRecord.add(%s, %s, %s, \"%s\");",
        Code.literal(column.name() + (bytes && options.flag("BINARY") ? ";binary" : "")),
        value,
        options.flag("ISMULTIVALUE")
            ? JavaExpression.of(options.text("SEPARATOR", "\",\""))
            : "null",
        bytes ? "always" : marks);
  }

  private static String text(FlatFile file, String row, Column column) {
    String value = row + "." + column.name();
    return column.type() == TalendType.BYTES
        ? "%s == null ? null : java.util.Base64.getEncoder().encodeToString(%1$s)".formatted(value)
        : file.printedWithExponent(column, value);
  }

  private static Settings optionsOf(Settings settings, String table, Column column) {
    return settings.table(table).stream()
        .filter(row -> row.text("SCHEMA_COLUMN").equals(column.name()))
        .findFirst()
        .orElse(Settings.NONE);
  }
}
