package dev.etl2hop.talend.component.database;

import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The statements with which an Output component writes a row, as Java for a RowStatement. */
final class RowStatements {
  static final FindingKind NO_KEY =
      FindingKind.manual(
          "no-key",
          "Its action needs a key, and no column is one, so it fails in Talend too.",
          "Mark the key in the schema or in the field options, and convert again.");

  private final DatabaseNode database;
  private final List<TargetColumn> columns;
  private SqlJava sql = new SqlJava();
  private final List<String> bound = new ArrayList<>();

  RowStatements(DatabaseNode database, List<TargetColumn> columns) {
    this.database = database;
    this.columns = columns;
  }

  /** Whether an update has any column to set. */
  boolean updatesAny() {
    return !those(TargetColumn.Uses::updatable).isEmpty();
  }

  /** The verb is INSERT, or one of MySQL's others. */
  RowStatements insert(String verb) {
    List<TargetColumn> inserted = those(TargetColumn.Uses::insertable);
    start(verb, " INTO ").text(" (").join(", ", inserted.stream().map(TargetColumn::name).toList());
    sql.text(") VALUES (")
        .join(", ", inserted.stream().map(TargetColumn::value).toList())
        .text(")");
    inserted.forEach(column -> bound.addAll(column.bound()));
    return this;
  }

  /** MySQL's list of what to set for a duplicate, which the user writes. */
  RowStatements onDuplicateAsStated() {
    List<Settings> stated = database.settings().table("DUPLICATED_KEYS");
    if (database.settings().flag("ON_DUPLICATE_KEY_UPDATE") && !stated.isEmpty()) {
      sql.text(" ON DUPLICATE KEY UPDATE ")
          .join(
              ", ",
              stated.stream()
                  .map(row ->
                      new SqlJava()
                          .text("`")
                          .value(JavaExpression.of(row.text("DUPLICATED_KEY")))
                          .text("` = ")
                          .value(JavaExpression.of(row.text("DUPLICATED_VALUE"))))
                  .toList());
    }
    return this;
  }

  RowStatements onDuplicate() {
    sql.text(" ON DUPLICATE KEY UPDATE ");
    return assignments();
  }

  /** PostgreSQL's upsert. */
  RowStatements onConflict() {
    sql.text(" ON CONFLICT (")
        .join(", ", keys(TargetColumn.Uses::updateKey).stream().map(TargetColumn::name).toList());
    sql.text(updatesAny() ? ") DO UPDATE SET " : ") DO NOTHING");
    return assignments();
  }

  RowStatements update() {
    start("UPDATE", " ").text(" SET ");
    return assignments().where(TargetColumn.Uses::updateKey);
  }

  RowStatements delete() {
    start("DELETE", " FROM ");
    return where(TargetColumn.Uses::deleteKey);
  }

  RowStatements count() {
    start("SELECT COUNT(1)", " FROM ");
    return where(TargetColumn.Uses::updateKey);
  }

  /** Java for the statement that was written last. */
  String java() {
    return java(sql, bound);
  }

  /** Java for any statement, with the row's column for each of its parameters. */
  static String java(SqlJava sql, List<String> bound) {
    return "new RowStatement(databaseSession,\n    %s,\n    %s)"
        .formatted(sql.java(), new SqlJava().text(String.join(" ", bound)).java());
  }

  private SqlJava start(String verb, String preposition) {
    bound.clear();
    sql = new SqlJava().text(verb);
    for (Settings hint : database.settings().table("HINT_OPTIONS")) {
      if (database.settings().flag("USE_HINT_OPTIONS")
          && hint.text("SQL_STMT").equalsIgnoreCase(verb)) {
        sql.text(" ").value(JavaExpression.of(hint.text("HINT")));
      }
    }
    return sql.text(preposition).term("targetTable.name");
  }

  private RowStatements assignments() {
    List<TargetColumn> updated = those(TargetColumn.Uses::updatable);
    sql.join(", ", updated.stream().map(TargetColumn::assignment).toList());
    updated.forEach(column -> bound.addAll(column.bound()));
    return this;
  }

  private RowStatements where(Predicate<TargetColumn.Uses> isKey) {
    String joiner = " WHERE ";
    for (TargetColumn key : keys(isKey)) {
      Optional<Column> nullable =
          key.column()
              .filter(
                  column -> column.nullable() && database.settings().flag("SUPPORT_NULL_WHERE"));
      // Oracle pads a CHAR, and compares it with a parameter as it is.
      boolean padded =
          database.settings().flag("TRIM_CHAR")
              && key.column().filter(column -> column.databaseType().equals("CHAR")).isPresent();
      sql.text(joiner);
      nullable.ifPresent(column -> {
        sql.text("((").add(key.name()).text(" IS NULL AND 1 = ?) OR ");
        bound.add("?" + column.name());
      });
      sql.text(padded ? "TRIM(" : "")
          .add(key.name())
          .text(padded ? ") = " : " = ")
          .add(key.value())
          .text(nullable.isPresent() ? ")" : "");
      bound.addAll(key.bound());
      joiner = " AND ";
    }
    return this;
  }

  private List<TargetColumn> keys(Predicate<TargetColumn.Uses> isKey) {
    if (those(isKey).isEmpty()) {
      throw new CannotConvert(NO_KEY.with());
    }
    return those(isKey);
  }

  private List<TargetColumn> those(Predicate<TargetColumn.Uses> test) {
    return columns.stream().filter(column -> test.test(column.uses())).toList();
  }
}
