package dev.etl2hop.talend.component.row;

import static dev.etl2hop.hop.model.Tag.tag;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.NativeLiterals;
import dev.etl2hop.talend.component.RowConditions;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** tFilterRow. A null fails every comparison, != included. */
final class FilterRow {
  private FilterRow() {}

  static void convert(Conversion conversion) {
    Schema input = conversion.input().schema();
    Settings settings = conversion.settings();
    boolean any = settings.text("LOGICAL_OP").equals("||");
    if (addNative(conversion, input, any)) {
      return;
    }
    TalendClass java = conversion.java();
    String row = java.input();
    Code code = java.in(Phase.ROW);
    code.line("FilterVerdict rowVerdict = new FilterVerdict(%b);", any);
    settings.table("CONDITIONS").forEach(condition -> addCondition(code, row, input, condition));
    if (settings.flag("USE_ADVANCED")) {
      code.line("%s input_row = %s;", java.type(conversion.input()), row);
      code.line(
          "rowVerdict.add(%s, \"advanced condition failed\");",
          java.expression("ADVANCED_COND", "true"));
    }
    java.count(code, "NB_LINE");
    code.open("if (rowVerdict.passes)");
    java.count(code, "NB_LINE_OK");
    java.forward(code, row, input, conversion.mainOutputs());
    code.next("else");
    java.count(code, "NB_LINE_REJECT");
    for (Link reject : conversion.outputs("REJECT")) {
      java.copy(code, row, input, reject);
      if (reject.schema().column("errorMessage").isPresent()) {
        code.line("%s.errorMessage = rowVerdict.reasons();", reject.name());
      }
      code.text(java.send(reject));
    }
    code.close();
    java.finish();
  }

  private static void addCondition(Code code, String row, Schema input, Settings condition) {
    Column column = input.required(condition.text("INPUT_COLUMN"));
    String typed = condition.text("RVALUE");
    String target = JavaExpression.of(typed).java();
    String template = condition.text("FUNCTION");
    String wording = template.substring(template.indexOf(':') + 1);
    if (template.isEmpty() && (column.isPrimitive() || target.equals("null"))) {
      template = "$source $operator $target";
      wording = "$source$operator$target";
    } else if (template.isEmpty()) {
      wording = "$source.compareTo($target) $operator 0";
      template = "$source == null ? false : " + wording;
      target =
          column.type().isNumber()
              ? ColumnJava.parse(column, "String.valueOf(" + target + ")")
              : target;
    }
    String operator = condition.text("OPERATOR", "==");
    code.line(
        "rowVerdict.add(%s,\n    %s);",
        JavaExpression.of(filled(template, row + "." + column.name(), operator, target)),
        Code.literal(filled(wording, column.name(), operator, typed) + " failed"));
  }

  private static String filled(String template, String source, String operator, String target) {
    return template
        .replace("$source", source)
        .replace("$operator", operator)
        .replace("$target", target);
  }

  private static boolean addNative(Conversion conversion, Schema input, boolean any) {
    List<Settings> conditions = conversion.settings().table("CONDITIONS");
    if (!conversion.mayBeNative()
        || !conversion.keepsLayout()
        || conditions.isEmpty()
        || conversion.settings().flag("USE_ADVANCED")
        || !conversion.outputs("REJECT").isEmpty()) {
      return false;
    }
    List<Tag> groups = new ArrayList<>();
    boolean comparesText = false;
    for (Settings condition : conditions) {
      Column column = input.required(condition.text("INPUT_COLUMN"));
      Optional<List<Tag>> tests = tests(input, column, condition);
      if (tests.isEmpty() || !condition.text("FUNCTION").isEmpty()) {
        return false;
      }
      comparesText |= column.type() == TalendType.STRING;
      String joiner = groups.isEmpty() ? "-" : any ? "OR" : "AND";
      groups.add(RowConditions.group(joiner, tests.get()));
    }
    if (comparesText) {
      conversion.outcome().needsEmptyStrings();
    }
    conversion
        .hop()
        .then("", "FilterRows", input.fields(), tag("compare", RowConditions.group("-", groups)));
    return true;
  }

  private static Optional<List<Tag>> tests(Schema input, Column column, Settings condition) {
    String operator = condition.text("OPERATOR", "==");
    String target = condition.text("RVALUE");
    if (target.strip().equals("null") && !column.isPrimitive() && operator.matches("[!=]=")) {
      List<String> field = List.of(input.fieldName(column));
      return Optional.of(List.of(RowConditions.nullTest(field, operator.equals("=="))));
    }
    return NativeLiterals.of(column, target)
        .map(value -> comparison(input, column, operator, value));
  }

  private static List<Tag> comparison(Schema input, Column column, String operator, String value) {
    Tag field = tag("leftvalue", input.fieldName(column));
    Tag constant =
        tag(
            "value",
            tag("name", "constant"),
            tag("type", column.type().fieldType().code()),
            tag("text", value),
            tag("length", -1),
            tag("precision", -1),
            tag("isnull", false));
    Tag function = tag("function", operator.replace("==", "=").replace("!=", "<>"));
    return List.of(
        RowConditions.notNull("-", input.fieldName(column)),
        tag("condition", tag("negated", false), tag("operator", "AND"), field, function, constant));
  }
}
