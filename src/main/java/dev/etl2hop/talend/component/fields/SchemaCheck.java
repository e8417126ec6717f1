package dev.etl2hop.talend.component.fields;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.component.task.Task;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.List;

/** tSchemaComplianceCheck. Hop's Data Validator has other rules, codes and messages. */
final class SchemaCheck {
  /**
   * What a column is checked against.
   *
   * @param type as Java names its boxed form
   */
  private record Rule(String type, String pattern, boolean nullable, int length, int precision) {}

  private final Settings settings;
  private final boolean another;

  private SchemaCheck(Settings settings) {
    this.settings = settings;
    another = settings.flag("CHECK_ANOTHER");
  }

  static void convert(Conversion conversion) {
    Task.differs(
        conversion,
        conversion.settings().flag("SUB_STRING")
            && conversion.settings().flag("CHECK_STRING_BY_BYTE_LENGTH"),
        "lengths in bytes, but a text that is too long is cut by its characters");
    new SchemaCheck(conversion.settings()).addTo(conversion);
  }

  private void addTo(Conversion conversion) {
    Schema input = conversion.input().schema();
    List<Column> wanted =
        conversion
            .node()
            .schema("OTHER")
            .filter(_ -> another)
            .orElse(conversion.schema())
            .columns();
    TalendClass java = conversion.java();
    String row = java.input();
    Code code = java.in(Phase.ROW).line("RowCheck rowCheck = new RowCheck();");
    for (int index = 0; index < Math.min(wanted.size(), input.columns().size()); index++) {
      Column column = input.columns().get(index);
      check(
          code,
          row,
          column,
          another ? wanted.get(index).type() : column.type(),
          rule(wanted.get(index), index));
    }
    code.open("if (rowCheck.passed())");
    java.forward(code, row, input, conversion.mainOutputs());
    for (Link reject : conversion.outputs("REJECT")) {
      code.next("else");
      Rejects.send(java, code, row, input, reject, "rowCheck.code()", "rowCheck.message()");
    }
    code.close();
    java.finish();
  }

  private Rule rule(Column wanted, int index) {
    List<Settings> custom = settings.table("CHECKCOLS");
    if (another || settings.flag("CHECK_ALL", true) || index >= custom.size()) {
      return new Rule(
          wanted.type().javaType(true),
          wanted.pattern(),
          wanted.nullable(),
          wanted.length(),
          wanted.precision());
    }
    Settings row = custom.get(index);
    return new Rule(
        row.text("SELECTED_TYPE", "String"),
        row.text("DATEPATTERN"),
        row.flag("NULLABLE"),
        row.flag("MAX_LENGTH") ? wanted.length() : 0,
        -1);
  }

  /** The measured type decides whether length and precision count. */
  private void check(Code code, String row, Column column, TalendType measured, Rule rule) {
    String value = row + "." + column.name();
    boolean text = column.type() == TalendType.STRING || column.type() == TalendType.OBJECT;
    boolean limited =
        rule.length() > 0 && (measured == TalendType.STRING || measured == TalendType.INTEGER);
    boolean cuts = settings.flag("SUB_STRING");
    StringBuilder checks =
        new StringBuilder(rule.nullable() || column.isPrimitive() ? "" : ".required()");
    if (rule.type().contains("Date")) {
      checks.append(dateCheck(column, rule.pattern(), text));
    } else if (text && !rule.type().matches("String|Object")) {
      checks.append(".type(%s)".formatted(Code.literal(rule.type())));
    }
    if (limited && !cuts) {
      String encoding =
          settings.flag("CHECK_STRING_BY_BYTE_LENGTH")
              ? JavaExpression.of(settings.text("CHARSET", "\"UTF-8\"")).java()
              : "null";
      checks.append(".length(%d, %s)".formatted(rule.length(), encoding));
    }
    if (rule.precision() >= 0 && measured == TalendType.BIG_DECIMAL) {
      checks.append(".precision(%d, %d)".formatted(rule.precision(), Math.max(rule.length(), 0)));
    }
    if (!checks.isEmpty()) {
      code.line(
          "rowCheck.column(%s, %s, %b)%s;",
          Code.literal(column.name()), value, emptyIsNull(column), checks);
    }
    if (limited && cuts && column.type() == TalendType.STRING) {
      code.line("%s = RowCheck.cut(%1$s, %d);", value, rule.length());
    }
  }

  private String dateCheck(Column column, String pattern, boolean text) {
    if (pattern.isEmpty()) {
      return ".fault(2, \"Date format not defined\")";
    } else if (text) {
      String usual = settings.flag("IGNORE_TIMEZONE") ? "ignoreTimeZone" : "usual";
      String careful = settings.flag("STRICT_DATE_CHECK") ? "strict" : usual;
      return ".date(%s, \"%s\")"
          .formatted(
              JavaExpression.of(pattern), settings.flag("FAST_DATE_CHECK") ? "fast" : careful);
    } else if (column.type() == TalendType.DATE) {
      return column.pattern().equals(pattern) ? "" : ".wrongDate()";
    }
    return ".fault(2, \"The TYPE of inputting data is error. (one of OBJECT, STRING, DATE)\")";
  }

  private boolean emptyIsNull(Column column) {
    return settings.flag("ALL_EMPTY_ARE_NULL", true)
        || settings.table("EMPTY_NULL_TABLE").stream()
            .anyMatch(
                row -> row.flag("EMPTY_NULL") && row.text("SCHEMA_COLUMN").equals(column.name()));
  }
}
