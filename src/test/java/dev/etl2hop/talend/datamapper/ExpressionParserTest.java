package dev.etl2hop.talend.datamapper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.etl2hop.fixture.Fuzz;
import dev.etl2hop.talend.datamapper.Expression.Call;
import dev.etl2hop.talend.datamapper.Expression.Reference;
import dev.etl2hop.talend.datamapper.Expression.Unset;
import java.text.ParseException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class ExpressionParserTest {
  @Property(seed = "9", tries = 200)
  void aPrintedExpressionIsReadBack(@ForAll("expressions") Expression expression)
      throws ParseException {
    assertThat(ExpressionParser.parse(print(expression))).isEqualTo(expression);
  }

  @Property(seed = "9", tries = 200)
  void aCallThatIsCutShortIsRefused(@ForAll("expressions") Expression argument, @ForAll int cut) {
    String whole = "Not(" + print(argument) + ")";
    assertThatThrownBy(
            () -> ExpressionParser.parse(whole.substring(0, Math.floorMod(cut, whole.length()))))
        .isInstanceOf(ParseException.class);
  }

  @Example
  void endlessNestingIsRefused() throws ParseException {
    String deepest = "Not(".repeat(200) + "in$/a" + ")".repeat(200);
    assertThat(ExpressionParser.parse(deepest)).isNotNull();
    assertThatThrownBy(() -> ExpressionParser.parse("Not(" + deepest + ")"))
        .hasMessageContaining("200 levels");
  }

  @Property(seed = "9", tries = 1500)
  void anyTextIsReadOrRefused(@ForAll("texts") String text) {
    Fuzz.assertReadOrRefused(() -> ExpressionParser.parse(text), ParseException.class);
  }

  @Provide
  Arbitrary<String> texts() {
    return Fuzz.texts("Constant Copy ( ) [ ] { } , = ; : \" ' \\ in$/a value 1");
  }

  @Provide
  Arbitrary<Expression> expressions() {
    Arbitrary<Expression> leaves =
        Arbitraries.of(
            new Unset("Sort Keys"),
            new Reference(true, "Order/Réf-1[2]/@id", Optional.empty()),
            new Reference(false, "a b", Optional.empty()));
    Arbitrary<Map<String, String>> properties =
        Arbitraries.maps(
                Arbitraries.of("value", "regex"),
                Arbitraries.strings().withChars("a ,()[]{}\"=\n").ofMaxLength(8))
            .ofMaxSize(2);
    return Arbitraries.recursive(
        () -> leaves,
        inner ->
            Arbitraries.oneOf(
                Combinators.combine(properties, inner.list().ofMaxSize(3))
                    .as((settings, arguments) -> new Call("Concat", settings, arguments)),
                inner.map(loop -> new Reference(true, "a/b", Optional.of(loop)))),
        0,
        3);
  }

  private static String print(Expression expression) {
    if (expression instanceof Reference reference) {
      return (reference.input() ? "in$/" : "out$/")
          + reference.path()
          + reference.loop().map(loop -> "(" + print(loop) + ")").orElse("");
    } else if (expression instanceof Call call) {
      String properties =
          call.properties().entrySet().stream()
              .map(each -> each.getKey() + "=\"" + each.getValue().replace("\"", "\\\"") + "\"")
              .collect(Collectors.joining(",", "[", "],"));
      List<String> arguments = call.arguments().stream().map(ExpressionParserTest::print).toList();
      return call.function()
          + "("
          + (call.properties().isEmpty() ? "" : properties)
          + String.join(",", arguments)
          + ")";
    }
    return "{" + ((Unset) expression).name() + "}";
  }
}
