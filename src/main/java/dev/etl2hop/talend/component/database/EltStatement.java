package dev.etl2hop.talend.component.database;

import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The statement of an ELT output, around its map's query. */
record EltStatement(DatabaseNode database, EltSelect select) {
  /** Java for the table's own name. */
  JavaExpression table() {
    Settings settings = database.settings();
    if (settings.flag("USE_DIFFERENT_TABLE")) {
      return database.expression("DIFFERENT_TABLE_NAME");
    }
    return settings.flag("IS_TABLE_NAME_VARIABLE")
        ? JavaExpression.of(select.table())
        : EltSelect.java(select.table());
  }

  /** Talend quotes the table for these vendors alone. */
  String quotes() {
    return database.vendor().isPostgresql() ? "\"\"" : "";
  }

  /**
   * Java for the table's schema. The components of these vendors have the setting and ignore it.
   */
  JavaExpression schema() {
    Vendor vendor = database.vendor();
    return vendor.isMysql() || vendor == Vendor.NETEZZA || vendor == Vendor.TERADATA
        ? JavaExpression.of("\"\"")
        : database.expression("ELT_SCHEMA_NAME");
  }

  /** Empty when only the running job can tell whether there is a schema. */
  Optional<SqlJava> fullName() {
    String quote = quotes().isEmpty() ? "" : "\"";
    return schema()
        .string()
        .map(schema ->
            new SqlJava()
                .text(schema.isBlank() ? quote : quote + schema + quote + "." + quote)
                .value(table())
                .text(quote));
  }

  SqlJava on(SqlJava table) {
    String action = TableOutput.action(database);
    if (database.settings().flag("USE_UPDATE_STATEMENT") && action.equals("UPDATE")) {
      throw new CannotConvert(TableOutput.UNKNOWN_ACTION.with("UPDATE without a subquery"));
    }
    return switch (action) {
      case "INSERT" ->
          new SqlJava()
              .text("INSERT INTO ")
              .add(table)
              .text(" (" + list(names()) + ") ")
              .add(query());
      case "UPDATE" -> restricted(update(new SqlJava().text("UPDATE ").add(table)), " WHERE ");
      case "DELETE" ->
          restricted(
              new SqlJava()
                  .text("DELETE FROM ")
                  .add(table)
                  .text(" WHERE EXISTS (")
                  .add(query())
                  .text(")"),
              " AND ");
      case "MERGE" -> new EltMerge(database, database.node().schema()).statement(table, select);
      default -> throw new CannotConvert(TableOutput.UNKNOWN_ACTION.with(action));
    };
  }

  private SqlJava update(SqlJava sql) {
    if (database.vendor() == Vendor.ORACLE) {
      return sql.text(" SET (" + list(names()) + ") = (").add(query()).text(")");
    }
    boolean joined = database.vendor() == Vendor.TERADATA;
    List<Settings> chosen = database.settings().table("SET_COLUMN");
    List<SqlJava> assignments = new ArrayList<>();
    for (int index = 0; index < names().size(); index++) {
      String source = select.columns().get(index);
      SqlJava assignment = new SqlJava().text(names().get(index) + " = ");
      if (index >= chosen.size() || chosen.get(index).flag("UPDATE_COLUMN")) {
        assignments.add(
            joined
                ? assignment.text("src." + source)
                : assignment
                    .text("(")
                    .value(EltSelect.java(select.query(List.of(source))))
                    .text(")"));
      }
    }
    return (joined ? sql.text(" FROM (").add(query()).text(") src") : sql)
        .text(" SET ")
        .join(", ", assignments);
  }

  private SqlJava restricted(SqlJava sql, String keyword) {
    return database.states("WHERE_CLAUSE")
        ? sql.text(keyword).value(database.expression("WHERE_CLAUSE"))
        : sql;
  }

  private SqlJava query() {
    return new SqlJava().value(EltSelect.java(select.query(select.columns())));
  }

  private List<String> names() {
    List<Column> columns = database.node().schema().columns();
    return columns.size() == select.columns().size()
        ? columns.stream().map(Column::databaseName).toList()
        : select.columns();
  }

  private static String list(List<String> names) {
    return String.join(", ", names);
  }
}
