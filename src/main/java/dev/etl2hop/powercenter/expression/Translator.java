package dev.etl2hop.powercenter.expression;

import static dev.etl2hop.powercenter.expression.ExpressionParser.invalid;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableMap;
import dev.etl2hop.hop.java.Code;
import dev.etl2hop.report.Finding;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Checks the types of an expression, and writes it as Java on the runtime's functions.
 *
 * @param dateFormat the session's, for conversions that name none
 * @param findings takes the known differences
 */
public record Translator(
    Scope scope, boolean highPrecision, String dateFormat, Consumer<Finding> findings) {
  public static final String DEFAULT_DATE = "MM/DD/YYYY HH24:MI:SS.US";

  private static final Map<String, Integer> CONSTANTS =
      ImmutableMap.of(
          "TRUE", 1, "FALSE", 0, "DD_INSERT", 0, "DD_UPDATE", 1, "DD_DELETE", 2, "DD_REJECT", 3);
  private static final Map<String, String> ARITHMETIC =
      Map.of("+", "add", "-", "subtract", "*", "multiply", "/", "divide", "%", "remainder");
  private static final Map<String, String> COMPARISONS =
      Map.of(
          "=", "equal", "<>", "unequal", "<", "less", "<=", "atMost", ">", "greater", ">=",
          "atLeast");
  private static final Map<String, String> OPPOSITES =
      Map.of("=", "<>", "<>", "=", "<", ">=", "<=", ">", ">", "<=", ">=", "<");

  public Translator in(Scope other) {
    return new Translator(other, highPrecision, dateFormat, findings);
  }

  /** The value of a whole number, or of a constant such as DD_UPDATE. */
  public static Optional<Integer> constant(Syntax syntax) {
    if (syntax instanceof Syntax.Numeral numeral && numeral.value().scale() == 0) {
      return Optional.of(numeral.value().intValue());
    }
    return syntax instanceof Syntax.Name name
        ? Optional.ofNullable(CONSTANTS.get(name.name().toUpperCase(Locale.ROOT)))
        : Optional.empty();
  }

  public Typed value(Syntax syntax) {
    return switch (syntax) {
      case Syntax.Text text -> Typed.string(text.value());
      case Syntax.Numeral numeral -> Typed.number(literal(numeral.value()));
      case Syntax.Name name -> named(name);
      case Syntax.Call call -> scope.called(call, this).orElseGet(() -> Functions.call(call, this));
      case Syntax.Unary unary when unary.operator().equals("-") ->
          Typed.number("Operators.subtract(0, " + as(ValueType.NUMBER, unary.operand()) + ")");
      case Syntax.Binary binary when binary.operator().equals("||") ->
          concatenation(binary.split("||"));
      case Syntax.Binary binary when ARITHMETIC.containsKey(binary.operator()) ->
          Typed.number(
              "Operators.%s(%s, %s)"
                  .formatted(
                      ARITHMETIC.get(binary.operator()),
                      as(ValueType.NUMBER, binary.left()),
                      as(ValueType.NUMBER, binary.right())));
      default ->
          Typed.number("Operators.truth(%s, %s)".formatted(is(true, syntax), is(false, syntax)));
    };
  }

  /** A Java boolean: whether the expression has this truth value. A null has neither. */
  public String is(boolean truth, Syntax syntax) {
    if (syntax instanceof Syntax.Unary unary && unary.operator().equals("NOT")) {
      return is(!truth, unary.operand());
    } else if (syntax instanceof Syntax.Call call
        && call.function().equals("ISNULL")
        && call.arguments().size() == 1) {
      return (truth ? "" : "!")
          + "Operators.isNull("
          + value(call.arguments().getFirst()).java()
          + ")";
    } else if (syntax instanceof Syntax.Binary binary && binary.operator().matches("AND|OR")) {
      return binary.split(binary.operator()).stream()
          .map(operand -> is(truth, operand))
          .collect(joining(binary.operator().equals("AND") == truth ? " && " : " || ", "(", ")"));
    } else if (syntax instanceof Syntax.Binary binary
        && COMPARISONS.containsKey(binary.operator())) {
      String operator = truth ? binary.operator() : OPPOSITES.get(binary.operator());
      return "Operators.%s(%s)"
          .formatted(
              COMPARISONS.get(operator), comparable(value(binary.left()), value(binary.right())));
    }
    return "Operators.%s(%s)".formatted(truth ? "isTrue" : "isFalse", as(ValueType.NUMBER, syntax));
  }

  /** Two arguments of one type. */
  String comparable(Typed left, Typed right) {
    ValueType type = comparedAs(List.of(left, right));
    return as(type, left) + ", " + as(type, right);
  }

  static ValueType comparedAs(List<Typed> values) {
    return commonType(values, List.of(ValueType.DATE, ValueType.NUMBER, ValueType.STRING));
  }

  /** The first of these types that one of the values has. */
  static ValueType commonType(List<Typed> values, List<ValueType> preference) {
    return preference.stream()
        .filter(type -> values.stream().anyMatch(value -> value.type() == type))
        .findFirst()
        .orElse(ValueType.ANY);
  }

  Typed concatenation(List<Syntax> parts) {
    return new Typed(
        parts.stream()
            .map(part -> as(ValueType.STRING, part))
            .collect(joining(", ", "TextFunctions.concat(new String[] {", "})")),
        ValueType.STRING);
  }

  public String as(ValueType type, Syntax syntax) {
    return as(type, value(syntax));
  }

  /** Applies PowerCenter's implicit conversions. */
  public String as(ValueType type, Typed value) {
    ValueType given = value.type();
    if (given == type || type == ValueType.ANY) {
      return value.java();
    } else if (given == ValueType.ANY) {
      return Typed.cast(value.java(), type).java();
    } else if (given == ValueType.NUMBER && type == ValueType.STRING) {
      return "PortValue.toChar(" + value.java() + ")";
    } else if (given == ValueType.STRING && type == ValueType.NUMBER) {
      return "PortValue.toNumber(" + value.java() + ", " + highPrecision + ")";
    } else if (given == ValueType.DATE && type == ValueType.STRING) {
      return "DateMask.format(" + value.java() + ", " + Code.literal(dateFormat) + ")";
    } else if (given == ValueType.STRING && type == ValueType.DATE) {
      return "DateMask.parse(" + value.java() + ", " + Code.literal(dateFormat) + ")";
    }
    throw invalid("a %s stands where a %s is needed".formatted(word(given), word(type)));
  }

  private static String word(ValueType type) {
    return type.name().toLowerCase(Locale.ROOT);
  }

  private Typed named(Syntax.Name name) {
    return constant(name)
        .map(number -> Typed.number(number.toString()))
        .or(() -> scope.named(name.name()))
        .orElseGet(() ->
            switch (name.name().toUpperCase(Locale.ROOT)) {
              case "NULL" -> Typed.NULL;
              case "SYSDATE" -> new Typed("DateFunctions.now()", ValueType.DATE);
              default -> throw invalid(name.name() + " is not known here");
            });
  }

  private String literal(BigDecimal number) {
    if (number.scale() == 0 && number.precision() < 19) {
      return number + (number.precision() < 10 ? "" : "L");
    }
    return highPrecision || !Double.isFinite(number.doubleValue())
        ? "new java.math.BigDecimal(\"" + number + "\")"
        : Double.toString(number.doubleValue());
  }
}
