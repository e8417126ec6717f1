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
          .filter(text -> text.matches("[^\\p{Cntrl}$%#?]+") && text.equals(text.strip()));
    }
    return expression
        .wholeNumber()
        .filter(
            number ->
                column.type() == TalendType.LONG
                    || (column.type() == TalendType.INTEGER && number == number.intValue()))
        .map(String::valueOf);
  }
}
