package dev.etl2hop.talend.component.database;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The SCD components, for types 0 to 3. */
final class DimensionOutput {
  private static final String KEY = "dimensionKey";
  private static final String START = "dimensionStart";
  private static final String END = "dimensionEnd";
  private static final String VERSION = "dimensionVersion";
  private static final String ACTIVE = "dimensionActive";
  private static final String RETIRED = "dimensionRetired";

  private final Conversion conversion;
  private final DatabaseNode database;
  private final Settings settings;
  private final TalendClass java;
  private final boolean history;
  private final List<String> keys;
  private final List<String> latest;
  private final List<String> previous;

  /** The fields of the dimension's row, each with the table's column that it stands for. */
  private final Map<String, Column> fields = new LinkedHashMap<>();

  private DimensionOutput(Conversion conversion) {
    this.conversion = conversion;
    database = DatabaseNode.of(conversion);
    settings = database.settings();
    java = conversion.java();
    history = settings.flag("USE_L2");
    keys = settings.table("SOURCE_KEYS").stream().map(row -> row.text("NAME")).toList();
    latest = listed(3, "CURRENT_VALUE");
    previous = latest.stream().map(name -> name + "_previous").toList();
  }

  static void convert(Conversion conversion) {
    new DimensionOutput(conversion).write();
  }

  private void write() {
    Schema input = conversion.input().schema();
    if (keys.isEmpty()) {
      throw new CannotConvert(RowStatements.NO_KEY.with());
    }
    List<String> attributes =
        Stream.of(keys, listed(0, "NAME"), listed(1, "NAME"), listed(2, "NAME"), latest)
            .flatMap(List::stream)
            .distinct()
            .toList();
    attributes.forEach(name -> declare(name, name, input.required(name).type(), false));
    declareOwnFields();
    database.ignores(conversion, "USE_SAVE_MEM_MODE");
    Code begin = new ConnectionUse(conversion, database).open(java);
    TableActions.declare(conversion, java, database);
    TableActions.write(begin, database, TargetColumn.allOf(database, conversion.schema()), "");
    Failures failures = new Failures(conversion, java, settings.flag("DIE_ON_ERROR"));
    String type =
        java.type(
            "dimensionRow",
            fields.entrySet().stream()
                .map(each -> Column.of(each.getKey(), each.getValue().type(), true))
                .toList());
    java.fields().line("Dimension tableDimension;");
    begin.line("tableDimension = new Dimension(%s.class, sqlErrors, %s);", type, list(keys));
    prepare(begin, attributes);
    load(begin, type);
    String row = java.input();
    Code code = java.in(Phase.ROW).line("%s dimensionRow = new %1$s();", type);
    attributes.forEach(name -> code.line("dimensionRow.%s = %s.%1$s;", name, row));
    if (history) {
      fillHistory(code, row);
    }
    surrogateKey(row)
        .ifPresent(
            value ->
                code.open("if (tableDimension.inserts(dimensionRow))")
                    .line("dimensionRow.%s = %s;", KEY, value)
                    .close());
    code.line("boolean rowAccepted = tableDimension.write(dimensionRow);");
    failures.route(code, "rowAccepted", link -> "");
    java.after("NB_LINE_INSERTED", "tableDimension.inserted");
    java.after("NB_LINE_UPDATED", "tableDimension.updated");
    java.after("NB_LINE_REJECTED", "sqlErrors.rejected");
    java.finish();
  }

  private void declareOwnFields() {
    if (database.states("SURROGATE_KEY")) {
      declare(KEY, settings.text("SURROGATE_KEY"), TalendType.INTEGER, true);
    }
    for (int index = 0; index < latest.size(); index++) {
      declare(
          previous.get(index),
          listed(3, "PREV_VALUE").get(index),
          field(latest.get(index)).type(),
          false);
    }
    if (history) {
      declare(START, settings.text("L2_STARTDATE_FIELD"), TalendType.DATE, false);
      declare(END, settings.text("L2_ENDDATE_FIELD"), TalendType.DATE, false);
    }
    if (history && settings.flag("USE_L2_VERSION")) {
      declare(VERSION, settings.text("L2_VERSION_FIELD"), TalendType.INTEGER, false);
    }
    if (history && settings.flag("USE_L2_ACTIVE")) {
      declare(ACTIVE, settings.text("L2_ACTIVE_FIELD"), TalendType.BOOLEAN, true);
      declare(RETIRED, settings.text("L2_ACTIVE_FIELD"), TalendType.BOOLEAN, true);
    }
  }

  /** The type gives way to the schema's where that counts. */
  private void declare(String field, String name, TalendType type, boolean schemaCounts) {
    Optional<Column> stated = conversion.schema().column(name);
    fields.put(
        field,
        Column.of(
            stated.map(Column::databaseName).orElse(name),
            stated.filter(unused -> schemaCounts).map(Column::type).orElse(type),
            true));
  }

  private void prepare(Code begin, List<String> attributes) {
    List<String> inserted = new ArrayList<>(attributes);
    Stream.of(ACTIVE, VERSION, START, END).filter(fields::containsKey).forEach(inserted::add);
    boolean hasKey =
        fields.containsKey(KEY) && !settings.text("SK_CREATION").equals("AUTO_INCREMENT");
    if (hasKey) {
      inserted.removeIf(name -> column(name).equals(column(KEY)));
      inserted.add(0, KEY);
    }
    boolean sequence = hasKey && settings.text("SK_CREATION").equals("DB_SEQUENCE");
    SqlJava insert = new SqlJava().text("INSERT INTO ").term("targetTable.name");
    insert.text(
        inserted.stream().map(this::column).collect(Collectors.joining(", ", " (", ") VALUES (")));
    (sequence ? insert.add(nextValue()) : insert.text("?"))
        .text(", ?".repeat(inserted.size() - 1) + ")");
    begin.line(
        "tableDimension.insert = %s;",
        RowStatements.java(insert, inserted.subList(sequence ? 1 : 0, inserted.size())));
    List<String> overwritten = listed(1, "NAME");
    if (!overwritten.isEmpty()) {
      begin.line(
          "tableDimension.overwrites(%s, %s);",
          list(overwritten), update(overwritten, overwritten, settings.flag("ONLY_UPDATE_ACTIVE")));
    }
    if (history) {
      List<String> flag = fields.containsKey(RETIRED) ? List.of(RETIRED) : List.of();
      begin.line(
          "tableDimension.keepsHistory(%s, %s, %s);",
          list(listed(2, "NAME")),
          Code.literal(fields.containsKey(VERSION) ? VERSION : ""),
          update(joined(List.of(END), flag), joined(List.of(START), flag), true));
    }
    if (!latest.isEmpty()) {
      begin.line(
          "tableDimension.keepsPrevious(%s, %s, %s);",
          list(latest),
          list(previous),
          update(joined(latest, previous), joined(latest, previous), true));
    }
  }

  private String update(List<String> set, List<String> values, boolean onlyCurrent) {
    List<String> bound = new ArrayList<>(values);
    List<String> conditions = new ArrayList<>();
    for (String key : keys) {
      if (settings.flag("SOURCE_KEY_INC_NULL")) {
        conditions.add("((%s IS NULL AND 1 = ?) OR %1$s = ?)".formatted(column(key)));
        bound.add("?" + key);
      } else {
        conditions.add(column(key) + " = ?");
      }
      bound.add(key);
    }
    SqlJava sql = new SqlJava().text("UPDATE ").term("targetTable.name");
    sql.text(
        " SET "
            + set.stream().map(name -> column(name) + " = ?").collect(Collectors.joining(", ")));
    sql.text(" WHERE " + String.join(" AND ", conditions));
    return RowStatements.java(
        onlyCurrent && history ? sql.text(" AND ").add(isCurrent()) : sql, bound);
  }

  private void load(Code begin, String type) {
    List<String> read =
        Stream.of(keys, listed(1, "NAME"), listed(2, "NAME"), latest, previous, List.of(VERSION))
            .flatMap(List::stream)
            .filter(fields::containsKey)
            .distinct()
            .toList();
    SqlJava sql =
        new SqlJava()
            .text(
                read.stream()
                    .map(this::column)
                    .collect(Collectors.joining(", ", "SELECT ", " FROM ")))
            .term("targetTable.name");
    begin.line(
        "QueryRows queryRows = new QueryRows(databaseSession.statement().executeQuery(\n    %s));",
        (history ? sql.text(" WHERE ").add(isCurrent()) : sql).java());
    begin.open("while (queryRows.next())").line("%s dimensionRow = new %1$s();", type);
    for (String name : read) {
      begin.line(
          "dimensionRow.%s = %s;",
          name, QueryInput.read(database, field(name), String.valueOf(read.indexOf(name) + 1)));
    }
    begin.line("tableDimension.remember(dimensionRow);").close();
    if (fields.containsKey(KEY) && settings.text("SK_CREATION", "TABLE_MAX").equals("TABLE_MAX")) {
      java.fields().line("long lastKey;");
      begin.line(
          "lastKey = %sdatabaseSession.number(%s);",
          settings.flag("USE_SAVE_MEM_MODE") ? "" : "tableDimension.isEmpty() ? 0L : ",
          new SqlJava()
              .text("SELECT MAX(" + column(KEY) + ") FROM ")
              .term("targetTable.name")
              .java());
    }
  }

  private void fillHistory(Code code, String row) {
    boolean fromInput = settings.text("L2_STARTDATE_VALUE").equals("INPUT_FIELD");
    java.fields().line("Date startOfLoad;");
    java.in(Phase.BEGIN).line("startOfLoad = new Date();");
    code.line(
        "dimensionRow.%s = %s;",
        START, fromInput ? row + "." + settings.text("L2_STARTDATE_INPUT_FIELD") : "startOfLoad");
    if (!endsWithNull()) {
      java.fields().line("Date endOfTime;");
      java.in(Phase.BEGIN)
          .line(
              "endOfTime = java.sql.Timestamp.valueOf(%s + \"-01-01 \" + %s);",
              database.expression("L2_ENDDATE_FIXED_VALUE", "2500"),
              database.states("L2_ENDDATE_TIME_DETAILS")
                  ? database.expression("L2_ENDDATE_TIME_DETAILS")
                  : "\"00:00:00\"");
      code.line("dimensionRow.%s = endOfTime;", END);
    }
    if (fields.containsKey(ACTIVE)) {
      TalendType type = field(ACTIVE).type();
      for (boolean active : List.of(true, false)) {
        String text =
            type == TalendType.STRING || type == TalendType.BOOLEAN
                ? String.valueOf(active)
                : active ? "1" : "0";
        code.line(
            "dimensionRow.%s = %s;",
            active ? ACTIVE : RETIRED,
            type == TalendType.BOOLEAN
                ? text
                : ColumnJava.parse(field(ACTIVE), Code.literal(text)));
      }
    }
  }

  private Optional<String> surrogateKey(String row) {
    if (!fields.containsKey(KEY)) {
      return Optional.empty();
    }
    return Optional.of(
            switch (settings.text("SK_CREATION", "TABLE_MAX")) {
              case "TABLE_MAX" -> "++lastKey";
              case "ROUTINE" -> database.expression("SK_ROUTINE").java();
              case "INPUT_FIELD" -> row + "." + settings.text("SK_INPUT_FIELD");
              default -> "";
            })
        .filter(value -> !value.isEmpty())
        .map(value -> ColumnJava.parse(field(KEY), "String.valueOf(" + value + ")"));
  }

  private SqlJava nextValue() {
    SqlJava name =
        new SqlJava()
            .term("databaseSession.schemaPrefix()")
            .text(settings.text("SK_DB_SEQUENCE").replace("\"", ""));
    if (database.vendor().isPostgresql()) {
      return new SqlJava().text("nextval('").add(name).text("')");
    }
    return switch (database.vendor()) {
      case DB2, SQL_SERVER, NETEZZA, INGRES, MYSQL, MARIADB ->
          new SqlJava().text("NEXT VALUE FOR ").add(name);
      default -> name.text(".nextval");
    };
  }

  private SqlJava isCurrent() {
    if (endsWithNull()) {
      return new SqlJava().text(column(END) + " IS NULL");
    }
    String year =
        database.vendor().isPostgresql() || database.vendor() == Vendor.ORACLE
            ? "EXTRACT(YEAR FROM "
            : "YEAR(";
    return new SqlJava()
        .text(year + column(END) + ") = ")
        .value(database.expression("L2_ENDDATE_FIXED_VALUE", "2500"));
  }

  private boolean endsWithNull() {
    return settings.text("L2_ENDDATE_VALUE", "NULL_VALUE").equals("NULL_VALUE");
  }

  private List<String> listed(int type, String cell) {
    return settings.flag("USE_L" + type)
        ? settings.table("L" + type + "_FIELDS").stream().map(row -> row.text(cell)).toList()
        : List.of();
  }

  private Column field(String name) {
    return Objects.requireNonNull(fields.get(name));
  }

  private String column(String field) {
    return TargetColumn.nameOf(database, field(field));
  }

  private static List<String> joined(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  private static String list(List<String> names) {
    return Code.literal(String.join(" ", names));
  }
}
