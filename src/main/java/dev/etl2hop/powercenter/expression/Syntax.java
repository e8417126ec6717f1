package dev.etl2hop.powercenter.expression;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** An expression of PowerCenter's transformation language, as it was written. */
public sealed interface Syntax {
  /** A string literal. */
  record Text(String value) implements Syntax {}

  /** A numeric literal. */
  record Numeral(BigDecimal value) implements Syntax {}

  /** A port, a constant such as TRUE, a variable with its dollar signs, or the star of COUNT. */
  record Name(String name) implements Syntax {}

  /** A function by its name in upper case, or a reference such as :LKP.name. */
  record Call(String function, List<Syntax> arguments) implements Syntax {}

  /** NOT or a minus sign. */
  record Unary(String operator, Syntax operand) implements Syntax {}

  /** All three ways to write "not equal" arrive as {@code <>}. */
  record Binary(String operator, Syntax left, Syntax right) implements Syntax {}

  /** The operands that this operator joins at the top, or this expression alone. */
  default List<Syntax> split(String operator) {
    List<Syntax> operands = new ArrayList<>();
    Syntax rest = this;
    while (rest instanceof Binary binary && binary.operator().equals(operator)) {
      operands.addAll(0, binary.right().split(operator));
      rest = binary.left();
    }
    operands.add(0, rest);
    return operands;
  }
}
