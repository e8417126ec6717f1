package dev.etl2hop.powercenter.expression;

import java.util.Optional;

/** What the names in an expression mean where it stands. */
public interface Scope {
  /** A port, or a variable with its dollar signs. */
  Optional<Typed> named(String name);

  /** A function that only this place offers, such as an aggregate or a lookup. */
  default Optional<Typed> called(Syntax.Call call, Translator translator) {
    return Optional.empty();
  }
}
