package dev.etl2hop.talend.component;

import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.TalendType;
import java.util.Optional;

/** The literals that mean the same when they are typed into one of Hop's dialogs. */
public final class NativeLiterals {
  private NativeLiterals() {}

  /** Hop would take "" for null, and may trim a text or resolve variables in it. */
  public static Optional<String> of(Column column, String java) {
    JavaExpression expression = JavaExpression.of(java);
    if (column.type() == TalendType.STRING) {
      return expression
          .string()
          .filter(text ->
              text.matches("(?:[^\\p{Cntrl}$%#?]|\\$(?![{\\[]))++") && text.equals(text.strip()));
    } else if (column.type() == TalendType.BOOLEAN) {
      return Optional.of(expression.java()).filter(text -> text.matches("true|false"));
    }
    return expression.wholeNumber().filter(number -> fits(column, number)).map(String::valueOf);
  }

  private static boolean fits(Column column, long number) {
    return switch (column.type()) {
      case LONG -> true;
      case INTEGER -> number == (int) number;
      case SHORT -> number == (short) number;
      case BYTE -> number == (byte) number;
      default -> false;
    };
  }
}
