package dev.etl2hop.talend.java.lowering;

import com.github.javaparser.resolution.declarations.ResolvedReferenceTypeDeclaration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** A Java type, as exact as a cast needs it: {@code ? extends T} is T, and {@code ?} is Object. */
sealed interface JavaType {
  enum Special implements JavaType {
    VOID,
    NULL,
    /** What could not be worked out. Code of this type is left as it is. */
    UNKNOWN
  }

  /** In the order of numeric promotion. */
  enum Primitive implements JavaType {
    BOOLEAN("Boolean"),
    BYTE("Byte"),
    SHORT("Short"),
    CHAR("Character"),
    INT("Integer"),
    LONG("Long"),
    FLOAT("Float"),
    DOUBLE("Double");

    private final String box;

    Primitive(String box) {
      this.box = box;
    }

    String box() {
      return "java.lang." + box;
    }

    boolean widensTo(Primitive other) {
      return this == other || (this != BOOLEAN && other != CHAR && compareTo(other) < 0);
    }

    /** The type of arithmetic on both. */
    Primitive promotedWith(Primitive other) {
      return Collections.max(List.of(INT, this, other));
    }
  }

  /** A class or interface; a raw one has no arguments. */
  record Declared(
      String name, ResolvedReferenceTypeDeclaration declaration, List<JavaType> arguments)
      implements JavaType {
    Declared with(List<JavaType> others) {
      return new Declared(name, declaration, others);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Declared that
          && name.equals(that.name)
          && arguments.equals(that.arguments);
    }

    @Override
    public int hashCode() {
      return name.hashCode();
    }
  }

  record Array(JavaType element) implements JavaType {}

  record Variable(String id, JavaType bound) implements JavaType {}

  /** {@code ? super bound}. */
  record Above(JavaType bound) implements JavaType {}

  default boolean is(String qualifiedName) {
    return this instanceof Declared declared && declared.name().equals(qualifiedName);
  }

  default JavaType erased() {
    return switch (this) {
      case Declared declared -> declared.with(List.of());
      case Array array -> new Array(array.element().erased());
      case Variable variable -> variable.bound();
      default -> this instanceof Above ? Special.UNKNOWN : this;
    };
  }

  /** The bound in place of a {@code ? super} wildcard. */
  default JavaType grounded() {
    return this instanceof Above above ? above.bound().grounded() : this;
  }

  default boolean isKnown() {
    return this instanceof Array array ? array.element().isKnown() : erased() != Special.UNKNOWN;
  }

  default Optional<Primitive> unboxed() {
    return Stream.of(Primitive.values())
        .filter(primitive -> primitive == this || is(primitive.box()))
        .findFirst();
  }

  default JavaType substitute(Function<Variable, JavaType> values) {
    return switch (this) {
      case Declared declared ->
          declared.with(
              declared.arguments().stream().map(argument -> argument.substitute(values)).toList());
      case Array array -> new Array(array.element().substitute(values));
      case Above above -> new Above(above.bound().substitute(values));
      case Variable variable -> values.apply(variable);
      default -> this;
    };
  }
}
