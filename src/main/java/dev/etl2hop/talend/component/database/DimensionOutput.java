package dev.etl2hop.talend.component.database;

import static dev.etl2hop.talend.component.database.DimensionTable.ACTIVE;
import static dev.etl2hop.talend.component.database.DimensionTable.END;
import static dev.etl2hop.talend.component.database.DimensionTable.KEY;
import static dev.etl2hop.talend.component.database.DimensionTable.RETIRED;
import static dev.etl2hop.talend.component.database.DimensionTable.START;
import static dev.etl2hop.talend.component.database.DimensionTable.VERSION;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The SCD components, for types 0 to 3. */
final class DimensionOutput {

  private final Conversion conversion;
  private final DatabaseNode database;
  private final Settings settings;
  private final TalendClass java;
  private final DimensionTable table;

  private DimensionOutput(Conversion conversion) {
    this.conversion = conversion;
    database = DatabaseNode.of(conversion);
    settings = database.settings();
    java = conversion.java();
    table = new DimensionTable(conversion, database);
  }

  static void convert(Conversion conversion) {
    new DimensionOutput(conversion).write();
  }

  private void write() {
    database.ignores(conversion, "USE_SAVE_MEM_MODE");
    Code begin = new ConnectionUse(conversion, database).open(java);
    TableActions.declare(conversion, java, database);
    TableActions.write(begin, database, TargetColumn.allOf(database, conversion.schema()), "");
    Failures failures = new Failures(conversion, java, settings.flag("DIE_ON_ERROR"));
    String type =
        java.type(
            "dimensionRow",
            table.fields.entrySet().stream()
                .map(each -> Column.of(each.getKey(), each.getValue().type(), true))
                .toList());
    java.fields().line("Dimension tableDimension;");
    begin.line(
        "tableDimension = new Dimension(%s.class, sqlErrors, %s);",
        type, DimensionTable.list(table.keys));
    table.prepare(begin);
    load(begin, type);
    String row = java.input();
    Code code = java.in(Phase.ROW).line("%s dimensionRow = new %1$s();", type);
    table.attributes.forEach(name -> code.line("dimensionRow.%s = %s.%1$s;", name, row));
    if (table.history) {
      fillHistory(code, row);
    }
    surrogateKey(row)
        .ifPresent(value ->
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

  private void load(Code begin, String type) {
    List<String> read =
        Stream.of(
                table.keys,
                table.listed(1, "NAME"),
                table.listed(2, "NAME"),
                table.latest,
                table.previous,
                List.of(VERSION))
            .flatMap(List::stream)
            .filter(table.fields::containsKey)
            .distinct()
            .toList();
    SqlJava sql =
        new SqlJava()
            .text(
                read.stream()
                    .map(table::column)
                    .collect(Collectors.joining(", ", "SELECT ", " FROM ")))
            .term("targetTable.name");
    begin.line(
        "QueryRows queryRows = new QueryRows(databaseSession.statement().executeQuery(\n    %s));",
        (table.history ? sql.text(" WHERE ").add(table.isCurrent()) : sql).java());
    begin.open("while (queryRows.next())").line("%s dimensionRow = new %1$s();", type);
    for (String name : read) {
      begin.line(
          "dimensionRow.%s = %s;",
          name,
          QueryInput.read(database, table.field(name), String.valueOf(read.indexOf(name) + 1)));
    }
    begin.line("tableDimension.remember(dimensionRow);").close();
    if (table.fields.containsKey(KEY)
        && settings.text("SK_CREATION", "TABLE_MAX").equals("TABLE_MAX")) {
      java.fields().line("long lastKey;");
      begin.line(
          "lastKey = %sdatabaseSession.number(%s);",
          settings.flag("USE_SAVE_MEM_MODE") ? "" : "tableDimension.isEmpty() ? 0L : ",
          new SqlJava()
              .text("SELECT MAX(" + table.column(KEY) + ") FROM ")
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
    if (!table.endsWithNull()) {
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
    if (table.fields.containsKey(ACTIVE)) {
      TalendType type = table.field(ACTIVE).type();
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
                : ColumnJava.parse(table.field(ACTIVE), Code.literal(text)));
      }
    }
  }

  private Optional<String> surrogateKey(String row) {
    if (!table.fields.containsKey(KEY)) {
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
        .map(value -> ColumnJava.parse(table.field(KEY), "String.valueOf(" + value + ")"));
  }
}
