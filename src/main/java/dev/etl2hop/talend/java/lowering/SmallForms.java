package dev.etl2hop.talend.java.lowering;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.github.javaparser.ast.expr.TextBlockLiteralExpr;
import com.github.javaparser.ast.stmt.AssertStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.SwitchEntry;
import dev.etl2hop.hop.java.Rewrites;
import java.util.stream.Stream;

/** Text blocks, constant texts, assertions, the messages of exceptions and the copy of an array. */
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
    } else if (node instanceof BinaryExpr sum && isUnfoldedConstant(sum)) {
      // Java makes one object of all equal constants, which == shows.
      rewrites.wrap(sum, "(%s).intern()"::formatted);
    } else if (node instanceof MethodCallExpr call && asksForMessage(call)) {
      rewrites.replace(
          call, () -> "FaultText.messageOf(" + rewrites.text(call.getScope().orElseThrow()) + ")");
    } else if (node instanceof MethodCallExpr call && call.getNameAsString().equals("clone")) {
      call.getScope()
          .map(typing.expressions::of)
          .filter(JavaType.Array.class::isInstance)
          .ifPresent(array -> {
            if (!(Scopes.parent(call) instanceof ExpressionStmt)) {
              rewrites.wrap(call, text -> "((" + typing.name(array, call) + ") " + text + ")");
            }
          });
    }
  }

  /** Janino joins literals and static constants itself, and needs those as they are in a case. */
  private boolean isUnfoldedConstant(BinaryExpr sum) {
    Constants constants = new Constants(typing);
    return typing.expressions.of(sum).is("java.lang.String")
        && !(Scopes.parent(sum) instanceof BinaryExpr outer
            && outer.getOperator() == BinaryExpr.Operator.PLUS)
        && !(Scopes.parent(sum) instanceof SwitchEntry)
        && !(Scopes.parent(Scopes.parent(sum)) instanceof FieldDeclaration field
            && field.isStatic())
        && sum.findFirst(NameExpr.class).isPresent()
        && constants.isConstant(sum);
  }

  private boolean asksForMessage(MethodCallExpr call) {
    return call.getNameAsString().equals("getMessage")
        && call.getArguments().isEmpty()
        && call.getScope().filter(scope -> !scope.isSuperExpr()).isPresent()
        && Stream.of("Throwable", "Exception", "RuntimeException", "NullPointerException")
            .anyMatch(name -> typing.expressions.ofReceiver(call).is("java.lang." + name));
  }
}
