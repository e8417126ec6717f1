package dev.etl2hop.talend.java.lowering;

import dev.etl2hop.talend.java.lowering.JavaType.Primitive;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Picks the method that a call means. */
final class Overloads {
  /** What is known of an argument before the method is. */
  interface Argument {
    boolean fits(JavaType parameter, boolean boxing);
  }

  /** A method, and whether the last arguments are gathered into its array. */
  record Choice(Signature method, boolean spread) {
    JavaType parameter(int index) {
      return method.parameter(index, spread);
    }
  }

  private final Symbols symbols;
  private final Hierarchy hierarchy;
  private final Members members;

  Overloads(Symbols symbols, Hierarchy hierarchy, Members members) {
    this.symbols = symbols;
    this.hierarchy = hierarchy;
    this.members = members;
  }

  Argument ofType(JavaType type) {
    return (parameter, boxing) ->
        hierarchy.fits(type, parameter)
            || (boxing
                && type instanceof Primitive
                && hierarchy.fits(symbols.boxed(type), parameter))
            || (boxing
                && type.unboxed()
                    .filter(primitive -> hierarchy.fits(primitive, parameter))
                    .isPresent());
  }

  Optional<Choice> choose(List<Signature> candidates, List<Argument> arguments) {
    return choose(candidates, arguments, false, false)
        .or(() -> choose(candidates, arguments, true, false))
        .or(() -> choose(candidates, arguments, true, true));
  }

  private Optional<Choice> choose(
      List<Signature> candidates, List<Argument> arguments, boolean boxing, boolean spread) {
    int count = arguments.size();
    return candidates.stream()
        .filter(method ->
            spread ? method.variadic() && count >= method.arity() - 1 : count == method.arity())
        .map(method -> new Choice(method, spread))
        .filter(choice ->
            IntStream.range(0, count)
                .allMatch(i -> arguments.get(i).fits(choice.parameter(i), boxing)))
        .reduce((best, next) ->
            isAsSpecific(next, best) && (!isAsSpecific(best, next) || narrowsResult(next, best))
                ? next
                : best);
  }

  private boolean isAsSpecific(Choice one, Choice other) {
    return IntStream.range(0, Math.max(one.method().arity(), other.method().arity()))
        .allMatch(i ->
            hierarchy.fits(one.parameter(i), other.parameter(i))
                || (givesValue(one.parameter(i)) && givesNothing(other.parameter(i))));
  }

  private boolean narrowsResult(Choice one, Choice other) {
    return !hierarchy.fits(other.method().shape().result(), one.method().shape().result());
  }

  private boolean givesValue(JavaType function) {
    return members.functionalMethod(function).isPresent() && !givesNothing(function);
  }

  private boolean givesNothing(JavaType function) {
    return members
        .functionalMethod(function)
        .filter(method -> method.shape().result() == JavaType.Special.VOID)
        .isPresent();
  }
}
