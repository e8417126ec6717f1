package dev.etl2hop.talend.java.lowering;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import dev.etl2hop.hop.java.Rewrites;
import java.util.Set;
import java.util.stream.Stream;

/** Has a float become text by the runtime, since Hop's Java prints large ones with fewer digits. */
record FloatTexts(Typing typing, Rewrites rewrites) implements Rule {
  private static final Set<String> PRINTERS =
      Set.of("valueOf", "toString", "append", "print", "println");

  @Override
  public void visit(Node node) {
    if (node instanceof BinaryExpr sum && isText(sum)) {
      print(sum.getLeft());
      print(sum.getRight());
    } else if (node instanceof AssignExpr assignment && isText(assignment)) {
      print(assignment.getValue());
    } else if (node instanceof MethodCallExpr call
        && PRINTERS.contains(call.getNameAsString())
        && call.getScope().isPresent()) {
      Expression scope = call.getScope().get();
      JavaType owner = typing.expressions.ofQualifier(scope);
      if (owner.is("java.lang.Float") && call.getNameAsString().equals("toString")) {
        Expression value = call.getArguments().getFirst().orElse(scope);
        rewrites.replace(call, () -> "NumberText.of((float) (" + rewrites.text(value) + "))");
      } else if (call.getArguments().size() == 1
          && Stream.of(
                  "java.lang.String",
                  "java.lang.StringBuilder",
                  "java.lang.StringBuffer",
                  "java.io.PrintStream")
              .anyMatch(owner::is)) {
        print(call.getArgument(0));
      }
    }
  }

  private boolean isText(Expression expression) {
    return typing.expressions.of(expression).is("java.lang.String");
  }

  private void print(Expression value) {
    if (typing
        .expressions
        .of(value)
        .unboxed()
        .filter(JavaType.Primitive.FLOAT::equals)
        .isPresent()) {
      rewrites.wrap(value, text -> "NumberText.of(" + text + ")");
    }
  }
}
