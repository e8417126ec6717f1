package dev.etl2hop.talend.java.lowering;

import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A method or constructor as seen through a receiver, whose type arguments are filled in.
 *
 * @param variables those that a call has to infer
 * @param compiled the erasure of the declaration, which is all that Janino sees
 */
record Signature(
    String name,
    Kind kind,
    List<JavaType.Variable> variables,
    Shape shape,
    Shape compiled,
    boolean variadic,
    List<JavaType> thrown) {
  enum Kind {
    STATIC,
    ABSTRACT,
    CONCRETE
  }

  record Shape(List<JavaType> parameters, JavaType result) {
    Shape map(UnaryOperator<JavaType> change) {
      return new Shape(parameters.stream().map(change).toList(), change.apply(result));
    }
  }

  int arity() {
    return shape.parameters().size();
  }

  /** The type that the argument at this place must have. */
  JavaType parameter(int index, boolean spread) {
    JavaType type = shape.parameters().get(Math.min(index, arity() - 1));
    return spread && index >= arity() - 1 && type instanceof JavaType.Array array
        ? array.element()
        : type;
  }

  boolean hasParametersOf(Signature other) {
    return shape
        .map(JavaType::erased)
        .parameters()
        .equals(other.shape.map(JavaType::erased).parameters());
  }
}
