package dev.etl2hop.talend.component.database;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The SP components, and the two others that read what a statement left: a record set, an id. */
final class StoredProcedure {
  /** Oracle's own JDBC type for a cursor. */
  private static final int ORACLE_CURSOR = -10;

  /** A column, and whether it is an IN, OUT, INOUT or RECORDSET argument. */
  private record Argument(Column column, String direction) {}

  private StoredProcedure() {}

  static void call(Conversion conversion) {
    DatabaseNode database = DatabaseNode.of(conversion);
    Settings settings = database.settings();
    boolean function = settings.flag("IS_FUNCTION");
    List<Argument> arguments = new ArrayList<>();
    if (function) {
      arguments.add(new Argument(conversion.schema().required(settings.text("RETURN")), "OUT"));
    }
    for (Settings row : settings.table("SP_ARGS")) {
      arguments.add(
          new Argument(conversion.schema().required(row.text("COLUMN")), row.text("TYPE", "IN")));
      if (row.flag("ISCUSTOME")) {
        conversion.outcome().add(DatabaseNode.OPTION_IGNORED.with("Custom type"));
      }
    }
    // Only Oracle gives a record set through a parameter.
    List<Argument> parameters =
        arguments.stream()
            .filter(
                each -> database.vendor() == Vendor.ORACLE || !each.direction().equals("RECORDSET"))
            .toList();
    String marks =
        String.join(", ", Collections.nCopies(parameters.size() - (function ? 1 : 0), "?"));
    SqlJava sql = new SqlJava().text(function ? "{? = call " : "{call ");
    Stream.of("NLS_LANGUAGE", "NLS_TERRITORY")
        .filter(option -> !settings.text(option, "NONE").equals("NONE"))
        .forEach(option -> conversion.outcome().add(DatabaseNode.OPTION_IGNORED.with(option)));
    sql.value(database.expression("SP_NAME")).text("(" + marks + ")}");
    TalendClass java = conversion.java();
    java.fields().line("java.sql.CallableStatement sqlCall;");
    new ConnectionUse(conversion, database)
        .open(java)
        .line("sqlCall = databaseSession.prepareCall(%s);", sql.java());
    Optional<Link> input = conversion.optionalInput();
    input.ifPresent(link -> java.input());
    Code code = java.in(input.isPresent() ? Phase.ROW : Phase.PRODUCE);
    for (int index = 0; index < parameters.size(); index++) {
      bind(code, database, parameters.get(index), index + 1, input);
    }
    code.line("sqlCall.execute();");
    for (Link link : conversion.outputs()) {
      java.copy(
          code,
          input.map(Link::name).orElse(""),
          input.map(Link::schema).orElse(Schema.EMPTY),
          link);
      arguments.stream()
          .filter(each -> !each.direction().equals("IN"))
          .forEach(
              each ->
                  read(
                      code,
                      database,
                      each,
                      parameters.indexOf(each) + 1,
                      link.name() + "." + each.column().name()));
      code.text(java.send(link));
    }
    java.finish();
  }

  private static void bind(
      Code code, DatabaseNode database, Argument argument, int index, Optional<Link> input) {
    Column column = argument.column();
    String type =
        cutsTime(database, column)
            ? "java.sql.Types.DATE"
            : "SqlValues.typeOf(" + column.javaType() + ".class)";
    if (argument.direction().startsWith("IN")) {
      String value =
          input
              .filter(link -> link.schema().column(column.name()).isPresent())
              .map(link -> link.name() + "." + column.name())
              .orElse("null");
      code.line("SqlValues.bind(sqlCall, %d, %s, %s);", index, type, value);
    }
    if (!argument.direction().equals("IN")) {
      code.line(
          "sqlCall.registerOutParameter(%d, %s);",
          index, argument.direction().equals("RECORDSET") ? String.valueOf(ORACLE_CURSOR) : type);
    }
  }

  private static void read(
      Code code, DatabaseNode database, Argument argument, int index, String target) {
    Column column = argument.column();
    if (index == 0) {
      code.line("%s = sqlCall.getResultSet();", target);
      return;
    }
    String call = "sqlCall.get%s(" + index + ")";
    String value =
        switch (column.type()) {
          case INTEGER -> call.formatted("Int");
          case BYTES -> call.formatted("Bytes");
          case LIST -> "(List) " + call.formatted("Object");
          case CHARACTER -> "(" + call.formatted("String") + " + '\\0').charAt(0)";
          case DATE ->
              "SqlValues.plain("
                  + call.formatted(cutsTime(database, column) ? "Date" : "Timestamp")
                  + ")";
          default -> call.formatted(column.type().javaType(true));
        };
    code.line("%s = %s;", target, value);
    if (column.type().hasPrimitive() && column.nullable()) {
      code.open("if (sqlCall.wasNull())").line("%s = null;", target).close();
    }
  }

  /** MySQL's component passes a date without its time. */
  private static boolean cutsTime(DatabaseNode database, Column column) {
    return column.type() == TalendType.DATE && database.vendor().isMysql();
  }

  static void parseRecordSet(Conversion conversion) {
    Link input = conversion.input();
    TalendClass java = conversion.java();
    String row = java.input();
    Column source = input.schema().required(conversion.settings().text("RECORDSET_FIELD"));
    Code code =
        java.in(Phase.ROW)
            .line("java.sql.ResultSet recordSet = (java.sql.ResultSet) %s.%s;", row, source.name());
    code.line("String recordText;")
        .open("while (recordSet != null && !recordSet.isClosed() && recordSet.next())");
    java.count(code, "NB_LINE");
    for (Link link : conversion.outputs()) {
      java.copy(code, row, input.schema(), link);
      for (Settings attribute : conversion.settings().table("ATTRIBUTE_TABLE")) {
        link.schema()
            .column(attribute.text("SCHEMA_COLUMN"))
            .filter(column -> !attribute.text("VALUE").isBlank())
            .ifPresent(
                column ->
                    parse(
                        code,
                        column,
                        JavaExpression.of(attribute.text("VALUE")),
                        link.name() + "." + column.name()));
      }
      code.text(java.send(link));
    }
    code.close();
    java.finish();
  }

  private static void parse(Code code, Column column, JavaExpression label, String target) {
    if (column.type() == TalendType.OBJECT) {
      code.line("%s = recordSet.getObject(%s);", target, label);
    } else if (column.type() == TalendType.DATE && column.pattern().isBlank()) {
      code.line("%s = SqlValues.plain(recordSet.getTimestamp(%s));", target, label);
    } else {
      code.line("recordText = recordSet.getString(%s);", label);
      code.open("if (recordText == null)").line("%s = %s;", target, ColumnJava.fallback(column));
      code.next("else")
          .line("%s = %s;", target, ColumnJava.parse(column, "recordText.trim()"))
          .close();
    }
  }

  static void lastInsertId(Conversion conversion) {
    DatabaseNode database = DatabaseNode.of(conversion);
    Link input = conversion.input();
    TalendClass java = conversion.java();
    new ConnectionUse(conversion, database).open(java);
    String query =
        switch (database.vendor()) {
          case SQL_SERVER, SYBASE -> "SELECT @@IDENTITY";
          case AS400, DB2 -> "VALUES IDENTITY_VAL_LOCAL()";
          default -> "SELECT LAST_INSERT_ID()";
        };
    String row = java.input();
    Code code =
        java.in(Phase.ROW)
            .line("long insertedId = databaseSession.number(%s);", Code.literal(query));
    java.count(code, "NB_LINE");
    for (Link link : conversion.outputs()) {
      java.copy(code, row, input.schema(), link);
      link.schema()
          .column("last_insert_id")
          .ifPresent(
              column ->
                  code.line(
                      "%s.last_insert_id = (%s) insertedId;",
                      link.name(), column.type().javaType(false)));
      code.text(java.send(link));
    }
    java.finish();
  }
}
