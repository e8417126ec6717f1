package dev.etl2hop.talend.java.lowering;

import com.github.javaparser.ast.AccessSpecifier;
import com.github.javaparser.resolution.declarations.HasAccessSpecifier;
import dev.etl2hop.talend.java.lowering.JavaType.Array;
import dev.etl2hop.talend.java.lowering.JavaType.Declared;
import dev.etl2hop.talend.java.lowering.JavaType.Special;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Supertypes, with their type arguments filled in. */
final class Hierarchy {
  private final Symbols symbols;
  private final Map<Declared, List<Declared>> known = new HashMap<>();

  Hierarchy(Symbols symbols) {
    this.symbols = symbols;
  }

  /** The type itself and all that it inherits from, nearest first and Object last. */
  List<Declared> of(JavaType type) {
    if (type instanceof JavaType.Variable variable) {
      return of(variable.bound());
    } else if (type instanceof Declared declared) {
      return known.computeIfAbsent(declared, this::collect);
    }
    return type == Special.UNKNOWN ? List.of() : List.of(symbols.object());
  }

  private List<Declared> collect(Declared type) {
    List<Declared> found = new ArrayList<>(List.of(type));
    for (int i = 0; i < found.size(); i++) {
      Declared child = found.get(i);
      for (JavaType written : symbols.supertypes(child)) {
        if (seenThrough(child).apply(written) instanceof Declared parent
            && !parent.is("java.lang.Object")
            && found.stream().noneMatch(other -> other.is(parent.name()))) {
          found.add(parent);
        }
      }
    }
    if (!type.is("java.lang.Object")) {
      found.add(symbols.object());
    }
    return found;
  }

  /** Turns the declared type of a member into its type on this owner. */
  UnaryOperator<JavaType> seenThrough(Declared owner) {
    List<JavaType> variables = symbols.generic(owner).arguments();
    if (variables.size() != owner.arguments().size()) {
      return JavaType::erased;
    }
    return type ->
        type.substitute(variable ->
            variables.contains(variable)
                ? owner.arguments().get(variables.indexOf(variable))
                : variable);
  }

  Optional<Declared> view(JavaType type, String supertype) {
    return of(type).stream().filter(each -> each.is(supertype)).findFirst();
  }

  /** What a for-each loop takes from a value of this type. */
  JavaType element(JavaType type) {
    if (type instanceof Array array) {
      return array.element();
    }
    return view(type, "java.lang.Iterable")
        .map(iterable ->
            iterable.arguments().isEmpty() ? symbols.object() : iterable.arguments().get(0))
        .orElse(Special.UNKNOWN);
  }

  /** Subtyping of the erasures, where primitives widen. An unknown type fits anything. */
  boolean fits(JavaType type, JavaType target) {
    JavaType from = type instanceof JavaType.Above ? symbols.object() : type.erased();
    JavaType to = target.grounded().erased();
    if (from == Special.UNKNOWN || to == Special.UNKNOWN) {
      return true;
    } else if (from instanceof JavaType.Primitive primitive) {
      return to instanceof JavaType.Primitive wider && primitive.widensTo(wider);
    } else if (from instanceof Array array && to instanceof Array other) {
      return array.element() instanceof JavaType.Primitive
          ? array.equals(other)
          : fits(array.element(), other.element());
    } else if (from == Special.NULL) {
      return !(to instanceof JavaType.Primitive);
    }
    return to instanceof Declared declared && view(from, declared.name()).isPresent();
  }

  /** The nearest type that both have and that code may name. */
  JavaType common(JavaType first, JavaType second) {
    if (first instanceof Special || first.equals(second)) {
      return second == Special.NULL ? first : second;
    } else if (second instanceof Special) {
      return first;
    }
    for (Declared candidate : of(first)) {
      Optional<Declared> other = view(second, candidate.name());
      if (other.isPresent() && isVisible(candidate)) {
        List<JavaType> left = candidate.arguments();
        List<JavaType> right = other.get().arguments();
        boolean sameClass = first.erased().equals(second.erased());
        return candidate.with(
            IntStream.range(0, Math.min(left.size(), right.size()))
                .mapToObj(i ->
                    sameClass || left.get(i).equals(right.get(i))
                        ? common(left.get(i), right.get(i))
                        : symbols.object())
                .toList());
      }
    }
    return symbols.object();
  }

  private static boolean isVisible(Declared type) {
    return type.declaration().toAst().isPresent()
        || !(type.declaration() instanceof HasAccessSpecifier access)
        || access.accessSpecifier() == AccessSpecifier.PUBLIC;
  }
}
