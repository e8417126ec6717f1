package dev.etl2hop.talend.java.lowering;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import dev.etl2hop.report.Finding;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.java.lowering.TextFlows.Flow;
import dev.etl2hop.talend.java.lowering.TextFlows.Literal;
import dev.etl2hop.talend.java.lowering.TextFlows.Place;
import dev.etl2hop.talend.model.DateNames;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the code whose result depends on the names and formats that Java has for a locale. */
record LocaleData(Typing typing, TextFlows texts) {
  static final FindingKind LOCALE_DATA =
      FindingKind.partial(
          "locale-data",
          "It uses a locale's names, weeks or formats (%s). Outside US English these changed after Java 8, as Sep to Sept, and some time zones' names did everywhere. A country code stands for its main language.",
          "Compare some values with Talend's, or use Locale.US and a zone's offset.");

  /** A date pattern with names, wherever it stands. It cannot be taken for a word. */
  static final String NAMES =
      "(?=[^\"\\n]*(?:yy|MMM|:mm|EEE))(?=[^\"\\n]*(?:MMM|[Eaz]))(?:[yYMdHhmsSEazZXkK ,./:_-]|'[^'\"\\n]*')++";

  private static final Pattern NAMES_PATTERN = Pattern.compile(NAMES);
  private static final Pattern ENGLISH =
      Pattern.compile("(java\\.util\\.)?Locale\\.(US|ENGLISH)|\"(?i:en)\"");
  private static final Pattern GROUPS_OR_NAMES =
      Pattern.compile("%(\\d+\\$)?[-#+ 0(<]*(,|\\d*[tT][aAbBchprZ])");

  Optional<Finding> at(Node node) {
    if (node instanceof StringLiteralExpr text) {
      String value = text.asString();
      return Optional.of(value)
          .filter(_ ->
              value.matches("WEEK_OF_(YEAR|MONTH)")
                  || (NAMES_PATTERN.matcher(value).matches()
                      && Invocation.of(Scopes.parent(text))
                          .filter(LocaleData::isEnglish)
                          .isEmpty()))
          .map(LOCALE_DATA::with);
    } else if (node instanceof FieldAccessExpr field
        && field.getNameAsString().startsWith("WEEK_OF_")) {
      return Optional.of(LOCALE_DATA.with(field.getNameAsString()));
    }
    return Invocation.of(node).filter(this::isUsedBy).map(call -> LOCALE_DATA.with(call.name()));
  }

  /** The flows into the date pattern that the node takes. */
  Stream<Flow> patternsAt(Node node) {
    return Invocation.of(node).stream()
        .flatMap(call ->
            patternOf(call).stream()
                .flatMap(pattern -> texts.into(patterns(leastChanged(call)), pattern)));
  }

  /**
   * The findings for the patterns that these flows lead to.
   *
   * @param context the most that a context variable's values ask for; empty if they are not known
   */
  static Stream<Finding> inPatterns(
      List<Flow> flows, Function<String, Optional<DateNames>> context) {
    return Stream.of(DateNames.values())
        .flatMap(least ->
            TextFlows.originsOf(patterns(least), flows)
                .flatMap(origin -> describe(origin, least, context).stream()))
        .map(LOCALE_DATA::with);
  }

  /** Never a text that is more than a date pattern, since that may be a secret. */
  private static Optional<String> describe(
      TextFlows.Source origin, DateNames least, Function<String, Optional<DateNames>> context) {
    if (origin instanceof Literal literal) {
      return Optional.of(literal.text())
          .filter(pattern -> DateNames.in(pattern).compareTo(least) >= 0)
          .map(pattern -> pattern.matches("[GyYMLwWDdEuaHkKhmsSzZX\\W]+") ? pattern : "a pattern");
    }
    String name = ((Place) origin).name();
    Optional<DateNames> known =
        name.startsWith("context.")
            ? context.apply(name.substring("context.".length()))
            : Optional.empty();
    return known.isEmpty()
        ? Optional.of("if a date pattern that it gets as it runs has them")
        : known.filter(names -> names.compareTo(least) >= 0).map(names -> "the pattern in " + name);
  }

  /** Stands for all patterns that differ when they ask for at least this much. */
  private static Place patterns(DateNames least) {
    return new Place("patterns with " + least);
  }

  private static DateNames leastChanged(Invocation call) {
    if (isEnglish(call)) {
      return DateNames.ZONES;
    }
    return call.name().matches("getDate|TO_DATE|TO_CHAR") ? DateNames.WORDS : DateNames.WEEK_YEAR;
  }

  private static Optional<Expression> patternOf(Invocation call) {
    boolean talends = call.owner().matches("TalendDate|FastDateParser|ParserUtils|FormatterUtils|");
    return switch (call.name()) {
      case "new SimpleDateFormat", "ofPattern", "appendPattern" -> call.argument(0);
      case "applyPattern" ->
          call.argument(0).filter(pattern -> !pattern.toString().matches("\".*[#0].*\""));
      case "formatDate",
          "formatDateInUTC",
          "formatDateLocale",
          "parseDate",
          "parseDateInUTC",
          "parseDateLocale",
          "getDate",
          "getInstance" ->
          call.argument(0).filter(_ -> talends);
      case "isDate",
          "TO_DATE",
          "TO_CHAR",
          "parseTo_Date",
          "format_Date",
          "format_DateInUTC",
          "format_Date_Locale" ->
          call.argument(1).filter(_ -> talends);
      case "addDate" -> call.argument(1).filter(_ -> talends && call.arguments().size() == 4);
      case "compareDate" -> call.argument(2).filter(_ -> talends);
      default -> Optional.empty();
    };
  }

  private boolean isUsedBy(Invocation call) {
    String name = call.name();
    List<Expression> arguments = call.arguments();
    if (name.matches("ofLocalized.*|toLocaleString|get(Date|Time|DateTime|Currency)Instance")
        || (name.equals("new SimpleDateFormat") && arguments.isEmpty())) {
      return true;
    } else if (isEnglish(call) || name.matches("new SimpleDateFormat|ofPattern")) {
      return false;
    } else if (name.matches("(format|parse)DateLocale|format_Date_Locale")) {
      return !arguments.get(0).isStringLiteralExpr();
    } else if (arguments.stream().anyMatch(each -> each.toString().endsWith("Locale.ROOT"))) {
      return name.matches("new DateFormatSymbols|getDisplayName|withLocale");
    } else if (name.matches("format|printf")) {
      return literals(call).anyMatch(GROUPS_OR_NAMES.asPredicate());
    } else if (name.equals("new DecimalFormat")) {
      return arguments.isEmpty()
          || (arguments.size() == 1 && literals(call).anyMatch(text -> text.matches(".*[,¤].*")));
    }
    return (call.owner().matches("(Number|Decimal)Format") && name.matches("get\\w*Instance"))
        || (name.matches(
                "new (Decimal|Date)\\w*Format\\w*|get\\w*Instance|getDisplayName|withLocale")
            && arguments.stream()
                .anyMatch(each -> typing.expressions.of(each).is("java.util.Locale")));
  }

  private static Stream<String> literals(Invocation call) {
    return call.arguments().stream()
        .flatMap(argument -> argument.toStringLiteralExpr().stream())
        .map(StringLiteralExpr::asString);
  }

  private static boolean isEnglish(Invocation call) {
    return call.arguments().stream()
        .filter(argument -> argument.isFieldAccessExpr() || argument.isStringLiteralExpr())
        .anyMatch(argument -> ENGLISH.matcher(argument.toString()).matches());
  }
}
