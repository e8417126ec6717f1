package dev.etl2hop.talend.component.row;

import static java.util.stream.Collectors.joining;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * tAggregateRow. Memory Group By differs from it on nulls, on decimals and on the result's type.
 */
final class AggregateRow {
  private AggregateRow() {}

  static void convert(Conversion conversion) {
    Schema input = conversion.input().schema();
    Schema output = conversion.schema();
    Settings settings = conversion.settings();
    TalendClass java = conversion.java();
    java.holdRows();
    String row = java.input();
    String inputType = java.type(conversion.input());
    List<Settings> groupBys = settings.table("GROUPBYS");
    String key =
        input.columns().stream()
            .filter(column ->
                groupBys.stream().anyMatch(by -> by.text("INPUT_COLUMN").equals(column.name())))
            .map(column -> row + "." + column.name())
            .collect(joining(", "));
    java.fields().line("Map groupsByKey;");
    java.in(Phase.BEGIN).line("groupsByKey = new HashMap();");
    Code add = java.in(Phase.ROW).line("RowKey groupKey = new RowKey(new Object[] {%s});", key);
    add.line("RowGroup rowGroup = (RowGroup) groupsByKey.get(groupKey);");
    add.open("if (rowGroup == null)").line("rowGroup = new RowGroup();");
    add.line("rowGroup.firstRow = %s;", row).line("groupsByKey.put(groupKey, rowGroup);").close();
    Code group = java.members().open("class RowGroup").line("%s firstRow;", inputType);
    Code end = java.in(Phase.END).open("for (Object eachGroup : groupsByKey.values())");
    end.line("RowGroup rowGroup = (RowGroup) eachGroup;");
    end.line("%s resultRow = new %1$s();", java.type("result", output.columns()));
    Set<String> filled = new HashSet<>();
    for (Settings by : groupBys) {
      Column from = input.required(by.text("INPUT_COLUMN"));
      output
          .column(by.text("OUTPUT_COLUMN"))
          .filter(to -> filled.add(to.name()))
          .ifPresent(to -> end.line("resultRow.%s = %s;", to.name(), converted(from, to)));
    }
    for (Settings operation : settings.table("OPERATIONS")) {
      Column to = output.required(operation.text("OUTPUT_COLUMN"));
      if (filled.add(to.name())) {
        new Aggregation(
                operation, input.required(operation.text("INPUT_COLUMN")), to, settings, row)
            .write(group, add, end);
      }
    }
    group.close();
    java.forward(end, "resultRow", output, conversion.outputs());
    end.close();
    java.after("NB_LINE", "groupsByKey.size()");
    java.finish();
  }

  private static String converted(Column from, Column to) {
    String value = "rowGroup.firstRow." + from.name();
    if (from.type() == to.type()) {
      return value;
    }
    String parsed = ColumnJava.parse(to, "String.valueOf((Object) " + value + ")");
    return to.type() == TalendType.DATE && !from.isPrimitive()
        ? value + " == null ? null : " + parsed
        : parsed;
  }
}
