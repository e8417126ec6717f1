package dev.etl2hop.talend.component.row;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.Set;

/** One operation of a tAggregateRow: its state in a group, its step for a row, and its result. */
final class Aggregation {
  private final String function;
  private final boolean ignoreNull;
  private final Column from;
  private final Column to;
  private final Settings settings;
  private final String row;
  private final String value;
  private final String state;
  private final String result;
  private final String primitive;

  Aggregation(Settings operation, Column from, Column to, Settings settings, String row) {
    this.from = from;
    this.to = to;
    this.settings = settings;
    this.row = row;
    function = operation.text("FUNCTION");
    ignoreNull = operation.flag("IGNORE_NULL");
    value = row + "." + from.name();
    state = "rowGroup." + to.name();
    result = "resultRow." + to.name();
    primitive = to.type().javaType(false);
  }

  /** An operation whose types do not fit leaves its column empty, as in Talend. */
  void write(Code group, Code add, Code end) {
    if (!fits()) {
      return;
    }
    Code step = new Code();
    switch (function) {
      case "count" -> {
        group.line("int %s;", to.name());
        step.line("%s++;", state);
        end.line("%s = %s;", result, number(state));
      }
      case "distinct" -> {
        group.line("Set %s = new HashSet();", to.name());
        step.line("%s.add(new RowKey(new Object[] {%s}));", state, value);
        end.line("%s = %s;", result, number(state + ".size()"));
      }
      case "list" -> {
        group.line("StringBuilder %s;", to.name());
        step.line(
            "%s = Aggregates.list(%1$s, %s, %s);",
            state, JavaExpression.of(settings.text("LIST_DELIMITER", "\",\"")), value);
        end.line("%s = %s == null ? \"\" : %2$s.toString();", result, state);
      }
      case "list_object", "std_dev" -> {
        group.line("List %s = new ArrayList();", to.name());
        step.line("%s.add(%s);", state, value);
        end.line("%s = %s;", result, function.equals("std_dev") ? deviation() : state);
      }
      case "sum", "avg" -> sum(group, step, end);
      default -> pick(group, step, end);
    }
    if (ignoreNull && !from.isPrimitive()) {
      add.open("if (%s != null)", value).add(step).close();
    } else {
      add.add(step);
    }
  }

  private boolean fits() {
    boolean same = from.type() == to.type();
    return switch (function) {
      case "sum", "avg", "std_dev" -> from.type().isNumber() && to.type().isNumber();
      case "min", "max" ->
          same
              && !Set.of(TalendType.LIST, TalendType.BYTES, TalendType.BOOLEAN).contains(to.type());
      case "first", "last" -> same;
      case "list" -> to.type() == TalendType.STRING;
      case "list_object" -> to.type() == TalendType.LIST;
      case "count", "distinct" -> to.type().isNumber();
      default -> false;
    };
  }

  private void pick(Code group, Code step, Code end) {
    group.line("%s %s;", to.javaType(), to.name());
    String first = "rowGroup.firstRow == " + row;
    String unset = to.isPrimitive() ? first : state + " == null";
    String order = function.equals("min") ? "<" : ">";
    String condition =
        switch (function) {
          case "last" -> "true";
          case "first" -> ignoreNull ? unset : first;
          default ->
              to.type().hasPrimitive()
                  ? "%s || %s %s %s".formatted(unset, value, order, state)
                  : "%s || ((Comparable) %s).compareTo(%s) %s 0"
                      .formatted(unset, value, state, order);
        };
    step.open("if (%s)", condition).line("%s = %s;", state, value).close();
    end.line("%s = %s;", result, state);
  }

  private void sum(Code group, Code step, Code end) {
    boolean average = function.equals("avg");
    boolean printed =
        (settings.flag("USE_FINANCIAL_PRECISION", true)
                && !from.type().isWholeNumber()
                && !to.type().isWholeNumber())
            || (average && to.type() == TalendType.LONG);
    boolean decimal = printed || to.type() == TalendType.BIG_DECIMAL;
    String count = state + "_count";
    if (average) {
      group.line("int %s_count;", to.name());
      step.line("%s++;", count);
    }
    String total;
    if (decimal) {
      group.line("BigDecimal %s;", to.name());
      String addend =
          from.type() == TalendType.BIG_DECIMAL ? value : "new BigDecimal(%s)".formatted(unboxed());
      step.text(
          printed
              ? "%s = Aggregates.addPrinted(%1$s, %d, %s);".formatted(state, to.precision(), value)
              : "%s = Aggregates.startOr(%1$s, %d).add(%s);"
                  .formatted(state, to.precision(), addend));
      total =
          average
              ? "%s.divide(new BigDecimal(%s), %d, java.math.RoundingMode.HALF_UP)"
                  .formatted(state, count, to.precision() > 0 ? to.precision() : 10)
              : state;
      total += to.type() == TalendType.BIG_DECIMAL ? "" : "." + primitive + "Value()";
    } else {
      addPlainly(group, step, average ? TalendType.DOUBLE : to.type());
      total = average ? "(%s) (%s.doubleValue() / %s)".formatted(primitive, state, count) : state;
    }
    end.open("if (%s != null)", state).line("%s = %s;", result, total);
    if (average) {
      end.next("else").line("%s = %s;", result, number("0"));
    }
    end.close();
  }

  private void addPlainly(Code group, Code step, TalendType type) {
    String boxed = type.javaType(true);
    String plain = type.javaType(false);
    group.line("%s %s;", boxed, to.name());
    step.open("if (%s == null)", state)
        .line("%s = %s.valueOf((%s) 0);", state, boxed, plain)
        .close();
    boolean small =
        to.nullable() && (to.type() == TalendType.SHORT || to.type() == TalendType.BYTE);
    // Talend passes over a null here, except where it happens to unbox it first.
    boolean guarded = !from.isPrimitive() && from.type() != TalendType.BIG_DECIMAL && !small;
    String addend =
        from.type() == TalendType.BIG_DECIMAL ? value + "." + plain + "Value()" : unboxed();
    if (settings.flag("CHECK_TYPE_OVERFLOW") || settings.flag("CHECK_ULP")) {
      step.line(
          "Aggregates.check(%s, %s, %b, %b);",
          state, addend, settings.flag("CHECK_TYPE_OVERFLOW"), settings.flag("CHECK_ULP"));
    }
    step.line(
        "%s%s = %s.valueOf((%s) (%2$s.%4$sValue() + %s));",
        guarded ? "if (" + value + " != null) " : "", state, boxed, plain, addend);
  }

  private String unboxed() {
    return from.isPrimitive() ? value : value + "." + from.type().javaType(false) + "Value()";
  }

  private String deviation() {
    String deviation = "Aggregates.deviation(" + state + ")";
    return to.type() == TalendType.BIG_DECIMAL
        ? "Aggregates.decimalOrNull(" + deviation + ")"
        : number(deviation);
  }

  private String number(String java) {
    return to.type() == TalendType.BIG_DECIMAL
        ? "new BigDecimal(" + java + ")"
        : "(" + primitive + ") " + java;
  }
}
