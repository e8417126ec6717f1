package dev.etl2hop.talend.component.database;

import com.google.common.base.CharMatcher;
import dev.etl2hop.hop.java.Code;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A column of the table that a component writes: one of its schema's, or an additional one.
 *
 * @param name as it stands in a statement
 * @param value the SQL for its value
 * @param bound the row's column for each parameter in that SQL
 * @param definition its type and constraints
 */
record TargetColumn(
    SqlJava name,
    SqlJava value,
    SqlJava assignment,
    List<String> bound,
    String definition,
    Uses uses,
    Optional<Column> column) {

  TargetColumn(
      SqlJava name,
      SqlJava value,
      List<String> bound,
      String definition,
      Uses uses,
      Optional<Column> column) {
    this(
        name,
        value,
        new SqlJava().add(name).text(" = ").add(value),
        bound,
        definition,
        uses,
        column);
  }

  /** The statements that it is part of. */
  record Uses(
      boolean primaryKey,
      boolean updateKey,
      boolean deleteKey,
      boolean insertable,
      boolean updatable) {}

  static List<TargetColumn> allOf(DatabaseNode database, Schema schema) {
    List<TargetColumn> columns = new ArrayList<>();
    for (Column column : schema.columns()) {
      Uses uses = usesOf(database, column);
      Uses added = new Uses(false, false, false, true, true);
      columns.addAll(additional(database, column, "BEFORE", added));
      List<TargetColumn> replacements = additional(database, column, "REPLACE", uses);
      columns.addAll(replacements.isEmpty() ? List.of(of(database, column, uses)) : replacements);
      columns.addAll(additional(database, column, "AFTER", added));
    }
    return columns;
  }

  /** A column's name in a statement. */
  static String nameOf(DatabaseNode database, Column column) {
    String name = column.databaseName();
    if (database.settings().flag("CONVERT_COLUMN_TABLE_TO_UPPERCASE")) {
      name = name.toUpperCase(Locale.ROOT);
    } else if (database.settings().flag("CONVERT_COLUMN_TABLE_TO_LOWERCASE")) {
      name = name.toLowerCase(Locale.ROOT);
    }
    return database.vendor().quote(name);
  }

  /** Stands for the real columns of the first row, which is in the variable firstRow. */
  private static TargetColumn dynamic(DatabaseNode database, Column column) {
    String name = database.vendor().quote("*");
    List<SqlJava> parts =
        Stream.of(name, "?", name + " = ?")
            .map(pattern ->
                new SqlJava()
                    .term(
                        "DynamicColumns.each(firstRow.%s, %s)"
                            .formatted(column.name(), Code.literal(pattern))))
            .toList();
    return new TargetColumn(
        parts.get(0),
        parts.get(1),
        parts.get(2),
        List.of("*" + column.name()),
        "",
        new Uses(false, false, false, true, true),
        Optional.of(column));
  }

  private static TargetColumn of(DatabaseNode database, Column column, Uses uses) {
    if (column.type() == TalendType.DYNAMIC) {
      return dynamic(database, column);
    }
    String definition =
        isIdentity(database, column)
            ? ColumnDefinition.type(database.vendor(), column)
                + " IDENTITY (%s, %s) NOT NULL"
                    .formatted(
                        database.settings().text("START_VALUE", "1"),
                        database.settings().text("STEP", "1"))
            : ColumnDefinition.of(database.vendor(), column);
    boolean emptyIsNull =
        column.type() == TalendType.STRING && database.settings().flag("convertEmptyStringsToNull");
    return new TargetColumn(
        new SqlJava().text(nameOf(database, column)),
        new SqlJava().text(emptyIsNull ? "NULLIF(?, '')" : "?"),
        List.of(column.name()),
        definition,
        uses,
        Optional.of(column));
  }

  private static boolean isIdentity(DatabaseNode database, Column column) {
    return database.settings().flag("SPECIFY_IDENTITY_FIELD")
        && database.settings().text("IDENTITY_FIELD").equals(column.name());
  }

  private static Uses usesOf(DatabaseNode database, Column column) {
    Settings settings = database.settings();
    boolean generated = isIdentity(database, column) && !settings.flag("IDENTITY_INSERT");
    boolean statedKey =
        settings.text("DATA_ACTION").equals("UPSERT")
            && !settings.flag("useSchemaKeysForUpsert")
            && database.states("upsertKeyColumn");
    boolean key =
        statedKey
            ? settings.text("upsertKeyColumn").replace("\"", "").equalsIgnoreCase(column.name())
            : column.key();
    return settings.table("FIELD_OPTIONS").stream()
        .filter(row ->
            settings.flag("USE_FIELD_OPTIONS") && row.text("SCHEMA_COLUMN").equals(column.name()))
        .findFirst()
        .map(row ->
            new Uses(
                column.key(),
                row.flag("UPDATE_KEY"),
                row.flag("DELETE_KEY"),
                row.flag("INSERTABLE", true) && !generated,
                row.flag("UPDATABLE", true) && !generated))
        .orElse(new Uses(column.key(), key, key, !generated, !key && !generated));
  }

  private static List<TargetColumn> additional(
      DatabaseNode database, Column column, String place, Uses uses) {
    List<TargetColumn> columns = new ArrayList<>();
    for (Settings row : database.settings().table("ADD_COLS")) {
      if (row.text("REFCOL").equals(column.name()) && row.text("POS").equals(place)) {
        JavaExpression name = JavaExpression.of(row.text("NAME"));
        JavaExpression sql = JavaExpression.of(row.text("SQL"));
        String quotes = database.vendor().quotes();
        int parameters =
            CharMatcher.is('?').countIn(sql.string().orElse("").replaceAll("'[^']*'", ""));
        columns.add(
            new TargetColumn(
                quotes.isEmpty()
                    ? new SqlJava().value(name)
                    : new SqlJava()
                        .text(quotes.substring(0, 1))
                        .value(name)
                        .text(quotes.substring(1)),
                new SqlJava().value(sql),
                Collections.nCopies(parameters, column.name()),
                row.text("DATATYPE").replace("\"", ""),
                uses,
                Optional.empty()));
      }
    }
    return columns;
  }
}
