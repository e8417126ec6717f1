package dev.etl2hop.powercenter.expression;

import static dev.etl2hop.powercenter.expression.ValueType.BINARY;
import static dev.etl2hop.powercenter.expression.ValueType.DATE;
import static dev.etl2hop.powercenter.expression.ValueType.NUMBER;
import static dev.etl2hop.powercenter.expression.ValueType.STRING;
import static java.util.stream.Collectors.joining;

import dev.etl2hop.hop.java.Code;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The functions whose types follow from their arguments, or that evaluate only some of them. */
final class SpecialForms {
  private SpecialForms() {}

  static Typed iif(List<Syntax> arguments, Translator translator) {
    Typed chosen = translator.value(arguments.get(1));
    Typed other =
        arguments.size() > 2 ? translator.value(arguments.get(2)) : Typed.zeroOf(chosen.type());
    return choice(
        List.of(translator.is(true, arguments.get(0))), List.of(chosen, other), translator);
  }

  static Typed decode(List<Syntax> arguments, Translator translator) {
    Syntax subject = arguments.get(0);
    boolean byTruth = Translator.constant(subject).equals(Optional.of(1));
    List<String> tests = new ArrayList<>();
    List<Typed> results = new ArrayList<>();
    for (int i = 1; i + 1 < arguments.size(); i += 2) {
      Syntax search = arguments.get(i);
      tests.add(
          byTruth
                  && search instanceof Syntax.Binary binary
                  && binary.operator().matches("[A-Z<=>]+")
              ? translator.is(true, search)
              : "Operators.same(%s)"
                  .formatted(
                      translator.comparable(translator.value(subject), translator.value(search))));
      results.add(translator.value(arguments.get(i + 1)));
    }
    results.add(arguments.size() % 2 == 0 ? translator.value(arguments.getLast()) : Typed.NULL);
    return choice(tests, results, translator);
  }

  private static Typed choice(List<String> tests, List<Typed> results, Translator translator) {
    ValueType type = Translator.commonType(results, List.of(STRING, NUMBER, DATE, BINARY));
    StringBuilder java = new StringBuilder("(");
    for (int i = 0; i < results.size(); i++) {
      String result = translator.as(type, results.get(i));
      result =
          switch (type) {
            case NUMBER -> "Operators.number(" + result + ")";
            case ANY -> "(Object) " + result;
            case STRING, DATE, BINARY -> result;
          };
      java.append(i < tests.size() ? tests.get(i) + " ? " + result + " : " : result);
    }
    return new Typed(java.append(")").toString(), type);
  }

  static Typed isNull(List<Syntax> arguments, Translator translator) {
    String test = translator.is(true, new Syntax.Call("ISNULL", arguments));
    return Typed.number("Operators.flag(" + test + ")");
  }

  /** After strings, a last number says whether case matters. */
  static Typed in(List<Syntax> arguments, Translator translator) {
    List<Typed> values = arguments.stream().map(translator::value).toList();
    Typed last = values.getLast();
    boolean flagged =
        values.size() > 2
            && values.get(0).type() == STRING
            && last.type() == NUMBER
            && values.get(1).type() != NUMBER;
    List<Typed> compared = values.subList(0, values.size() - (flagged ? 1 : 0));
    ValueType type = Translator.comparedAs(compared);
    return Typed.number(
        "Operators.in(%s, %s, %s)"
            .formatted(
                translator.as(type, compared.get(0)),
                array(type, compared.subList(1, compared.size()), translator),
                flagged ? "Operators.isTrue(" + last.java() + ")" : "true"));
  }

  static Functions.Form extreme(int direction) {
    return (arguments, translator) -> {
      List<Typed> values = arguments.stream().map(translator::value).toList();
      if (values.getFirst().type() == STRING && values.getLast().type() == NUMBER) {
        throw ExpressionParser.invalid("GREATEST and LEAST with a case flag are not translated");
      }
      ValueType type = Translator.comparedAs(values);
      return Typed.cast(
          "Operators.extreme(" + direction + ", " + array(type, values, translator) + ")", type);
    };
  }

  private static String array(ValueType type, List<Typed> values, Translator translator) {
    return values.stream()
        .map(value -> translator.as(type, value))
        .collect(joining(", ", "new " + (type == STRING ? "String" : "Object") + "[] {", "}"));
  }

  static Typed replaceStr(List<Syntax> arguments, Translator translator) {
    return new Typed(
        "TextFunctions.replaceStr(%s, %s, %s)"
            .formatted(
                translator.as(NUMBER, arguments.get(0)),
                translator.as(STRING, arguments.get(1)),
                array(
                    STRING,
                    arguments.stream().skip(2).map(translator::value).toList(),
                    translator)),
        STRING);
  }

  static Typed toChar(List<Syntax> arguments, Translator translator) {
    if (arguments.size() == 1) {
      return new Typed(translator.as(STRING, arguments.get(0)), STRING);
    }
    return new Typed(
        "DateMask.format(%s, %s)"
            .formatted(
                translator.as(DATE, arguments.get(0)), translator.as(STRING, arguments.get(1))),
        STRING);
  }

  static Functions.Form byMask(String method, ValueType result) {
    return (arguments, translator) ->
        new Typed(
            "DateMask.%s(%s, %s)"
                .formatted(
                    method,
                    translator.as(STRING, arguments.get(0)),
                    second(arguments, STRING, Code.literal(translator.dateFormat()), translator)),
            result);
  }

  static Typed toDecimal(List<Syntax> arguments, Translator translator) {
    String number = translator.as(NUMBER, arguments.get(0));
    return Typed.number(
        arguments.size() == 1
            ? number
            : "NumberFunctions.round(%s, %s)"
                .formatted(number, translator.as(NUMBER, arguments.get(1))));
  }

  static Typed toFloat(List<Syntax> arguments, Translator translator) {
    return Typed.number("PortValue.floating(" + translator.as(NUMBER, arguments.get(0)) + ")");
  }

  /** A string keeps all its digits, also without high precision. */
  static Typed toBigint(List<Syntax> arguments, Translator translator) {
    Typed value = translator.value(arguments.get(0));
    return Typed.number(
        "NumberFunctions.toBigint(%s, %s)"
            .formatted(
                value.type() == STRING
                    ? "PortValue.toNumber(" + value.java() + ", true)"
                    : translator.as(NUMBER, value),
                second(arguments, NUMBER, "0", translator)));
  }

  static Functions.Form rounding(String method) {
    return (arguments, translator) -> {
      Typed value = translator.value(arguments.getFirst());
      if (value.type() == DATE) {
        String part = second(arguments, STRING, "\"DD\"", translator);
        return new Typed(
            "DateFunctions.%sDate(%s, %s)".formatted(method, value.java(), part), DATE);
      }
      return Typed.number(
          "NumberFunctions.%s(%s, %s)"
              .formatted(
                  method,
                  translator.as(NUMBER, value),
                  second(arguments, NUMBER, "0", translator)));
    };
  }

  static Typed timestamp(List<Syntax> arguments, Translator translator) {
    return new Typed(
        arguments.isEmpty()
            ? "DateFunctions.now()"
            : "DateFunctions.truncDate(DateFunctions.now(), %s)"
                .formatted(translator.as(STRING, arguments.get(0))),
        DATE);
  }

  private static String second(
      List<Syntax> arguments, ValueType type, String omitted, Translator translator) {
    return arguments.size() > 1 ? translator.as(type, arguments.get(1)) : omitted;
  }
}
