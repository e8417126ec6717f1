package dev.etl2hop.powercenter.expression;

import static dev.etl2hop.powercenter.expression.ExpressionParser.invalid;
import static dev.etl2hop.powercenter.expression.ValueType.ANY;
import static dev.etl2hop.powercenter.expression.ValueType.DATE;
import static dev.etl2hop.powercenter.expression.ValueType.NUMBER;
import static dev.etl2hop.powercenter.expression.ValueType.STRING;

import com.google.common.base.CaseFormat;
import com.google.common.base.Splitter;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.FindingKind;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The functions that any expression may call. */
public final class Functions {
  static final FindingKind UNKNOWN =
      FindingKind.manual(
          "function-unknown",
          "The function %s has no translation here.",
          "Write this port in the Java class.");
  static final FindingKind MAY_DIFFER =
      FindingKind.partial(
          "function-may-differ", "%s may differ: %s.", "Compare its results on your data.");

  /** Translates a call whose number of arguments has been checked. */
  interface Form {
    Typed apply(List<Syntax> arguments, Translator translator);
  }

  private record Function(int fewest, int most, Form form) {}

  /** The Java that stands in for an omitted argument is empty when the argument is required. */
  private record Argument(ValueType type, String omitted) {
    Argument or(String java) {
      return new Argument(type, java);
    }
  }

  private static final Argument A_STRING = new Argument(STRING, "");
  private static final Argument A_NUMBER = new Argument(NUMBER, "");
  private static final Argument A_DATE = new Argument(DATE, "");
  private static final Argument BLANK = A_STRING.or("\" \"");
  private static final int MANY = Integer.MAX_VALUE;
  private static final NavigableMap<String, Function> ALL = new TreeMap<>();

  static {
    String text = "TextFunctions";
    plain(text, "UPPER LOWER INITCAP REVERSE MD5", STRING, A_STRING);
    plain(text, "LENGTH ASCII IS_SPACES IS_NUMBER", NUMBER, A_STRING);
    plain(text, "CHR", STRING, A_NUMBER);
    plain(text, "SUBSTR", STRING, A_STRING, A_NUMBER, A_NUMBER.or("Integer.MAX_VALUE"));
    plain(text, "INSTR", NUMBER, A_STRING, A_STRING, A_NUMBER.or("1"), A_NUMBER.or("1"));
    plain(text, "LPAD RPAD", STRING, A_STRING, A_NUMBER, BLANK);
    plain(text, "LTRIM RTRIM", STRING, A_STRING, BLANK);
    plain(text, "REG_MATCH", NUMBER, A_STRING, A_STRING);
    plain(text, "REG_EXTRACT", STRING, A_STRING, A_STRING, A_NUMBER.or("1"));
    plain(text, "REG_REPLACE", STRING, A_STRING, A_STRING, A_STRING);
    ALL.put(
        "REPLACECHR", method(text + ".replaceChr", STRING, A_NUMBER, A_STRING, A_STRING, A_STRING));
    String number = "NumberFunctions";
    plain(number, "ABS SIGN FLOOR CEIL SQRT EXP LN", NUMBER, A_NUMBER);
    plain(number, "MOD POWER LOG", NUMBER, A_NUMBER, A_NUMBER);
    plain(number, "TO_INTEGER", NUMBER, A_NUMBER, A_NUMBER.or("0"));
    String date = "DateFunctions";
    plain(date, "ADD_TO_DATE SET_DATE_PART", DATE, A_DATE, A_STRING, A_NUMBER);
    plain(date, "GET_DATE_PART", NUMBER, A_DATE, A_STRING);
    plain(date, "LAST_DAY", DATE, A_DATE);
    plain(date, "DATE_COMPARE", NUMBER, A_DATE, A_DATE);
    plain(date, "DATE_DIFF", NUMBER, A_DATE, A_DATE, A_STRING);
    plain("RowErrors", "ERROR ABORT", ANY, A_STRING);
    special("IIF", 2, 3, SpecialForms::iif);
    special("DECODE", 3, MANY, SpecialForms::decode);
    special("ISNULL", 1, 1, SpecialForms::isNull);
    special("IN", 2, MANY, SpecialForms::in);
    special("GREATEST", 1, MANY, SpecialForms.extreme(1));
    special("LEAST", 1, MANY, SpecialForms.extreme(-1));
    special("CONCAT", 2, 2, (arguments, translator) -> translator.concatenation(arguments));
    special("REPLACESTR", 4, MANY, SpecialForms::replaceStr);
    special("TO_CHAR", 1, 2, SpecialForms::toChar);
    special("TO_DATE", 1, 2, SpecialForms.byMask("parse", DATE));
    special("IS_DATE", 1, 2, SpecialForms.byMask("isDate", NUMBER));
    special("TO_DECIMAL", 1, 2, SpecialForms::toDecimal);
    special("TO_FLOAT", 1, 1, SpecialForms::toFloat);
    special("TO_BIGINT", 1, 2, SpecialForms::toBigint);
    special("TRUNC", 1, 2, SpecialForms.rounding("trunc"));
    special("ROUND", 1, 2, SpecialForms.rounding("round"));
    special("SYSTIMESTAMP", 0, 1, SpecialForms::timestamp);
  }

  private Functions() {}

  public static NavigableSet<String> names() {
    return new TreeSet<>(ALL.keySet());
  }

  static Typed call(Syntax.Call call, Translator translator) {
    Function function = ALL.get(call.function());
    if (function == null) {
      throw new CannotConvert(UNKNOWN.with(call.function()));
    }
    requireArguments(call, function.fewest(), function.most());
    difference(call)
        .ifPresent(why -> translator.findings().accept(MAY_DIFFER.with(call.function(), why)));
    return function.form().apply(call.arguments(), translator);
  }

  public static void requireArguments(Syntax.Call call, int fewest, int most) {
    if (call.arguments().size() < fewest || call.arguments().size() > most) {
      throw invalid(call.function() + " does not take " + call.arguments().size() + " arguments");
    }
  }

  private static Optional<String> difference(Syntax.Call call) {
    if (call.function().startsWith("REG_")) {
      return Optional.of("the pattern is read by Java's rules, not Perl's");
    } else if (call.function().equals("MD5")) {
      return Optional.of("it hashes UTF-8, which matters for text that is not ASCII");
    }
    boolean inMonths =
        call.function().equals("DATE_DIFF")
            && !(call.arguments().get(2) instanceof Syntax.Text part
                && part.value().matches("(?i)D.*|HH.*|MI|.S"));
    return inMonths ? Optional.of("a fraction of a month is counted in 31sts") : Optional.empty();
  }

  private static void special(String name, int fewest, int most, Form form) {
    ALL.put(name, new Function(fewest, most, form));
  }

  /** Functions that are a method of the same name in a runtime class. */
  private static void plain(String owner, String names, ValueType result, Argument... arguments) {
    for (String name : Splitter.on(' ').split(names)) {
      String method = CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_CAMEL, name);
      ALL.put(name, method(owner + "." + method, result, arguments));
    }
  }

  private static Function method(String method, ValueType result, Argument... declared) {
    int required = (int) Stream.of(declared).filter(each -> each.omitted().isEmpty()).count();
    return new Function(
        required,
        declared.length,
        (arguments, translator) -> {
          List<String> java = new ArrayList<>();
          for (int i = 0; i < declared.length; i++) {
            java.add(
                i < arguments.size()
                    ? translator.as(declared[i].type(), arguments.get(i))
                    : declared[i].omitted());
          }
          return new Typed(method + "(" + String.join(", ", java) + ")", result);
        });
  }
}
