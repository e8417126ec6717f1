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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The SQL template components, with the templates that come with the Studio. */
record SqlTemplates(Conversion conversion, DatabaseNode database) {
  static final FindingKind OWN_TEMPLATE =
      FindingKind.manual(
          "sql-template-unknown",
          "It runs the SQL template %s, which is not one of the Studio's generic ones.",
          "Put the statement that it makes into an SQL action.");

  static void convert(Conversion conversion) {
    DatabaseNode database = DatabaseNode.of(conversion);
    TalendClass java = conversion.java();
    new ConnectionUse(conversion, database).open(java);
    Code code = java.in(Phase.PRODUCE).line("int changedRows = 0;");
    for (Settings row : database.settings().table("SQLPATTERN_VALUE")) {
      String name = row.text("SQLPATTERNLIST").replaceFirst(".*--", "");
      for (SqlJava sql : new SqlTemplates(conversion, database).statement(name).stream().toList()) {
        SqlText.noteTables(conversion, JavaExpression.of(sql.java()));
        code.line("changedRows += databaseSession.execute(%s);", sql.java());
      }
    }
    java.put(code, "NB_LINE", "changedRows");
    java.put(code, "NB_LINE_MERGED", "changedRows");
    java.finish();
  }

  private Optional<SqlJava> statement(String template) {
    Settings settings = database.settings();
    return switch (template.replaceFirst("^(MySQL|Oracle|Postgres|Teradata|Hive)", "")) {
      case "Commit" -> Optional.of(new SqlJava().text("COMMIT"));
      case "Rollback" -> Optional.of(new SqlJava().text("ROLLBACK"));
      case "DropSourceTable" -> Optional.of(drop("TABLE_NAME"));
      case "DropTargetTable" -> Optional.of(drop("TABLE_NAME_TARGET"));
      case "Aggregate" -> Optional.of(aggregate());
      case "FilterRow" ->
          Optional.of(
              copy(
                      names(conversion.node().schema("SCHEMA_TARGET").orElse(conversion.schema())),
                      names(conversion.schema()))
                  .text(" WHERE ")
                  .value(database.expression("WHERE_CLAUSE")));
      case "FilterColumns" -> {
        List<String> kept =
            settings.table("TABLE_SCHEMA").stream()
                .filter(row -> row.flag("KEY_ATTRIBUTE"))
                .map(row -> row.text("SCHEMA_COLUMN"))
                .toList();
        yield Optional.of(copy(kept, kept));
      }
      case "MergeUpdate" -> Optional.of(mergeUpdate()).filter(_ -> settings.flag("USE_UPDATE"));
      case "MergeInsert" -> Optional.of(mergeInsert()).filter(_ -> settings.flag("USE_INSERT"));
      default -> throw new CannotConvert(OWN_TEMPLATE.with(template));
    };
  }

  private SqlJava drop(String table) {
    return new SqlJava()
        .text("DROP TABLE ")
        .value(database.expression("DATABASE_NAME"))
        .text(".")
        .value(database.expression(table));
  }

  private SqlJava aggregate() {
    List<String> targets = new ArrayList<>(cells("OPERATION", "OUTPUT_COLUMN"));
    List<String> values = new ArrayList<>();
    for (Settings row : database.settings().table("OPERATION")) {
      String function = row.text("FUNCTION");
      values.add(
          (function.contains("@COLUMN") ? function : function + "(@COLUMN)")
              .replace("@COLUMN", row.text("INPUT_COLUMN")));
    }
    List<String> groups = cells("GROUPBY", "INPUT_COLUMN");
    targets.addAll(cells("GROUPBY", "OUTPUT_COLUMN"));
    values.addAll(groups);
    return copy(targets, values)
        .text(groups.isEmpty() ? "" : " GROUP BY " + String.join(", ", groups));
  }

  private SqlJava copy(List<String> targets, List<String> values) {
    SqlJava sql =
        new SqlJava().text("INSERT INTO ").value(database.expression("TABLE_NAME_TARGET"));
    return sql.text(
            " (" + String.join(", ", targets) + ") SELECT " + String.join(", ", values) + " FROM ")
        .value(database.expression("TABLE_NAME"));
  }

  private SqlJava mergeUpdate() {
    boolean mysql = database.vendor().isMysql();
    List<SqlJava> assignments = new ArrayList<>();
    for (Assignment each : assignments("UPDATE")) {
      assignments.add(
          (mysql ? target().text(".") : new SqlJava())
              .add(each.column())
              .text(" = ")
              .add(each.value()));
    }
    SqlJava sql = new SqlJava().text("UPDATE ").add(target());
    (mysql ? sql.text(", ").add(source()) : sql).text(" SET ").join(", ", assignments);
    return restricted(
        (mysql ? sql : sql.text(" FROM ").add(source())).text(" WHERE ").add(matches()), "UPDATE");
  }

  private SqlJava mergeInsert() {
    List<Assignment> assignments = assignments("INSERT");
    SqlJava sql =
        new SqlJava()
            .text("INSERT INTO ")
            .add(target())
            .text(" (")
            .join(", ", assignments.stream().map(Assignment::column).toList());
    sql.text(") SELECT ")
        .join(", ", assignments.stream().map(Assignment::value).toList())
        .text(" FROM ")
        .add(source());
    return restricted(
        sql.text(" WHERE NOT EXISTS (SELECT 1 FROM ")
            .add(target())
            .text(" WHERE ")
            .add(matches())
            .text(")"),
        "INSERT");
  }

  private record Assignment(SqlJava column, SqlJava value) {}

  private List<Assignment> assignments(String verb) {
    List<Assignment> assignments = new ArrayList<>();
    for (Settings row : database.settings().table(verb + "_MAPPING")) {
      assignments.add(
          new Assignment(
              new SqlJava().text(row.text("TRG_COLUMN")),
              source().text("." + row.text("SRC_COLUMN"))));
    }
    if (database.settings().flag("SPECIFY_ADDITIONAL_" + verb + "_COLUMNS")) {
      for (Settings row : database.settings().table("ADDITIONAL_" + verb + "_COLUMNS")) {
        assignments.add(
            new Assignment(
                new SqlJava().text(row.text("TRG_COLUMN_NAME").replace("\"", "")),
                new SqlJava().value(JavaExpression.of(row.text("TRG_COLUMN_VALUE")))));
      }
    }
    return assignments;
  }

  private SqlJava matches() {
    return new SqlJava()
        .join(
            " AND ",
            database.settings().table("MERGE_ON").stream()
                .map(row ->
                    target()
                        .text("." + row.text("TRG_COLUMN") + " = ")
                        .add(source())
                        .text("." + row.text("SRC_COLUMN")))
                .toList());
  }

  private SqlJava restricted(SqlJava sql, String verb) {
    return database.settings().flag("SPECIFY_" + verb + "_WHERE_CLAUSE")
        ? sql.text(" AND (").value(database.expression(verb + "_WHERE_CLAUSE")).text(")")
        : sql;
  }

  private SqlJava source() {
    return new SqlJava().value(database.expression("SOURCE_TABLE"));
  }

  private SqlJava target() {
    return new SqlJava().value(database.expression("TARGET_TABLE"));
  }

  private List<String> cells(String table, String cell) {
    return database.settings().table(table).stream().map(row -> row.text(cell)).toList();
  }

  private static List<String> names(Schema schema) {
    return schema.columns().stream().map(Column::name).toList();
  }
}
