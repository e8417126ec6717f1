package dev.etl2hop.talend.java.lowering;

import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.resolution.TypeSolver;
import dev.etl2hop.talend.java.lowering.JavaType.Declared;
import java.util.Locale;
import java.util.stream.Stream;

/** All that is known about the types of one class's code. */
final class Typing {
  private static final String RUNTIME = "dev.etl2hop.runtime.";

  final ClassLoader types;
  final Symbols symbols;
  final Hierarchy hierarchy;
  final Members members;
  final Overloads overloads;
  final Scopes scopes;
  final ExpressionTypes expressions = new ExpressionTypes(this);
  final Calls calls = new Calls(this);
  final Functions functions = new Functions(this);

  Typing(CompilationUnit unit, TypeSolver solver, ClassLoader types) {
    this.types = types;
    symbols = new Symbols(unit, solver);
    hierarchy = new Hierarchy(symbols);
    members = new Members(symbols, hierarchy);
    overloads = new Overloads(symbols, hierarchy, members);
    scopes = new Scopes(unit, symbols, members);
  }

  /** Goes from the outside in, so that each lambda is typed before the code in it. */
  void attribute(CompilationUnit unit) {
    unit.walk(
        Expression.class,
        expression -> {
          if (!expression.isNameExpr()
              && !expression.isFieldAccessExpr()
              && !expression.isLiteralExpr()) {
            expressions.of(expression);
          }
        });
  }

  Inference inference(Signature method) {
    return new Inference(symbols, hierarchy, method.variables());
  }

  /** The erasure as source text for a place; Object where the type is not known. */
  String name(JavaType type, Node place) {
    JavaType erased = type.erased();
    if (erased instanceof JavaType.Array array) {
      return name(array.element(), place) + "[]";
    } else if (erased instanceof JavaType.Primitive || erased == JavaType.Special.VOID) {
      return erased.toString().toLowerCase(Locale.ROOT);
    } else if (erased instanceof Declared declared) {
      String simple = declared.declaration().getName();
      // In Hop the runtime's classes have no package.
      if (declared.name().startsWith(RUNTIME)) {
        return declared.declaration().getClassName();
      }
      return Stream.of(simple, declared.declaration().getClassName())
          .filter(name ->
              symbols.named(name, place).filter(found -> found.is(declared.name())).isPresent())
          .findFirst()
          .orElse(declared.name());
    }
    return "Object";
  }
}
