package dev.etl2hop.talend.component.fields;

import static dev.etl2hop.hop.model.Tag.tag;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.hop.model.Field;
import dev.etl2hop.hop.model.HopText;
import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.runtime.routines.WordEdges;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.Fragment;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** tReplace. Its "whole word" is the whole value, unlike Hop's. */
final class Replace {
  private enum Mode {
    TEXT,
    WHOLE_TEXT,
    REGEX,
    WHOLE_REGEX
  }

  private record Rule(
      Column column,
      JavaExpression search,
      JavaExpression replacement,
      Mode mode,
      boolean caseSensitive,
      boolean glob) {}

  /** A line in the table of a transform of this type. */
  private record Step(String type, String column, Tag field) {}

  private static final String REPLACE = "ReplaceString";

  private Replace() {}

  static void convert(Conversion conversion) {
    Schema input = conversion.input().schema();
    List<Rule> rules = rules(conversion.settings(), input);
    List<List<Step>> steps = rules.stream().map(rule -> nativeSteps(rule, input)).toList();
    if (conversion.mayBeNative() && conversion.keepsLayout() && !steps.contains(List.of())) {
      addNative(conversion.hop(), steps.stream().flatMap(List::stream).toList(), input.fields());
      return;
    }
    TalendClass java = conversion.java();
    String row = java.input();
    Code code = java.in(Phase.ROW);
    rules.forEach(rule -> code.text(statement(rule, row + "." + rule.column().name())));
    java.count(code, "NB_LINE");
    java.forward(code, row, input, conversion.outputs());
    java.finish();
  }

  private static List<Rule> rules(Settings settings, Schema input) {
    List<Rule> rules = new ArrayList<>();
    boolean strict = settings.flag("STRICT_MATCH", true);
    for (Settings row : settings.table("SUBSTITUTIONS")) {
      if (settings.flag("SIMPLE_MODE", true) && !row.text("REPLACE_STRING").isEmpty()) {
        Mode whole = strict ? Mode.WHOLE_TEXT : Mode.WHOLE_REGEX;
        Mode part = strict ? Mode.TEXT : Mode.REGEX;
        rules.add(
            new Rule(
                input.required(row.text("INPUT_COLUMN")),
                typed(row.text("SEARCH_PATTERN", "\"\"")),
                typed(row.text("REPLACE_STRING")),
                row.flag("WHOLE_WORD") ? whole : part,
                row.flag("CASE_SENSITIVE", !strict),
                row.flag("USE_GLOB")));
      }
    }
    for (Settings row : settings.table("ADVANCED_SUBST")) {
      if (settings.flag("ADVANCED_MODE") && !row.text("REPLACE_COLUMN").isEmpty()) {
        rules.add(
            new Rule(
                input.required(row.text("INPUT_COLUMN")),
                JavaExpression.of(row.text("SEARCH_COLUMN")),
                JavaExpression.of(row.text("REPLACE_COLUMN")),
                Mode.REGEX,
                true,
                false));
      }
    }
    return rules;
  }

  /** Talend makes text of each cell, so a plain number is the same as its digits in quotes. */
  private static JavaExpression typed(String cell) {
    return JavaExpression.of(
        cell.strip().matches("0|-?[1-9]\\d{0,8}") ? Code.literal(cell.strip()) : cell);
  }

  private static String statement(Rule rule, String value) {
    String search =
        rule.glob()
            ? "GlobPattern.toRegex(%s)".formatted(text(rule.search()))
            : text(rule.search());
    String replacement = text(rule.replacement());
    return switch (rule.mode()) {
      case TEXT, WHOLE_TEXT ->
          "%s = StringUtils.replaceAllStrictly(%1$s, %s, %s, %b, %b);"
              .formatted(
                  value, search, replacement, rule.mode() == Mode.WHOLE_TEXT, rule.caseSensitive());
      case REGEX, WHOLE_REGEX ->
          "%s = StringUtils.replaceAll(%1$s, %s%s, %s);"
              .formatted(
                  value,
                  rule.caseSensitive() ? "" : "\"(?i)\" + ",
                  rule.mode() == Mode.REGEX ? search : "\"^\" + " + search + " + \"$\"",
                  replacement);
    };
  }

  /** Only the word null itself is null; an expression that gives null is the text "null". */
  private static String text(JavaExpression expression) {
    String java = expression.java();
    return java.equals("null") || (java.startsWith("\"") && expression.string().isPresent())
        ? java
        : java + " + \"\"";
  }

  /** Steps keep their order within a column, and share a transform wherever that allows. */
  private static void addNative(Fragment fragment, List<Step> steps, List<Field> fields) {
    List<List<Tag>> tables = new ArrayList<>(List.of(new ArrayList<>()));
    List<String> types =
        new ArrayList<>(List.of(steps.isEmpty() ? REPLACE : steps.getFirst().type()));
    Map<String, Integer> reached = new HashMap<>();
    for (Step step : steps) {
      int index = reached.getOrDefault(step.column(), 0);
      while (index < types.size() && !types.get(index).equals(step.type())) {
        index++;
      }
      if (index == types.size()) {
        types.add(step.type());
        tables.add(new ArrayList<>());
      }
      tables.get(index).add(step.field());
      reached.put(step.column(), index);
    }
    for (int index = 0; index < types.size(); index++) {
      fragment.then(
          index == 0 ? "" : "step " + (index + 1),
          types.get(index),
          fields,
          tag("fields", tables.get(index)));
    }
  }

  /** None when Hop's own transforms cannot do it. A null replaces only a whole value. */
  private static List<Step> nativeSteps(Rule rule, Schema input) {
    String column = input.fieldName(rule.column());
    if (!rule.replacement().java().equals("null")) {
      return nativeField(rule, input).map(field -> new Step(REPLACE, column, field)).stream()
          .toList();
    }
    Optional<String> search =
        rule.search()
            .string()
            .filter(_ -> rule.mode() == Mode.TEXT || rule.mode() == Mode.WHOLE_TEXT);
    // Null If minds the case, so each other spelling first becomes that of the search.
    Optional<Tag> respelling =
        nativeField(
            new Rule(
                rule.column(), rule.search(), rule.search(), Mode.WHOLE_TEXT, false, rule.glob()),
            input);
    Optional<Tag> nulling = search.flatMap(text -> NullIf.field(column, text));
    if (respelling.isEmpty() || nulling.isEmpty()) {
      return List.of();
    }
    Step last = new Step(NullIf.TYPE, column, nulling.get());
    boolean oneSpelling =
        rule.caseSensitive() || search.orElseThrow().matches("[\\p{ASCII}&&\\P{Alpha}]*");
    return oneSpelling ? List.of(last) : List.of(new Step(REPLACE, column, respelling.get()), last);
  }

  /** Hop takes $ in a replacement for a group, and a backslash for itself, whatever the mode. */
  private static Optional<Tag> nativeField(Rule rule, Schema input) {
    boolean literal = rule.mode() == Mode.TEXT || rule.mode() == Mode.WHOLE_TEXT;
    Optional<String> replacement =
        rule.replacement().string().filter(text -> !text.contains(literal ? "$" : "\\"));
    Optional<String> search =
        rule.search()
            .string()
            .map(text -> pattern(rule.mode(), text))
            .filter(text -> !text.isEmpty() && (literal || isRegex(text)))
            .map(text -> literal ? text : WordEdges.spelled(text));
    if (rule.column().type() != TalendType.STRING
        || rule.glob()
        || search.isEmpty()
        || replacement.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        tag(
            "field",
            tag("in_stream_name", input.fieldName(rule.column())),
            tag("use_regex", rule.mode() != Mode.TEXT),
            tag("replace_string", HopText.escapeVisibly(search.get())),
            tag("replace_by_string", HopText.escapeVisibly(replacement.get())),
            tag("set_empty_string", replacement.get().isEmpty()),
            tag("whole_word", false),
            tag("case_sensitive", rule.caseSensitive()),
            tag("is_unicode", rule.mode() == Mode.WHOLE_TEXT)));
  }

  private static String pattern(Mode mode, String search) {
    return switch (mode) {
      case TEXT, REGEX -> search;
      case WHOLE_TEXT -> "\\A" + Pattern.quote(search) + "\\z";
      case WHOLE_REGEX -> "^" + search + "$";
    };
  }

  private static boolean isRegex(String text) {
    try {
      Pattern.compile(text);
      return true;
    } catch (PatternSyntaxException broken) {
      return false;
    }
  }
}
