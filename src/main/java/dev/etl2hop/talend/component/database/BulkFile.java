package dev.etl2hop.talend.component.database;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.component.delimited.DelimitedComponents;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The file that an OutputBulk component writes, in the format of its vendor's loader. */
final class BulkFile {
  static final String BACKSLASH = "\"\\\\\"";

  private BulkFile() {}

  static void convert(Conversion conversion) {
    TalendClass java = conversion.java();
    write(conversion, java, DatabaseNode.of(conversion));
    java.finish();
  }

  /** Java for the first of these settings that the component has. */
  static String setting(DatabaseNode database, String fallback, String... names) {
    return Stream.of(names)
        .filter(database.settings().values()::containsKey)
        .findFirst()
        .map(name -> database.expression(name, fallback))
        .map(value ->
            value.java().startsWith("\"") && value.string().isPresent()
                ? value.java()
                : "String.valueOf(" + value + ")")
        .orElse(fallback);
  }

  static String separator(DatabaseNode database) {
    return setting(database, "\";\"", "FIELDSEPARATOR", "FIELDS_TERMINATED_BY", "TERMINATOR_VALUE");
  }

  static String lineEnd(DatabaseNode database) {
    return setting(database, "\"\\n\"", "ROWSEPARATOR", "LINES_TERMINATED_BY", "ROW_TERMINATED_BY");
  }

  static String enclosure(DatabaseNode database) {
    return setting(database, DelimitedComponents.QUOTE, "TEXT_ENCLOSURE", "ENCLOSED_BY");
  }

  /** MySQL's null is an escape sequence, so a file with nulls escapes with a backslash. */
  static String escape(DatabaseNode database) {
    return database.vendor().isMysql()
            && database.settings().flag("RECORDS_CONTAIN_NULL_VALUE", true)
        ? BACKSLASH
        : setting(database, BACKSLASH, "ESCAPE_CHAR", "ESCAPED_BY");
  }

  static String encoding(DatabaseNode database) {
    return setting(database, "\"ISO-8859-15\"", "ENCODING");
  }

  static boolean isCsv(DatabaseNode database) {
    return database.settings().text("FILETYPE", "CSVFILE").equals("CSVFILE");
  }

  /** Writes each row. The file is complete once the class's end has started. */
  static void write(Conversion conversion, TalendClass java, DatabaseNode database) {
    Settings settings = database.settings();
    List<Column> columns = conversion.schema().columns();
    java.fields().line("BulkLine bulkLine;").line("TextOutput bulkFile;");
    Code begin =
        java.in(Phase.BEGIN)
            .line("bulkLine = new BulkLine(%s, %s);", separator(database), lineEnd(database));
    format(begin, database);
    begin.line("bulkFile = new TextOutput(%s);", encoding(database));
    begin
        .line("bulkFile.append = %b;", settings.flag("APPEND"))
        .line("bulkFile.createFolder = %b;", settings.flag("CREATE"));
    if (settings.flag("INCLUDEHEADER") || settings.flag("HEADER")) {
      String names =
          columns.stream()
              .map(column -> Code.literal(column.name()))
              .collect(Collectors.joining(", "));
      begin.line(
          "bulkFile.header = String.join(%s, new String[] {%s}) + %s;",
          separator(database), names, lineEnd(database));
    }
    begin.line("bulkFile.open(%s);", java.file("FILENAME"));
    conversion.outcome().writes(DataAccess.Kind.FILE, conversion.text().shown("FILENAME"));
    String row = java.input();
    Code code = java.in(Phase.ROW);
    for (Column column : columns) {
      code.line(
          "bulkLine.add(%s);",
          text(
              database,
              conversion.input().schema().required(column.name()),
              column,
              row + "." + column.name()));
    }
    code.line("bulkFile.write(bulkLine.finish());");
    java.count(code, "NB_LINE");
    java.forward(code, row, conversion.input().schema(), conversion.mainOutputs());
    for (Phase phase : List.of(Phase.END, Phase.CLOSE)) {
      java.in(phase)
          .open("if (bulkFile != null)")
          .line("bulkFile.close();")
          .line("bulkFile = null;")
          .close();
    }
  }

  private static void format(Code begin, DatabaseNode database) {
    if (database.vendor().isMysql() || database.vendor().isPostgresql()) {
      boolean mysql = database.vendor().isMysql();
      begin.line(
          "bulkLine.nullText = %s;", mysql ? "\"\\\\N\"" : setting(database, "\"\"", "NULLSTRING"));
      begin.line("bulkLine.knowsNullText = true;").line("bulkLine.enclosesNull = %b;", mysql);
      begin.line("bulkLine.escape = %s;", isCsv(database) ? escape(database) : BACKSLASH);
      if (isCsv(database)) {
        begin.line("bulkLine.opener = bulkLine.closer = %s;", enclosure(database));
      }
    } else if (database.settings().flag("USE_FIELDS_ENCLOSURE")) {
      begin.line(
          "bulkLine.opener = %s;",
          setting(database, DelimitedComponents.QUOTE, "FIELDS_ENCLOSURE_LEFT"));
      begin.line(
          "bulkLine.closer = %s;",
          setting(database, DelimitedComponents.QUOTE, "FIELDS_ENCLOSURE_RIGHT"));
    }
  }

  private static String text(DatabaseNode database, Column source, Column column, String value) {
    if (column.type() == TalendType.BOOLEAN && database.vendor().isMysql()) {
      return (source.isPrimitive() ? "" : value + " == null ? null : ")
          + value
          + " ? \"1\" : \"0\"";
    } else if (column.type() == TalendType.BIG_DECIMAL && database.vendor() != Vendor.ORACLE) {
      return database.vendor() == Vendor.SQL_SERVER
          ? "ColumnText.decimal(" + value + ", -1)"
          : "ColumnText.ofAny(" + value + ")";
    }
    return ColumnJava.print(column, value, ColumnJava.Separators.of(database.settings()));
  }
}
