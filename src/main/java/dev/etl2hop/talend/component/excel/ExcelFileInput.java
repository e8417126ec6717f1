package dev.etl2hop.talend.component.excel;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.hop.model.HopText;
import dev.etl2hop.hop.project.Variable;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.component.delimited.DelimitedComponents;
import dev.etl2hop.talend.component.document.Records;
import dev.etl2hop.talend.component.task.Task;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.List;
import java.util.Optional;

/**
 * tFileInputExcel. Hop's Excel input converts a cell by its type, where Talend parses the cell's
 * text and drops the row if that fails, so a class reads the workbook.
 */
final class ExcelFileInput {
  static final FindingKind MAY_NEED_PASSWORD =
      FindingKind.note(
          "workbook-password",
          "If the workbook has a password, fill in %s in the environment's secrets file.");

  static final FindingKind EVENT_DATES =
      FindingKind.partial(
          "excel-event-dates",
          "In event mode a date cell fills a Date column whatever its format. Some releases of Talend reject the row unless the format fits the column's pattern.",
          "Compare the rows of one workbook with Talend's.");

  private final Conversion conversion;
  private final Settings settings;
  private final TalendClass java;
  private final boolean xlsx;
  private final boolean streams;

  private ExcelFileInput(Conversion conversion) {
    this.conversion = conversion;
    settings = conversion.settings();
    java = conversion.java();
    xlsx = settings.flag("VERSION_2007");
    streams = xlsx && settings.text("GENERATION_MODE").equals("EVENT_MODE");
  }

  static void convert(Conversion conversion) {
    conversion.outcome().reads(DataAccess.Kind.FILE, conversion.text().shown("FILENAME"));
    new ExcelFileInput(conversion).write();
  }

  private void write() {
    Code code = java.in(Phase.PRODUCE);
    java.fields().line("%s sheetRows;", streams ? "StreamedRows" : "WorkbookRows");
    java.fields().line("int goodRows;");
    code.line("sheetRows = new %s;", streams ? "StreamedRows()" : "WorkbookRows(" + xlsx + ")");
    configure(code);
    open(code);
    code.line("goodRows = 0;");
    String limit = java.expression("LIMIT", "-1");
    if (limit.equals("-1")) {
      code.open("while (sheetRows.next())");
    } else {
      code.line("int rowLimit = %s;", limit);
      code.open("while ((rowLimit == -1 || goodRows < rowLimit) && sheetRows.next())");
    }
    java.put(code, "CURRENT_SHEET", "sheetRows.sheetName()");
    if (!conversion.outputs().isEmpty()) {
      new Records(conversion, java)
          .take(
              code,
              fill(),
              "\" - Line: \" + recordNumber + \" column: \" + cellColumn + \" (No. \" + cellNumber + \")\"");
    }
    code.close();
    java.after("NB_LINE", "goodRows");
    java.in(Phase.CLOSE).open("if (sheetRows != null)").line("sheetRows.close();").close();
    java.finish();
  }

  private void configure(Code code) {
    if (settings.flag("ALL_SHEETS")) {
      code.line("sheetRows.sheets.add(\".*\", true);");
    } else {
      for (Settings sheet : settings.table("SHEETLIST")) {
        code.line(
            "sheetRows.sheets.add(%s, %b);",
            JavaExpression.of(sheet.text("SHEETNAME", "\"\"")), sheet.flag("USE_REGEX"));
      }
    }
    Records.set(code, "sheetRows.header", java.expression("HEADER", "0"), "0");
    Records.set(code, "sheetRows.firstColumn", java.expression("FIRST_COLUMN", "1"), "1");
    if (xlsx && settings.isEncrypted("PASSWORD")) {
      code.line("sheetRows.password = %s;", optionalPassword());
    } else if (xlsx && !settings.text("PASSWORD", "\"\"").equals("\"\"")) {
      code.line("sheetRows.password = %s;", java.secret("PASSWORD"));
    }
    if (!xlsx) {
      code.line("sheetRows.encoding = %s;", java.text("ENCODING", DelimitedComponents.ENCODING));
    }
    if (streams
        && conversion.schema().columns().stream()
            .anyMatch(column -> column.type() == TalendType.DATE)) {
      if (conversion.plan().project().isUpToTalend6()) {
        code.line("sheetRows.parsesShownDates = true;");
      } else {
        conversion.outcome().add(EVENT_DATES.with());
      }
    }
    if (xlsx && settings.flag("CONFIGURE_INFLATION_RATIO")) {
      code.line(
          "org.apache.poi.openxml4j.util.ZipSecureFile.setMinInflateRatio(Double.parseDouble(%s));",
          java.text("INFLATION_RATIO", "0.01"));
    }
    if (streams) {
      Records.set(
          code, "sheetRows.readsPhonetics", settings.flag("INCLUDE_PHONETICRUNS", true), true);
      Task.differs(
          conversion,
          !settings.flag("FORMAT_DATE_CELLS", true),
          "date cells without their format, but here they have it");
    } else {
      Records.set(code, "sheetRows.footer", java.expression("FOOTER", "0"), "0");
      Records.set(code, "sheetRows.lastColumn", java.expression("LAST_COLUMN", "null"), "null");
      Records.set(code, "sheetRows.headerOnEachSheet", settings.flag("AFFECT_EACH_SHEET"), false);
      Records.set(code, "sheetRows.realValues", settings.flag("READ_REAL_VALUE"), false);
    }
  }

  /** Talend encrypts a blank password too, so an encrypted one says nothing about the workbook. */
  private String optionalPassword() {
    String component = conversion.node().name();
    String variable = String.join(".", conversion.plan().name().baseName(), component, "PASSWORD");
    conversion.outcome().add(Variable.secret(variable, "", "PASSWORD of " + component));
    conversion.outcome().add(MAY_NEED_PASSWORD.with(variable));
    return java.parameter("PASSWORD", HopText.variable(variable));
  }

  /** Only event mode survives a workbook that cannot be read. */
  private void open(Code code) {
    if (!streams) {
      code.line("sheetRows.open(TextSource.open(transform, %s));", java.source("FILENAME"));
      return;
    }
    String open =
        "sheetRows.open(TextSource.fileOrStream(transform, %s));"
            .formatted(java.source("FILENAME"));
    Records.open(conversion, java, code, new Code().text(open));
  }

  private Code fill() {
    List<Column> columns = conversion.schema().columns();
    addReaders(columns.stream().anyMatch(column -> column.type() == TalendType.DATE));
    Code fill = new Code().line("cellColumn = \"\";").line("cellNumber = -1;");
    fill.line("emptyCells = 0;");
    for (int index = 0; index < columns.size(); index++) {
      Column column = columns.get(index);
      boolean trim =
          settings.flag("TRIMALL", true)
              || Records.ticked(settings.table("TRIMSELECT"), index, "TRIM");
      String read =
          "readCell(%d, %s, %b, %s)"
              .formatted(index, Code.literal(column.name()), trim, datePattern(column));
      if (column.isPrimitive() && column.defaultValue().isBlank()) {
        fill.line(
            "if (!%s) ColumnText.required(cellText, %s, %s);",
            read,
            Code.literal(column.name()),
            Code.literal(conversion.outputs().getFirst().name()));
        fill.line("parsedRow.%s = %s;", column.name(), parse(column, index));
      } else {
        fill.line("if (%s) parsedRow.%s = %s;", read, column.name(), parse(column, index));
        if (!column.defaultValue().isBlank()) {
          fill.line("else parsedRow.%s = %s;", column.name(), ColumnJava.fallback(column));
        }
      }
    }
    if (settings.flag("STOPREAD_ON_EMPTYROW") && !streams) {
      fill.line("if (emptyCells == %d) break;", columns.size());
    }
    return fill.line("goodRows++;");
  }

  private void addReaders(boolean dates) {
    java.fields().line("String cellText;").line("String cellColumn;");
    java.fields().line("int cellNumber;").line("int emptyCells;");
    Code code = java.members().blank();
    code.open("boolean readCell(int index, String column, boolean trim, String datePattern)");
    code.line("cellText = sheetRows.text(index, datePattern);");
    code.line("cellText = trim ? cellText.trim() : cellText;");
    code.open("if (cellText.isEmpty())").line("emptyCells++;").line("return false;").close();
    code.line("cellColumn = column;").line("cellNumber = index + sheetRows.firstColumn;");
    code.line("return true;").close();
    if (dates) {
      code.blank().open("Date readDate(int index, String pattern)");
      code.line("Date date = null;").line("Exception fault = null;").open("try");
      code.line("date = sheetRows.date(index, cellText, pattern);");
      code.next("catch (RuntimeException cause)").line("fault = cause;").close();
      code.open("if (date == null)");
      code.line("throw new RuntimeException(\"The cell format is not Date in ( Row. \"");
      code.line("    + (goodRows + 1) + \" and ColumnNum. \" + cellNumber + \" )\", fault);");
      code.close().line("return date;").close();
    }
  }

  private String datePattern(Column column) {
    return settings.table("DATESELECT").stream()
        .filter(row -> settings.flag("CONVERTDATETOSTRING") && row.flag("CONVERTDATE"))
        .filter(row -> row.text("SCHEMA_COLUMN").equals(column.name()))
        .findFirst()
        .map(row -> JavaExpression.of(row.text("PATTERN", "null")).java())
        .orElse("null");
  }

  private String parse(Column column, int index) {
    if (column.type() == TalendType.DATE) {
      return "readDate(%d, %s)".formatted(index, ColumnJava.pattern(column));
    } else if (column.type() == TalendType.BYTES) {
      return "cellText.getBytes(%s)".formatted(java.text("ENCODING", DelimitedComponents.ENCODING));
    }
    // A number's text has the decimal mark of the machine's language.
    Optional<ColumnJava.Separators> local =
        Optional.of(new ColumnJava.Separators("null", "CellText.decimalMark()")).filter(_ -> xlsx);
    return ColumnJava.parse(column, "cellText", ColumnJava.Separators.of(settings).or(() -> local));
  }
}
