package dev.etl2hop.talend.component.fields;

import static dev.etl2hop.hop.model.Tag.tag;

import dev.etl2hop.hop.model.Tag;
import java.util.Optional;

/** Hop's Null If, which compares a whole value, case and blanks included. */
final class NullIf {
  static final String TYPE = "NullIf";

  private NullIf() {}

  /** It resolves no variables, so the value has to be one that XML keeps as it is. */
  static Optional<Tag> field(String name, String value) {
    return Optional.of(tag("field", tag("name", name), tag("value", value)))
        .filter(_ -> value.codePoints().noneMatch(Character::isISOControl));
  }
}
