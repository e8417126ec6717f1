package dev.etl2hop.talend.datamapper;

import dev.etl2hop.hop.java.Code;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where an expression stands: at which element, and within which loops.
 *
 * @param element the element that the expression belongs to
 * @param loops outermost first, after the input document
 * @param written the output node that the code has at hand
 */
record Scope(Place element, List<Binding> loops, Optional<Binding> written) {
  /**
   * A variable that holds a node.
   *
   * @param owner the output element whose loop this is; empty for an aggregate's
   */
  record Binding(Place place, String variable, Optional<Place> owner) {
    /** The variable that counts the loop's turns. */
    String index() {
      return variable + "Index";
    }

    /** A call of one of the node's methods that take a path. */
    String call(String method, Place target) {
      return "%s.%s(%s)".formatted(variable, method, Code.literal(place.pathTo(target)));
    }
  }

  Scope at(Place other) {
    return new Scope(other, loops, written);
  }

  Scope writing(Place place, String variable) {
    return new Scope(element, loops, Optional.of(new Binding(place, variable, Optional.empty())));
  }

  Scope inside(Binding loop) {
    return new Scope(element, Stream.concat(loops.stream(), Stream.of(loop)).toList(), written);
  }

  Binding innermost() {
    return loops.getLast();
  }

  /** Without the loops that stand within this output element. */
  Scope enclosedBy(Place output) {
    List<Binding> kept = new ArrayList<>(List.of(loops.getFirst()));
    loops.stream()
        .filter(loop -> loop.owner().filter(output.line()::contains).isPresent())
        .forEach(kept::add);
    return new Scope(element, kept, written);
  }

  /** The loop from which the way to an input element is shortest; of two such, the inner one. */
  Binding nearest(Place target) {
    return loops.reversed().stream()
        .min(
            Comparator.comparingInt((Binding loop) -> -loop.place().sharedDepth(target))
                .thenComparingInt(loop -> loop.place().line().size()))
        .orElseThrow();
  }

  /** The declarations of the variables, which a method may take as its parameters. */
  List<String> declarations() {
    return Stream.concat(
            written.stream().map(node -> "MapNode " + node.variable()),
            loops.stream()
                .skip(1)
                .flatMap(loop -> Stream.of("MapNode " + loop.variable(), "int " + loop.index())))
        .toList();
  }

  /** The names in {@link #declarations}. */
  List<String> variables() {
    return declarations().stream().map(Scope::nameIn).toList();
  }

  static String nameIn(String declaration) {
    return declaration.substring(declaration.indexOf(' ') + 1);
  }
}
