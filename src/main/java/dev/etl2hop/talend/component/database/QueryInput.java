package dev.etl2hop.talend.component.database;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.List;
import java.util.stream.Collectors;

/** The Input components. */
final class QueryInput {
  static final FindingKind DYNAMIC_AS_MAP =
      FindingKind.partial(
          "dynamic-column-as-map",
          "Its dynamic column is one field: a map of the driver's own values, not trimmed. Two of its columns with one name fail the query. Only a database output, tFileOutputDelimited or tLogRow can take it.",
          "State the columns in Talend and convert again, to work with them in Hop.");

  private QueryInput() {}

  static void convert(Conversion conversion) {
    DatabaseNode database = DatabaseNode.of(conversion);
    ConnectionUse access = new ConnectionUse(conversion, database);
    JavaExpression query = query(database);
    SqlText.noteTables(conversion, query);
    database.ignores(conversion, "IS_CONVERT_XMLTYPE", "USE_SPATIAL_OPTIONS");
    if (conversion.node().hasDynamicColumn()) {
      conversion.carryDynamicColumns();
      conversion.outcome().add(DYNAMIC_AS_MAP.with());
    }
    NativeQuery.of(conversion, database, access)
        .ifPresentOrElse(NativeQuery::add, () -> asClass(conversion, database, access, query));
  }

  static boolean trims(DatabaseNode database, Column column) {
    return (column.type() == TalendType.STRING || column.type() == TalendType.CHARACTER)
        && (database.settings().flag("TRIM_ALL_COLUMN")
            || database.settings().table("TRIM_COLUMN").stream()
                .anyMatch(
                    row -> row.flag("TRIM") && row.text("SCHEMA_COLUMN").equals(column.name())));
  }

  /** Snowflake's component writes the query itself, unless told otherwise. */
  static JavaExpression query(DatabaseNode database) {
    if (database.vendor() != Vendor.SNOWFLAKE || database.settings().flag("manualQuery", true)) {
      return database.expression("QUERY");
    }
    String quote = database.settings().flag("CONVERT_COLUMN_TABLE_TO_UPPERCASE", true) ? "" : "\"";
    String columns =
        database.node().schema().columns().stream()
            .map(column ->
                column.type() == TalendType.DYNAMIC ? "*" : quote + column.databaseName() + quote)
            .collect(Collectors.joining(", "));
    SqlJava sql =
        new SqlJava()
            .text("SELECT " + columns + " FROM " + quote)
            .value(database.expression("TABLE"))
            .text(quote);
    if (database.states("condition")) {
      sql.text(" WHERE ").value(database.expression("condition"));
    }
    return JavaExpression.of(sql.java());
  }

  private static void asClass(
      Conversion conversion, DatabaseNode database, ConnectionUse access, JavaExpression query) {
    Settings settings = database.settings();
    TalendClass java = conversion.java();
    access.open(java);
    Code code = java.in(Phase.PRODUCE);
    code.line("String queryText = %s;", SqlText.java(conversion, java, "QUERY", query));
    java.put(code, "QUERY", "queryText");
    boolean prepared = settings.flag("USE_PREPAREDSTATEMENT");
    if (prepared) {
      code.line("java.sql.PreparedStatement sqlStatement = databaseSession.prepare(queryText);");
      SqlRow.bindParameters(database, code);
    } else {
      code.line("java.sql.Statement sqlStatement = databaseSession.statement();");
    }
    boolean cursor = settings.flag("USE_CURSOR");
    // PostgreSQL fetches by parts only inside a transaction.
    boolean inTransaction = cursor && database.vendor().isPostgresql() && !access.isHeld();
    if (inTransaction) {
      code.line("databaseSession.commitEvery(Integer.MAX_VALUE);");
      java.in(Phase.END).line("databaseSession.commit();");
    }
    if (cursor) {
      code.line("sqlStatement.setFetchSize(%s);", database.expression("CURSOR_SIZE", "1000"));
    } else if (settings.flag("ENABLE_STREAM")) {
      code.line(
          "sqlStatement.setFetchSize(%s);",
          database.vendor() == Vendor.MYSQL ? "Integer.MIN_VALUE" : "1000");
    }
    SqlRow.limitTime(database, code);
    code.line(
        "QueryRows queryRows = new QueryRows(sqlStatement.executeQuery(%s));",
        prepared ? "" : "queryText");
    code.open("while (queryRows.next())");
    java.count(code, "NB_LINE");
    readRow(conversion, java, database, code);
    code.close();
    java.finish();
  }

  private static void readRow(
      Conversion conversion, TalendClass java, DatabaseNode database, Code code) {
    if (conversion.outputs().isEmpty()) {
      return;
    }
    Link first = conversion.outputs().getFirst();
    String row = java.row(first);
    code.line("%s = new %s();", row, java.type(first));
    List<Column> columns = first.schema().columns();
    boolean fromTheEnd = false;
    for (int index = 0; index < columns.size(); index++) {
      Column column = columns.get(index);
      int following = columns.size() - 1 - index;
      if (column.type() == TalendType.DYNAMIC) {
        fromTheEnd = true;
        code.line(
            "%s.%s = queryRows.readDynamic(%d, %d);", row, column.name(), index + 1, following);
      } else {
        String position =
            fromTheEnd ? "queryRows.width() - " + following : String.valueOf(index + 1);
        code.line("%s.%s = %s;", row, column.name(), read(database, column, position));
      }
    }
    java.forward(code, row, first.schema(), conversion.outputs());
  }

  /** Talend cuts a date to milliseconds, but not for these two vendors. */
  static String dateType(DatabaseNode database) {
    return database.vendor().isMysql()
        ? "MysqlDate"
        : database.vendor() == Vendor.SQL_SERVER ? "Timestamp" : "Date";
  }

  /** Java for a column's value in queryRows. */
  static String read(DatabaseNode database, Column column, String position) {
    boolean trim = trims(database, column);
    String method =
        switch (column.type()) {
          case STRING -> trim ? "Trimmed" : "String";
          case DATE -> dateType(database);
          case BYTES -> "Bytes";
          default -> column.type().javaType(true);
        };
    return "queryRows%s.read%s(%s%s)"
        .formatted(
            column.isPrimitive() ? ".notNull()" : "",
            method,
            position,
            column.type() == TalendType.CHARACTER ? ", " + trim : "");
  }
}
