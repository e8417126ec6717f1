package dev.etl2hop.talend.component.database;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Settings;
import java.util.Optional;
import java.util.stream.Stream;

/** The Row components: a statement that runs once, or once for each row. */
final class SqlRow {
  private SqlRow() {}

  static void convert(Conversion conversion) {
    run(conversion, DatabaseNode.of(conversion).expression("QUERY"));
  }

  static void run(Conversion conversion, JavaExpression query) {
    DatabaseNode database = DatabaseNode.of(conversion);
    ConnectionUse access = new ConnectionUse(conversion, database);
    SqlText.noteTables(conversion, query);
    Settings settings = database.settings();
    // The action drops comments, and Talend runs several statements in one transaction.
    if (access.forHop().isPresent()
        && conversion.standsAlone()
        && Stream.of(
                "USE_PREPAREDSTATEMENT",
                "IDENTITY_INSERT",
                "PROPAGATE_RECORD_SET",
                "SET_QUERY_TIMEOUT")
            .noneMatch(settings::flag)
        && SqlText.isPlain(conversion.plan(), query)
        && !SqlText.shown(conversion.plan(), query).matches("(?s)\\s*|.*(--|/\\*|;\\s*\\S).*")) {
      boolean die = settings.flag("DIE_ON_ERROR");
      if (!die && access.isOwn()) {
        // Failing to connect stops the job in any case.
        Connections.check(conversion, "connect", access.forHop().get());
      }
      action(conversion, "", access.forHop().get(), conversion.text().ofExpression("QUERY", query));
      if (!die) {
        conversion.hop().tolerateFailure();
      }
    } else {
      asClass(conversion, database, access, query);
    }
  }

  /** Adds an action that sends one statement. */
  static void action(
      Conversion conversion, String suffix, ConnectionSettings connection, String sql) {
    conversion
        .hop()
        .action(suffix, "SQL", Tag.tag("connection", connection.name()), Tag.tag("sql", sql));
  }

  private static void asClass(
      Conversion conversion, DatabaseNode database, ConnectionUse access, JavaExpression query) {
    Settings settings = database.settings();
    TalendClass java = conversion.java();
    Code begin = access.openForWriting(java);
    Failures failures = new Failures(conversion, java, settings.flag("DIE_ON_ERROR"));
    boolean prepared = settings.flag("USE_PREPAREDSTATEMENT");
    String sql = SqlText.java(conversion, java, "QUERY", query);
    java.fields().line("java.sql.%sStatement sqlStatement;", prepared ? "Prepared" : "");
    begin.line(
        "sqlStatement = databaseSession.%s;", prepared ? "prepare(" + sql + ")" : "statement()");
    limitTime(database, begin);
    if (settings.flag("IDENTITY_INSERT")) {
      TableActions.declare(conversion, java, database);
      TableActions.allowIdentityValues(java);
    }
    Optional<String> row = conversion.optionalInput().map(link -> java.input());
    Code code = java.in(row.isPresent() ? Phase.ROW : Phase.PRODUCE);
    code.line("String queryText = %s;", sql);
    java.put(code, "QUERY", "queryText");
    boolean recordSet = settings.flag("PROPAGATE_RECORD_SET");
    if (recordSet) {
      code.line("java.sql.ResultSet recordSet = null;");
    }
    code.line("boolean rowAccepted = false;").open("try");
    bindParameters(database, code);
    code.line(
        recordSet ? "recordSet = sqlStatement.executeQuery(%s);" : "sqlStatement.execute(%s);",
        prepared ? "" : "queryText");
    String counted = settings.text("USE_NB_LINE");
    if (counted.startsWith("NB_LINE") && conversion.isRead(counted)) {
      java.fields().line("int changedRows;");
      begin.line("changedRows = 0;");
      code.line("changedRows += sqlStatement.getUpdateCount();");
      java.after(counted, "changedRows");
    }
    code.line("rowAccepted = true;");
    code.next("catch (Exception cause)").line("sqlErrors.handle(cause);").close();
    // A commit would close the record set before it is read.
    if (!recordSet) {
      code.open("if (databaseSession.countRow())").line("databaseSession.commit();").close();
    }
    failures.route(
        code,
        "rowAccepted",
        link -> {
          String column = settings.text("RECORD_SET_COLUMN");
          return recordSet && link.schema().column(column).isPresent()
              ? "%s.%s = recordSet;".formatted(link.name(), column)
              : "";
        });
    java.in(Phase.END).line("databaseSession.commit();");
    java.finish();
  }

  /** Sets the parameters of the field or variable sqlStatement. */
  static void bindParameters(DatabaseNode database, Code code) {
    if (!database.settings().flag("USE_PREPAREDSTATEMENT")) {
      return;
    }
    for (Settings parameter : database.settings().table("SET_PREPAREDSTATEMENT_PARAMETERS")) {
      String type = parameter.text("PARAMETER_TYPE", "String");
      String value = JavaExpression.of(parameter.text("PARAMETER_VALUE", "null")).java();
      code.line(
          "sqlStatement.set%s(%s, %s);",
          type.equals("Date") ? "Timestamp" : type,
          JavaExpression.of(parameter.text("PARAMETER_INDEX", "1")),
          type.equals("Date") ? "new java.sql.Timestamp((" + value + ").getTime())" : value);
    }
  }

  static void limitTime(DatabaseNode database, Code code) {
    if (database.settings().flag("SET_QUERY_TIMEOUT")) {
      code.line(
          "sqlStatement.setQueryTimeout(%s);",
          database.expression("QUERY_TIMEOUT_IN_SECONDS", "30"));
    }
  }
}
