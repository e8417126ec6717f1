package dev.etl2hop.talend.java.lowering;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import com.github.javaparser.ast.stmt.ForEachStmt;
import dev.etl2hop.hop.java.Rewrites;
import dev.etl2hop.talend.java.lowering.JavaType.Primitive;

/** Gives local variables the types and first values that Janino needs. */
record Variables(Typing typing, Rewrites rewrites) implements Rule {
  @Override
  public void visit(Node node) {
    if (node instanceof VariableDeclarator variable
        && Scopes.parent(variable) instanceof VariableDeclarationExpr declaration) {
      if (variable.getType().isVarType()) {
        rewrites.replace(
            variable.getType(),
            () -> typing.name(typing.expressions.ofVariable(variable), variable));
      }
      if (Scopes.parent(declaration) instanceof ForEachStmt loop) {
        widen(loop, variable);
      } else if (variable.getInitializer().isEmpty()) {
        // For a variable that gets its value later, Janino often writes code that the JVM rejects.
        rewrites.wrap(
            variable, text -> text + " = " + zero(typing.expressions.ofVariable(variable)));
      }
    }
  }

  /** Janino casts each element to the variable's own box, so a long fails on a list of Integer. */
  private void widen(ForEachStmt loop, VariableDeclarator variable) {
    JavaType element = typing.hierarchy.element(typing.expressions.of(loop.getIterable()));
    if (typing.expressions.ofVariable(variable) instanceof Primitive type
        && element instanceof JavaType.Declared
        && !element.is(type.box())) {
      String name = variable.getNameAsString();
      rewrites.replace(loop.getVariable(), () -> typing.name(element, loop) + " " + name + "$");
      rewrites.prepend(
          loop.getBody(), "final %s %s = %2$s$;".formatted(typing.name(type, loop), name));
    }
  }

  /** Whether the node may skip some of its operands. */
  static boolean branches(Node node) {
    return node instanceof ConditionalExpr
        || (node instanceof BinaryExpr binary
            && (binary.getOperator() == BinaryExpr.Operator.AND
                || binary.getOperator() == BinaryExpr.Operator.OR));
  }

  static String zero(JavaType type) {
    if (type == Primitive.BOOLEAN) {
      return "false";
    }
    return type instanceof Primitive ? "0" : "null";
  }
}
