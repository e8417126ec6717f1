package dev.etl2hop.talend.component.database;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.model.HopText;
import dev.etl2hop.hop.project.Secrets;
import dev.etl2hop.hop.project.Variable;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.java.TextParts;
import dev.etl2hop.talend.java.TextParts.Part;
import dev.etl2hop.talend.plan.JobPlan;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A statement that the user wrote, as a Java expression. */
final class SqlText {
  private static final String NAME =
      "((?:[\\p{L}\\w$#{}]++|\"[^\"]++\"|`[^`]++`|\\[[^\\]]++]|\\.)++)";
  private static final Pattern READ =
      Pattern.compile("(?i)(?<!delete\\s)\\b(?:from|join)\\s++" + NAME);
  private static final Pattern WRITTEN =
      Pattern.compile(
          "(?i)(?:^|;)\\s*+(?:(?:insert|merge|replace)\\s+into|update|delete\\s+from|truncate(?:\\s+table)?"
              + "|(?:create|drop|alter)\\s+table(?:\\s+if(?:\\s+not)?\\s+exists)?|copy)\\s++"
              + NAME);

  private SqlText() {}

  /** The parts of an expression, with literals that follow each other joined. */
  static List<Part> parts(JobPlan plan, JavaExpression expression) {
    List<Part> parts = new ArrayList<>();
    for (Part part : TextParts.of(expression, plan.job().context())) {
      int last = parts.size() - 1;
      if (last >= 0
          && part instanceof TextParts.Literal next
          && parts.get(last) instanceof TextParts.Literal previous) {
        parts.set(last, new TextParts.Literal(previous.text() + next.text()));
      } else {
        parts.add(part);
      }
    }
    return parts;
  }

  /** The names of the context variables among the parts. */
  static Stream<String> context(List<Part> parts) {
    return parts.stream()
        .flatMap(part ->
            part instanceof TextParts.Context each
                ? Stream.of(each.variable().name())
                : Stream.empty());
  }

  /** The text for people, and for telling its shape. */
  static String shown(JobPlan plan, JavaExpression expression) {
    return parts(plan, expression).stream()
        .map(part ->
            part instanceof TextParts.Literal literal
                ? literal.text()
                : HopText.variable(
                    part instanceof TextParts.Context each ? each.variable().variable() : "java"))
        .collect(Collectors.joining());
  }

  /** Whether Hop can resolve it without Java, and no secret would go into the pipeline with it. */
  static boolean isPlain(JobPlan plan, JavaExpression expression) {
    return parts(plan, expression).stream()
        .noneMatch(part -> part instanceof TextParts.Computed || isSecret(part));
  }

  /** Java for a String. A literal that holds a password or key goes to the secrets file. */
  static String java(
      Conversion conversion, TalendClass java, String setting, JavaExpression expression) {
    List<Part> parts = parts(conversion.plan(), expression);
    if (parts.stream().noneMatch(SqlText::isSecret)) {
      return parts.size() > 1 || expression.string().isPresent()
          ? expression.java()
          : "String.valueOf((Object) (" + expression + "))";
    }
    List<String> terms = new ArrayList<>(List.of("\"\""));
    for (Part part : parts) {
      terms.add(
          switch (part) {
            case TextParts.Literal(String text) when isSecret(part) ->
                secret(conversion, java, setting + "_" + terms.size(), text);
            case TextParts.Literal(String text) -> Code.literal(text);
            case TextParts.Context context -> "context." + context.variable().name();
            case TextParts.Computed(String code) -> "(" + code + ")";
          });
    }
    return String.join(" + ", terms);
  }

  /** Java for a name, which goes to the Parameters tab where Hop can resolve it. */
  static String parameter(
      Conversion conversion, TalendClass java, String tag, JavaExpression expression) {
    return isPlain(conversion.plan(), expression)
        ? java.parameter(tag, conversion.text().ofExpression(tag, expression))
        : java(conversion, java, tag, expression);
  }

  /** Lists the tables that the statement seems to name, for the report. */
  static void noteTables(Conversion conversion, JavaExpression statement) {
    String sql = shown(conversion.plan(), statement);
    tables(READ, sql).forEach(table -> conversion.outcome().reads(DataAccess.Kind.TABLE, table));
    tables(WRITTEN, sql)
        .forEach(table -> conversion.outcome().writes(DataAccess.Kind.TABLE, table));
  }

  private static Stream<String> tables(Pattern place, String sql) {
    return place.matcher(sql).results().map(name -> name.group(1).replaceAll("[\"`\\[\\]]", ""));
  }

  private static boolean isSecret(Part part) {
    return part instanceof TextParts.Literal literal && Secrets.isIn(literal.text());
  }

  private static String secret(Conversion conversion, TalendClass java, String tag, String text) {
    String variable =
        String.join(".", conversion.plan().name().baseName(), conversion.node().name(), tag);
    conversion
        .outcome()
        .add(Variable.secret(variable, HopText.escape(text), "SQL that holds a secret"));
    return java.parameter(tag, HopText.variable(variable));
  }
}
