package dev.etl2hop.talend.component;

import static dev.etl2hop.hop.model.Tag.tag;

import dev.etl2hop.hop.model.FieldType;
import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.TalendType;
import java.util.Optional;

/** How Hop's own transforms can print a column as Talend does. */
public final class NativeFormats {
  private NativeFormats() {}

  public static boolean canPrint(Column column) {
    return column.type().printsAlikeInHop() || mask(column).isPresent();
  }

  /** An entry for the Meta-data tab of Select Values, which gives a field a type and its mask. */
  public static Tag change(Schema schema, Column column, FieldType type) {
    return tag(
        "meta",
        tag("name", schema.fieldName(column)),
        tag("type", type.code()),
        // Hop prints a Boolean as Y or N unless its field has room for the word.
        tag("length", column.type() == TalendType.BOOLEAN ? 5 : -2),
        tag("precision", -2),
        tag("conversion_mask", mask(column).orElse("")));
  }

  /** A date's pattern, if it has neither names, which depend on the Java version, nor a zone. */
  private static Optional<String> mask(Column column) {
    return Optional.of(column)
        .filter(date -> date.type() == TalendType.DATE)
        .flatMap(date -> JavaExpression.of(ColumnJava.pattern(date)).string())
        .filter(
            pattern -> pattern.matches("([yMdHhmsS :./-]|'[^'$%]+')+") && !pattern.contains("MMM"));
  }
}
