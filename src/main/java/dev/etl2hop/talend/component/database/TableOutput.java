package dev.etl2hop.talend.component.database;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import java.util.List;

/** The Output components. */
final class TableOutput {
  static final FindingKind UNKNOWN_ACTION =
      FindingKind.manual(
          "database-action-unknown",
          "Its action %s is not known.",
          "Rebuild it in Hop where its placeholder stands.");
  static final FindingKind NOT_STAGED =
      FindingKind.partial(
          "load-not-staged",
          "It writes with SQL statements, where Talend stages a file and loads that. A large load is slower, and a bad row fails its batch.",
          "For a large load, replace it with Hop's bulk loader for that database.");

  static final FindingKind DYNAMIC_TABLE =
      FindingKind.manual(
          "dynamic-table",
          "It creates its table from a dynamic schema.",
          "Create the table beforehand, choose no table action in Talend, and convert again.");

  private TableOutput() {}

  static void convert(Conversion conversion) {
    conversion.input();
    DatabaseNode database = DatabaseNode.of(conversion);
    ConnectionUse access = new ConnectionUse(conversion, database);
    List<TargetColumn> columns = TargetColumn.allOf(database, conversion.schema());
    database.ignores(
        conversion, "USE_SPATIAL_OPTIONS", "IGNORE_DATE_OUTOF_RANGE", "CREATE_PROJECTION");
    if (database.vendor() == Vendor.SNOWFLAKE || database.vendor() == Vendor.BIGQUERY) {
      conversion.outcome().add(NOT_STAGED.with());
    }
    if (!NativeInsert.add(conversion, database, access, columns)) {
      asClass(conversion, database, access, columns);
    }
  }

  static String action(DatabaseNode database) {
    return database.settings().text("DATA_ACTION", "INSERT");
  }

  /** Java for the rows in a batch, which is 0 where Talend runs the statement for each row. */
  static JavaExpression batchSize(Conversion conversion, DatabaseNode database) {
    Settings settings = database.settings();
    Vendor vendor = database.vendor();
    String action = action(database);
    boolean extended = (vendor.isMysql() || vendor == Vendor.REDSHIFT) && action.equals("INSERT");
    boolean byDefault =
        vendor.isMysql()
            || switch (vendor) {
              case POSTGRESQL, SQL_SERVER, ORACLE, DB2, JDBC, SNOWFLAKE, BIGQUERY -> true;
              default -> false;
            };
    boolean oneStatement =
        action.matches("(SINGLE_)?INSERT|UPDATE|DELETE")
            || (action.equals("UPSERT") && vendor.isPostgresql());
    if (!conversion.outputs("REJECT").isEmpty() || !oneStatement) {
      return JavaExpression.of("0");
    } else if (extended && (vendor.isMysql() || settings.flag("EXTENDINSERT"))) {
      return settings.flag("EXTENDINSERT", true)
          ? database.expression("NB_ROWS_PER_INSERT", "100")
          : JavaExpression.of("0");
    }
    boolean batch =
        (vendor == Vendor.ORACLE && database.existingConnection().isPresent())
            ? settings.flag("USE_BATCH_AND_USE_CONN", settings.flag("USE_BATCH_SIZE"))
            : settings.flag("USE_BATCH_SIZE", byDefault);
    return batch ? database.expression("BATCH_SIZE", "10000") : JavaExpression.of("0");
  }

  private static void asClass(
      Conversion conversion,
      DatabaseNode database,
      ConnectionUse access,
      List<TargetColumn> columns) {
    Settings settings = database.settings();
    TalendClass java = conversion.java();
    Code begin = access.openForWriting(java);
    TableActions.declare(conversion, java, database);
    Failures failures = new Failures(conversion, java, settings.flag("DIE_ON_ERROR"));
    java.fields().line("TableWriter tableWriter;");
    begin.line("tableWriter = new TableWriter(databaseSession, sqlErrors);");
    String row = java.input();
    Code code = java.in(Phase.ROW);
    // With a dynamic column, Talend too does nothing before the first row.
    boolean dynamic =
        conversion.node().hasDynamicColumn() && !TableActions.of(database).contains("CREATE");
    Code preparation = dynamic ? code.open("if (tableWriter.lines == 0)") : begin;
    if (dynamic) {
      conversion.carryDynamicColumns();
      code.line("%s firstRow = %s;", java.type(conversion.input()), row);
    } else if (conversion.node().hasDynamicColumn()) {
      throw new CannotConvert(DYNAMIC_TABLE.with());
    }
    TableActions.write(preparation, database, columns, "tableWriter.deleted = ");
    if (!columns.isEmpty()) {
      statements(preparation, database, new RowStatements(database, columns));
      if (dynamic) {
        code.close();
      }
      JavaExpression batchSize = batchSize(conversion, database);
      if (!batchSize.java().equals("0")) {
        begin.line("tableWriter.batchSize = %s;", batchSize);
      } else if (settings.flag("SAVE_POINT")) {
        begin.line("tableWriter.savepoints = true;");
      }
    }
    Code end = java.in(Phase.END).line("tableWriter.finish();");
    if (settings.flag("IDENTITY_INSERT")) {
      TableActions.allowIdentityValues(java);
    }
    if (conversion.isRead("ERROR_MESSAGE")) {
      java.put(end.open("if (sqlErrors.message != null)"), "ERROR_MESSAGE", "sqlErrors.message");
      end.close();
    }
    if (!columns.isEmpty()) {
      code.line(
          "%stableWriter.write(%s);",
          conversion.outputs().isEmpty() && !conversion.isRead("ERROR_MESSAGE")
              ? ""
              : "boolean rowAccepted = ",
          written(conversion, java, code, row));
      failures.route(code, "rowAccepted", link -> "");
    }
    java.after("NB_LINE", "tableWriter.lines");
    java.after("NB_LINE_INSERTED", "tableWriter.inserted");
    java.after("NB_LINE_UPDATED", "tableWriter.updated");
    java.after("NB_LINE_DELETED", "tableWriter.deleted");
    java.after("NB_LINE_REJECTED", "sqlErrors.rejected");
    java.finish();
  }

  /** The row with the types of the component's own schema, by which Talend chooses the setters. */
  private static String written(Conversion conversion, TalendClass java, Code code, String row) {
    Schema input = conversion.input().schema();
    List<Column> own = conversion.schema().columns();
    if (own.stream().allMatch(column -> input.required(column.name()).type() == column.type())) {
      return row;
    }
    code.line("%s tableRow = new %1$s();", java.type("tableRow", own));
    for (Column column : own) {
      Column source = input.required(column.name());
      String value = row + "." + column.name();
      boolean widened =
          source.type() != column.type()
              && source.type().hasPrimitive()
              && column.type().hasPrimitive();
      String cast =
          widened
              ? "(%s) (%s) (%s) %s"
                  .formatted(
                      column.type().javaType(true),
                      column.type().javaType(false),
                      source.type().javaType(false),
                      value)
              : value;
      code.line(
          "tableRow.%s = %s;",
          column.name(),
          widened && !source.isPrimitive() ? value + " == null ? null : " + cast : cast);
    }
    return "tableRow";
  }

  private static void statements(Code code, DatabaseNode database, RowStatements sql) {
    String action = action(database);
    if (action.matches("UPSERT|MERGE") && !database.vendor().isPostgresql()) {
      action = "UPDATE_OR_INSERT";
    }
    switch (action) {
      case "INSERT", "SINGLE_INSERT" ->
          set(code, "insert", sql.insert("INSERT").onDuplicateAsStated());
      case "INSERT_IGNORE" -> set(code, "insert", sql.insert("INSERT IGNORE"));
      case "UPSERT" -> set(code, "insert", sql.insert("INSERT").onConflict());
      case "REPLACE" -> set(code, "replace", sql.insert("REPLACE"));
      case "INSERT_ON_DUPLICATE_KEY_UPDATE" ->
          set(code, "upsert", sql.insert("INSERT IGNORE").onDuplicate());
      case "UPDATE" -> set(code, "update", sql.update());
      case "DELETE" -> set(code, "delete", sql.delete());
      case "INSERT_OR_UPDATE", "UPDATE_OR_INSERT", "INSERT_IF_NOT_EXIST" -> {
        boolean updates = !action.equals("INSERT_IF_NOT_EXIST") && sql.updatesAny();
        if (!updates || action.equals("INSERT_OR_UPDATE")) {
          set(code, "lookup", sql.count());
        }
        set(code, "insert", sql.insert("INSERT"));
        if (updates) {
          set(code, "update", sql.update());
        }
      }
      default -> throw new CannotConvert(UNKNOWN_ACTION.with(action));
    }
  }

  private static void set(Code code, String role, RowStatements statement) {
    code.line("tableWriter.%s = %s;", role, statement.java());
  }
}
