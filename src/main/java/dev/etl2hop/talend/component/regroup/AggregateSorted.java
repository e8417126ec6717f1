package dev.etl2hop.talend.component.regroup;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.fields.FieldText;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** tAggregateSortedRow. */
final class AggregateSorted {
  private AggregateSorted() {}

  static void convert(Conversion conversion) {
    Schema input = conversion.input().schema();
    Schema output = conversion.schema();
    GroupCode group = new GroupCode(conversion);
    List<Column> keys = new ArrayList<>();
    Set<Column> filled = new HashSet<>();
    for (Settings by : conversion.settings().table("GROUPBYS")) {
      Column from = input.required(by.text("INPUT_COLUMN"));
      Column to = output.required(by.text("OUTPUT_COLUMN"));
      keys.add(from);
      if (filled.add(to)) {
        String value = "rowGroup.firstRow." + from.name();
        group.result.line(
            "resultRow.%s = %s;", to.name(), from.type() == to.type() ? value : viaText(to, value));
      }
    }
    List<Settings> operations = conversion.settings().table("OPERATIONS");
    for (Settings operation : operations) {
      Column from = input.required(operation.text("INPUT_COLUMN"));
      Column to = output.required(operation.text("OUTPUT_COLUMN"));
      if (filled.add(to)) {
        String function = operation.text("FUNCTION");
        String value = group.row + "." + from.name();
        group.state.line(
            "RunningAggregate %s = new RunningAggregate(%s, %b);",
            to.name(), Code.literal(function), operation.flag("IGNORE_NULL"));
        group.add.line(
            "rowGroup.%s.add(%s);",
            to.name(),
            failsOnNull(operation, from, operations)
                ? "Objects.requireNonNull(" + value + ")"
                : value);
        result(function, from, to)
            .ifPresent(java -> group.result.line("resultRow.%s = %s;", to.name(), java));
      }
    }
    group.finishSorted(keys);
  }

  /** A sum that shares its total with an average takes null for zero, as the average does. */
  private static boolean failsOnNull(Settings operation, Column from, List<Settings> all) {
    return operation.text("FUNCTION").equals("sum")
        && !operation.flag("IGNORE_NULL")
        && from.nullable()
        && from.type().hasPrimitive()
        && all.stream()
            .noneMatch(other ->
                other.text("FUNCTION").equals("avg")
                    && !other.flag("IGNORE_NULL")
                    && other.text("INPUT_COLUMN").equals(from.name()));
  }

  /** Where the types do not fit, Talend leaves the column empty. */
  private static Optional<String> result(String function, Column from, Column to) {
    String state = "rowGroup." + to.name();
    String value = state + ".value()";
    boolean decimal = to.type() == TalendType.BIG_DECIMAL;
    return switch (function) {
      case "sum", "avg" ->
          Optional.of(total(function, from, to, state))
              .filter(
                  _ -> from.type().isNumber() && (to.type().isNumber() || FieldText.isText(to)));
      case "count", "distinct" ->
          Optional.of(cast(to, value))
              .filter(_ ->
                  (to.type().isNumber() || FieldText.isText(to))
                      && !(decimal && function.equals("count")));
      case "list" -> Optional.of(viaText(to, value));
      case "list_object" ->
          Optional.of("(List) " + value)
              .filter(_ -> to.type() == TalendType.LIST || to.type() == TalendType.OBJECT);
      default -> Optional.of(picked(from, to, value));
    };
  }

  private static String picked(Column from, Column to, String value) {
    if (from.type() == to.type()) {
      return "(%s) %s".formatted(to.type().javaType(true), value);
    }
    boolean numeric =
        Stream.of(from, to)
            .allMatch(each -> each.type().hasPrimitive() && each.type() != TalendType.BOOLEAN);
    return numeric ? cast(to, "Objects.requireNonNull(" + value + ")") : viaText(to, value);
  }

  private static String total(String function, Column from, Column to, String state) {
    boolean ofDecimals = from.type() == TalendType.BIG_DECIMAL;
    String decimal =
        "%s.decimal(%b, %d)".formatted(state, ofDecimals, to.precision() > 0 ? to.precision() : 10);
    if (to.type() == TalendType.BIG_DECIMAL) {
      return decimal;
    } else if (ofDecimals && function.equals("sum") && FieldText.isText(to)) {
      return viaText(to, decimal);
    }
    return cast(
        to, ofDecimals ? "ValueCasts.to(\"double\", " + decimal + ")" : state + ".number()");
  }

  private static String cast(Column to, String value) {
    TalendType type = FieldText.isText(to) ? TalendType.STRING : to.type();
    return "(%s) ValueCasts.to(\"%s\", %s)"
        .formatted(type.javaType(true), type.javaType(false), value);
  }

  private static String viaText(Column to, String value) {
    String text = "String.valueOf((Object) " + value + ")";
    return "%s.isEmpty() ? %s : %s"
        .formatted(text, ColumnJava.fallback(to), ColumnJava.parse(to, text));
  }
}
