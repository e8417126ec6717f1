package dev.etl2hop.talend.java.lowering;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.MethodDeclaration;
import dev.etl2hop.hop.java.Rewrites;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Adds the methods by which an override of a generic method is reached. Janino makes none. */
record Bridges(Typing typing, Rewrites rewrites) implements Rule {
  @Override
  public void visit(Node node) {
    if (node instanceof MethodDeclaration method
        && !method.isStatic()
        && method.getBody().isPresent()
        && method.getParameters().isNonEmpty()) {
      Signature own = typing.members.signature(method.resolve(), UnaryOperator.identity());
      JavaType owner = typing.scopes.typeOf(Scopes.classesAround(method).get(0));
      Set<List<JavaType>> present = new HashSet<>(Set.of(own.compiled().parameters()));
      for (Signature inherited : typing.members.methods(owner, own.name())) {
        if (inherited.hasParametersOf(own) && present.add(inherited.compiled().parameters())) {
          method
              .getAnnotationByClass(Override.class)
              .ifPresent(annotation -> rewrites.replace(annotation, () -> ""));
          rewrites.wrap(method, text -> text + bridge(inherited, own, method));
        }
      }
    }
  }

  private String bridge(Signature inherited, Signature own, Node place) {
    List<String> parameters = new ArrayList<>();
    List<String> arguments = new ArrayList<>();
    for (int i = 0; i < own.arity(); i++) {
      parameters.add(typing.name(inherited.compiled().parameters().get(i), place) + " $" + (i + 1));
      arguments.add("(" + typing.name(own.compiled().parameters().get(i), place) + ") $" + (i + 1));
    }
    JavaType result = inherited.compiled().result();
    return " public %s %s(%s)%s { %s%2$s(%s); }"
        .formatted(
            typing.name(result, place),
            own.name(),
            String.join(", ", parameters),
            Lambdas.throwsClause(typing, own, place),
            result == JavaType.Special.VOID ? "" : "return ",
            String.join(", ", arguments));
  }
}
