package dev.etl2hop.talend.java;

import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.report.CannotConvert;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;

class JavaExpressionTest {
  @Property(seed = "1", tries = 500)
  void aLiteralGivesItsTextBack(
      @ForAll
          @StringLength(max = 12)
          @Chars({'a', 'u', '0', '"', '\\', '\n', '\r', '\t', '\0', '$', '{', '/', '*', 'é', '€'})
          String text) {
    assertThat(JavaExpression.of(Code.literal(text)).string()).contains(text);
  }

  @Property(seed = "2", tries = 200)
  void aWholeNumberIsKnownWithItsSign(@ForAll int number) {
    assertThat(JavaExpression.of(" " + number + " ").wholeNumber()).contains((long) number);
  }

  @Property(seed = "3", tries = 1000)
  void anyTextIsAnExpressionOrAFinding(
      @ForAll
          @StringLength(min = 1, max = 10)
          @Chars({'a', '1', '"', '\'', '\\', '(', ')', '+', '.', ';', '/', '*', '\n', '{'})
          String text) {
    try {
      JavaExpression expression = JavaExpression.of(text);
      assertThat(JavaExpression.of(expression.java()).tree()).isEqualTo(expression.tree());
    } catch (CannotConvert refusal) {
      assertThat(refusal.finding().code()).isEqualTo(JavaExpression.NOT_JAVA.code());
    }
  }
}
