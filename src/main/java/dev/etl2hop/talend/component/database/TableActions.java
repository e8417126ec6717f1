package dev.etl2hop.talend.component.database;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.hop.model.HopText;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Settings;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What a component does to its table before the first row: drop, create, clear or truncate. */
final class TableActions {
  private TableActions() {}

  /** The action, by the Output components' names. */
  static String of(DatabaseNode database) {
    Settings settings = database.settings();
    if (database.vendor() == Vendor.BIGQUERY) {
      return settings.flag("DROP") || settings.text("ACTION_ON_DATA").equals("TRUNCATE")
          ? "DROP_IF_EXISTS_AND_CREATE"
          : settings.flag("CREATE_TABLE_IF_NOT_EXIST") ? "CREATE_IF_NOT_EXISTS" : "NONE";
    }
    String fallback =
        database.kind().equals("CreateTable")
            ? "CREATE"
            : settings.flag("CLEAR_TABLE") ? "CLEAR" : "NONE";
    String action = settings.text("TABLE_ACTION", fallback);
    return switch (action) {
      case "CREATE_TABLE" -> "CREATE";
      case "CREATE_IF_NOT_EXIST" -> "CREATE_IF_NOT_EXISTS";
      case "DROP_IF_EXIST_CREATE" -> "DROP_IF_EXISTS_AND_CREATE";
      default -> action;
    };
  }

  /** Declares the field targetTable. */
  static void declare(Conversion conversion, TalendClass java, DatabaseNode database) {
    Settings settings = database.settings();
    String table = SqlText.parameter(conversion, java, "TABLE", database.expression("TABLE"));
    if (settings.flag("CONVERT_COLUMN_TABLE_TO_UPPERCASE")) {
      table = "(" + table + ").toUpperCase()";
    } else if (settings.flag("CONVERT_COLUMN_TABLE_TO_LOWERCASE")) {
      table = "(" + table + ").toLowerCase()";
    }
    String schema =
        settings.flag("USE_ALTERNATE_SCHEMA")
            ? SqlText.parameter(
                conversion, java, "ALTERNATE_SCHEMA", database.expression("ALTERNATE_SCHEMA"))
            // Snowflake's URL names the schema, in any letter case.
            : database.vendor() == Vendor.SNOWFLAKE ? "\"\"" : "databaseSession.schema";
    java.fields().line("DatabaseTable targetTable;");
    java.in(Phase.BEGIN)
        .line(
            "targetTable = new DatabaseTable(databaseSession, %s, %s, %s);",
            schema, table, Code.literal(database.vendor().quotes()));
    noteTable(conversion, database);
  }

  static void noteTable(Conversion conversion, DatabaseNode database) {
    conversion
        .outcome()
        .writes(
            DataAccess.Kind.TABLE, SqlText.shown(conversion.plan(), database.expression("TABLE")));
  }

  /** Lets the class write SQL Server's identity column, from here to its end. */
  static void allowIdentityValues(TalendClass java) {
    java.in(Phase.BEGIN)
        .line("databaseSession.execute(\"SET IDENTITY_INSERT \" + targetTable.name + \" ON\");");
    java.in(Phase.END)
        .line("databaseSession.execute(\"SET IDENTITY_INSERT \" + targetTable.name + \" OFF\");");
  }

  /**
   * Writes the action on targetTable.
   *
   * @param counter what starts the statement that truncates, such as an assignment; may be empty
   */
  static void write(Code code, DatabaseNode database, List<TargetColumn> columns, String counter) {
    Vendor vendor = database.vendor();
    String create =
        "databaseSession.execute(%s);"
            .formatted(create(database, new SqlJava().term("targetTable.name"), columns).java());
    String drop =
        vendor == Vendor.VERTICA
                && (database.settings().flag("USE_CASCADE")
                    || database.settings().flag("VERTICA_USE_CASCADE"))
            ? "databaseSession.execute(\"DROP TABLE \" + targetTable.name + \" CASCADE\");"
            : "targetTable.drop();";
    String action = of(database);
    switch (action) {
      case "CREATE" -> code.text(create);
      case "DROP_CREATE" -> code.text(drop).text(create);
      case "CREATE_IF_NOT_EXISTS" -> code.open("if (!targetTable.exists())").text(create).close();
      case "DROP_IF_EXISTS_AND_CREATE" ->
          code.open("if (targetTable.exists())").text(drop).close().text(create);
      case "CLEAR" -> code.line("targetTable.clear();");
      case "TRUNCATE", "TRUNCATE_REUSE_STORAGE" ->
          code.line(
              "%stargetTable.truncate(%s);",
              counter,
              Code.literal(
                  (action.endsWith("STORAGE") ? " REUSE STORAGE" : "")
                      + (vendor == Vendor.DB2 ? " IMMEDIATE" : "")));
      case "NONE" -> {}
      default -> throw new CannotConvert(TableOutput.UNKNOWN_ACTION.with(action));
    }
  }

  /**
   * The action as statements in Hop text, for a vendor that has IF EXISTS.
   *
   * @param table as Hop text
   */
  static Optional<List<String>> statements(
      DatabaseNode database, String table, List<TargetColumn> columns) {
    String action = of(database);
    if (action.equals("NONE")) {
      return Optional.of(List.of());
    }
    String placeholder = "\0";
    return create(database, new SqlJava().text(placeholder), columns)
        .known()
        .map(HopText::escape)
        .filter(_ -> database.vendor().isMysql() || database.vendor() == Vendor.POSTGRESQL)
        .flatMap(pattern -> {
          String create = pattern.replace(placeholder, table);
          return switch (action) {
            case "CREATE" -> Optional.of(List.of(create));
            case "DROP_CREATE" -> Optional.of(List.of("DROP TABLE " + table, create));
            case "CREATE_IF_NOT_EXISTS" ->
                Optional.of(List.of(pattern.replace(placeholder, "IF NOT EXISTS " + table)));
            case "DROP_IF_EXISTS_AND_CREATE" ->
                Optional.of(List.of("DROP TABLE IF EXISTS " + table, create));
            case "TRUNCATE" -> Optional.of(List.of("TRUNCATE TABLE " + table));
            default -> Optional.empty();
          };
        });
  }

  /** The table's name in a statement, as Hop text, if no Java is needed to tell it. */
  static Optional<String> hopName(
      Conversion conversion, DatabaseNode database, ConnectionSettings connection) {
    if (connection.schema().isEmpty()) {
      return hopTable(conversion, database);
    }
    return hopTable(conversion, database)
        .filter(_ -> database.expression("SCHEMA").string().isPresent())
        .map(table -> database.vendor().quote(connection.schema()) + "." + table);
  }

  /** As {@link #hopName}, without the schema. */
  static Optional<String> hopTable(Conversion conversion, DatabaseNode database) {
    JavaExpression table = database.expression("TABLE");
    if (!SqlText.isPlain(conversion.plan(), table)
        || Stream.of(
                "CONVERT_COLUMN_TABLE_TO_UPPERCASE",
                "CONVERT_COLUMN_TABLE_TO_LOWERCASE",
                "USE_ALTERNATE_SCHEMA")
            .anyMatch(database.settings()::flag)
        || database.vendor().quotes().isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(database.vendor().quote(conversion.text().ofExpression("TABLE", table)));
  }

  /** Adds an SQL action for each statement, named after its first word. */
  static void addActions(
      Conversion conversion, ConnectionSettings connection, List<String> statements) {
    for (String sql : statements) {
      SqlRow.action(
          conversion, sql.substring(0, sql.indexOf(' ')).toLowerCase(Locale.ROOT), connection, sql);
    }
  }

  static SqlJava create(DatabaseNode database, SqlJava table, List<TargetColumn> columns) {
    Settings settings = database.settings();
    String kind =
        switch (database.vendor()) {
          case TERADATA -> settings.text("CREATE_TABLE_TYPE", "SET") + " ";
          case MYSQL, MARIADB -> settings.flag("TEMPTABLE") ? "TEMPORARY " : "";
          case POSTGRESQL ->
              settings.flag("TEMPTABLE")
                  ? "TEMPORARY "
                  : settings.flag("UNLOGGED") ? "UNLOGGED " : "";
          default -> "";
        };
    SqlJava sql = new SqlJava().text("CREATE " + kind + "TABLE ").add(table).text(" (");
    sql.join(
        ", ",
        columns.stream()
            .map(each -> new SqlJava().add(each.name()).text(" " + each.definition()))
            .toList());
    List<SqlJava> keys =
        columns.stream().filter(each -> each.uses().primaryKey()).map(TargetColumn::name).toList();
    if (!keys.isEmpty()
        && database.vendor() != Vendor.BIGQUERY
        && database.vendor() != Vendor.HIVE) {
      sql.text(", PRIMARY KEY (").join(", ", keys).text(")");
    }
    return sql.text(")");
  }

  /** tCreateTable. */
  static void createTable(Conversion conversion) {
    DatabaseNode database = DatabaseNode.of(conversion);
    ConnectionUse access = new ConnectionUse(conversion, database);
    List<TargetColumn> columns = TargetColumn.allOf(database, conversion.schema());
    Optional<ConnectionSettings> connection = access.forHop().filter(_ -> conversion.standsAlone());
    Optional<List<String>> statements =
        connection
            .flatMap(each -> hopName(conversion, database, each))
            .flatMap(table -> statements(database, table, columns));
    if (statements.isPresent()) {
      noteTable(conversion, database);
      addActions(conversion, connection.orElseThrow(), statements.get());
      return;
    }
    TalendClass java = conversion.java();
    access.open(java);
    declare(conversion, java, database);
    conversion.optionalInput().ifPresent(link -> java.input());
    write(
        java.in(conversion.optionalInput().isPresent() ? Phase.ROW : Phase.PRODUCE),
        database,
        columns,
        "");
    java.finish();
  }
}
