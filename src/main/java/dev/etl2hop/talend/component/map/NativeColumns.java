package dev.etl2hop.talend.component.map;

import static dev.etl2hop.hop.model.Tag.each;
import static dev.etl2hop.hop.model.Tag.tag;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.model.Field;
import dev.etl2hop.hop.model.FieldType;
import dev.etl2hop.hop.model.HopText;
import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.hop.model.UniqueNames;
import dev.etl2hop.runtime.job.JobStart;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.NativeLiterals;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.TalendType;
import dev.etl2hop.talend.plan.JobPlan;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The values of a native tMap that come from no input: literals, variables and the time. */
final class NativeColumns {
  private record Constant(Field field, Optional<String> text) {}

  private final Conversion conversion;
  private final UniqueNames names;
  private final List<Constant> constants = new ArrayList<>();
  private final List<Field> times = new ArrayList<>();
  private final Map<String, Field> variables = new LinkedHashMap<>();

  NativeColumns(Conversion conversion, UniqueNames names) {
    this.conversion = conversion;
    this.names = names;
  }

  /** The field that will hold the expression's value; empty when it needs Java. */
  Optional<String> fieldFor(Column column, String expression) {
    String java =
        expression.isBlank()
            ? ColumnJava.empty(column.type(), column.nullable())
            : MapTables.java(expression, "").java();
    boolean isText = column.type() == TalendType.STRING;
    if (java.equals("null") && column.takesAsItIs(Optional.empty())) {
      return constant(column, Optional.empty());
    } else if (isText && java.equals("\"\"")) {
      return constant(column, Optional.of(""));
    } else if (isText && java.equals("pid")) {
      return variable(column, HopText.variable(JobStart.PID));
    } else if (isText && isSteadyText(java)) {
      return variable(
          column, conversion.text().ofExpression(column.name(), MapTables.java(java, "")));
    } else if (column.type() == TalendType.DATE && java.equals("TalendDate.getCurrentDate()")) {
      return time(column);
    }
    String literal = java.equals("jobName") ? Code.literal(conversion.plan().name().name()) : java;
    return NativeLiterals.of(column, literal).flatMap(text -> constant(column, Optional.of(text)));
  }

  /** Adds the transforms behind those of the fragment, and gives the layout after them. */
  List<Field> addTo(List<Field> before) {
    List<Field> fields = before;
    if (!constants.isEmpty()) {
      Tag values =
          each(
              "fields",
              constants,
              constant ->
                  field(
                      constant.field(),
                      tag("type", constant.field().type().code()),
                      tag("nullif", constant.text().orElse("")),
                      tag("set_empty_string", constant.text().equals(Optional.of("")))));
      fields =
          add(
              "constants",
              "Constant",
              fields,
              constants.stream().map(Constant::field).toList(),
              values);
    }
    if (!times.isEmpty()) {
      Tag values =
          each("fields", times, time -> field(time, tag("type", "system date (variable)")));
      fields = add("time", "SystemInfo", fields, times, values);
    }
    if (variables.containsKey(HopText.variable(JobStart.PID))) {
      conversion.usesPidVariable();
    }
    if (!variables.isEmpty()) {
      Tag values =
          each(
              "fields",
              List.copyOf(variables.entrySet()),
              entry ->
                  field(entry.getValue(), tag("variable", entry.getKey()), tag("type", "String")));
      fields = add("variables", "GetVariable", fields, List.copyOf(variables.values()), values);
    }
    return fields;
  }

  private List<Field> add(
      String suffix, String type, List<Field> before, List<Field> added, Tag values) {
    List<Field> after = Stream.concat(before.stream(), added.stream()).toList();
    conversion.hop().then(conversion.hop().unlessFirst(suffix), type, after, values);
    return after;
  }

  private static Tag field(Field field, Tag... settings) {
    return tag(
        "field", Stream.concat(Stream.of(tag("name", field.name())), Stream.of(settings)).toList());
  }

  private Optional<String> constant(Column column, Optional<String> text) {
    Field field = new Field(names.claim(column.name()), column.type().fieldType());
    constants.add(new Constant(field, text));
    return Optional.of(field.name());
  }

  private Optional<String> time(Column column) {
    if (times.isEmpty()) {
      times.add(new Field(names.claim(column.name()), FieldType.DATE));
    }
    return Optional.of(times.getFirst().name());
  }

  private Optional<String> variable(Column column, String text) {
    return Optional.of(
        variables
            .computeIfAbsent(text, _ -> new Field(names.claim(column.name()), FieldType.STRING))
            .name());
  }

  /** A context variable that nothing sets, and so is never the null that no variable can hold. */
  private boolean isSteadyText(String java) {
    JobPlan plan = conversion.plan();
    return plan.job().context().stream()
            .anyMatch(
                each -> each.type() == TalendType.STRING && java.equals("context." + each.name()))
        && plan.keepsContext();
  }
}
