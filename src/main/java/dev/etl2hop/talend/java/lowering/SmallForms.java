package dev.etl2hop.talend.java.lowering;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.github.javaparser.ast.expr.TextBlockLiteralExpr;
import com.github.javaparser.ast.stmt.AssertStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import dev.etl2hop.hop.java.Rewrites;

/** Text blocks, assertions and the copy of an array. */
record SmallForms(Typing typing, Rewrites rewrites) implements Rule {
  @Override
  public void visit(Node node) {
    if (node instanceof TextBlockLiteralExpr block) {
      rewrites.replace(
          block,
          () -> "\"" + new StringLiteralExpr().setString(block.asString()).getValue() + "\"");
    } else if (node instanceof AssertStmt assertion) {
      // Jobs run with assertions off, and Janino's are always on.
      rewrites.wrap(assertion, text -> "{ if (false) " + text + " }");
    } else if (node instanceof MethodCallExpr call && call.getNameAsString().equals("clone")) {
      call.getScope()
          .map(typing.expressions::of)
          .filter(JavaType.Array.class::isInstance)
          .ifPresent(
              array -> {
                if (!(Scopes.parent(call) instanceof ExpressionStmt)) {
                  rewrites.wrap(call, text -> "((" + typing.name(array, call) + ") " + text + ")");
                }
              });
    }
  }
}
