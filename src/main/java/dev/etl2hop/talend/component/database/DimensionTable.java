package dev.etl2hop.talend.component.database;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.talend.component.Conversion;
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

/** A dimension's table: the fields of its row in Java, their columns, and its statements. */
final class DimensionTable {
  static final String KEY = "dimensionKey";
  static final String START = "dimensionStart";
  static final String END = "dimensionEnd";
  static final String VERSION = "dimensionVersion";
  static final String ACTIVE = "dimensionActive";
  static final String RETIRED = "dimensionRetired";

  final boolean history;
  final List<String> keys;
  final List<String> latest;
  final List<String> previous;

  /** The fields whose values come from the input. */
  final List<String> attributes;

  /** Each field, with the table's column that it stands for. */
  final Map<String, Column> fields = new LinkedHashMap<>();

  private final Conversion conversion;
  private final DatabaseNode database;
  private final Settings settings;

  DimensionTable(Conversion conversion, DatabaseNode database) {
    this.conversion = conversion;
    this.database = database;
    settings = database.settings();
    Schema input = conversion.input().schema();
    history = settings.flag("USE_L2");
    keys = settings.table("SOURCE_KEYS").stream().map(row -> row.text("NAME")).toList();
    if (keys.isEmpty()) {
      throw new CannotConvert(RowStatements.NO_KEY.with());
    }
    latest = listed(3, "CURRENT_VALUE");
    previous = latest.stream().map(name -> name + "_previous").toList();
    attributes =
        Stream.of(keys, listed(0, "NAME"), listed(1, "NAME"), listed(2, "NAME"), latest)
            .flatMap(List::stream)
            .distinct()
            .toList();
    attributes.forEach(name -> declare(name, name, input.required(name).type(), false));
    declareOwnFields();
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
            stated.filter(_ -> schemaCounts).map(Column::type).orElse(type),
            true));
  }

  void prepare(Code begin) {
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

  SqlJava isCurrent() {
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

  boolean endsWithNull() {
    return settings.text("L2_ENDDATE_VALUE", "NULL_VALUE").equals("NULL_VALUE");
  }

  List<String> listed(int type, String cell) {
    return settings.flag("USE_L" + type)
        ? settings.table("L" + type + "_FIELDS").stream().map(row -> row.text(cell)).toList()
        : List.of();
  }

  Column field(String name) {
    return Objects.requireNonNull(fields.get(name));
  }

  String column(String field) {
    return TargetColumn.nameOf(database, field(field));
  }

  private static List<String> joined(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  static String list(List<String> names) {
    return Code.literal(String.join(" ", names));
  }
}
