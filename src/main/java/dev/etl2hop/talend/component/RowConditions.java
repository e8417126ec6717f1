package dev.etl2hop.talend.component;

import static dev.etl2hop.hop.model.Tag.tag;

import dev.etl2hop.hop.model.Tag;
import java.util.List;

/** The conditions of Hop's Filter Rows. */
public final class RowConditions {
  private RowConditions() {}

  /** Holds when any of the fields is null, or else when none is. */
  public static Tag nullTest(List<String> fields, boolean anyNull) {
    List<Tag> tests =
        fields.stream()
            .map(field -> notNull(field.equals(fields.getFirst()) ? "-" : "AND", field))
            .toList();
    return tag(
        "condition", tag("negated", anyNull), tag("operator", "-"), tag("conditions", tests));
  }

  /** The joiner links a condition to the one before it: AND, OR, or a dash for the first. */
  public static Tag notNull(String joiner, String field) {
    return tag(
        "condition",
        tag("negated", false),
        tag("operator", joiner),
        tag("leftvalue", field),
        tag("function", "IS NOT NULL"));
  }

  public static Tag group(String joiner, List<Tag> conditions) {
    return tag(
        "condition", tag("negated", false), tag("operator", joiner), tag("conditions", conditions));
  }
}
