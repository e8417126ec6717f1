package dev.etl2hop.talend.component.code;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Settings;
import java.util.List;

/** tRowGenerator. */
final class RowGenerator {
  static final FindingKind NO_VALUE =
      FindingKind.manual(
          "generator-without-value",
          "The column %s has no value to generate, so Talend could not have compiled the job either.",
          "Give it one in Talend, and convert again.");
  static final FindingKind OTHER_WORDS =
      FindingKind.note(
          "generated-names-differ",
          "The random names and streets come from other lists than Talend's.");

  private RowGenerator() {}

  static void convert(Conversion conversion) {
    TalendClass java = conversion.java();
    List<Settings> values = conversion.settings().table("VALUES");
    List<Column> columns = conversion.schema().columns();
    Code loop = java.in(Phase.PRODUCE);
    loop.line("int rowsWanted = %s;", java.expression("NB_ROWS", "100"));
    loop.open("for (int rowNumber = 0; rowNumber < rowsWanted; rowNumber++)");
    for (Link link : conversion.outputs()) {
      for (int i = 0; i < columns.size(); i++) {
        String text = i < values.size() ? values.get(i).text("ARRAY") : "";
        loop.line(
            "%s.%s = %s;",
            java.row(link), columns.get(i).name(), value(java, columns.get(i), text));
      }
    }
    java.count(loop, "NB_LINE");
    conversion.outputs().forEach(link -> loop.text(java.send(link)));
    loop.close();
    if (values.stream().anyMatch(value -> value.text("ARRAY").contains("TalendDataGenerator"))) {
      conversion.outcome().add(OTHER_WORDS.with());
    }
    java.finish();
  }

  /** Text with a comma and no parenthesis is a list to pick from. */
  private static String value(TalendClass java, Column column, String text) {
    if (JavaExpression.isEmpty(text)) {
      throw new CannotConvert(NO_VALUE.with(column.name()));
    } else if (text.indexOf('(') > 0 || text.indexOf(',') <= 0) {
      return JavaExpression.of(text).java();
    }
    String method = "anyOf_" + column.name();
    java.members()
        .blank()
        .open("%s %s() throws Exception", column.javaType(), method)
        .line(
            "%s[] choices = %s;",
            column.javaType(), JavaExpression.of("new " + column.javaType() + "[] {" + text + "}"))
        .line(
            "return choices[java.util.concurrent.ThreadLocalRandom.current().nextInt(choices.length)];")
        .close();
    return method + "()";
  }
}
