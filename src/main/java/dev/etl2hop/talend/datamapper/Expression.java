package dev.etl2hop.talend.datamapper;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** An expression of a map. */
sealed interface Expression {
  /** What a message calls it. */
  static String nameOf(Expression expression) {
    return expression instanceof Call call ? call.function() : "a reference";
  }

  /** The members of a list; anything else is its own only member. */
  default Stream<Expression> members() {
    return this instanceof Call call && call.function().isEmpty()
        ? call.arguments().stream()
        : Stream.of(this);
  }

  /**
   * A reference to an element.
   *
   * @param path from the document, such as Order/Line
   * @param loop the loop that it has as the argument of an aggregate function
   */
  record Reference(boolean input, String path, Optional<Expression> loop) implements Expression {}

  /** A function with its properties and arguments. A list in brackets has no function name. */
  record Call(String function, Map<String, String> properties, List<Expression> arguments)
      implements Expression {
    String property(String name) {
      return properties.getOrDefault(name, "");
    }

    /** Empty when the argument is unset. */
    Optional<Expression> argument(int index) {
      return arguments.stream().skip(index).findFirst().filter(each -> !(each instanceof Unset));
    }

    /** The arguments that call one of these functions, also within a list. */
    List<Call> calls(String... functions) {
      return arguments.stream()
          .flatMap(Expression::members)
          .flatMap(each -> each instanceof Call call ? Stream.of(call) : Stream.empty())
          .filter(call -> List.of(functions).contains(call.function))
          .toList();
    }
  }

  /** An argument that the user left empty, such as {Filter}. */
  record Unset(String name) implements Expression {}
}
