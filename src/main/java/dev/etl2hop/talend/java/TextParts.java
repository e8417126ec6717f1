package dev.etl2hop.talend.java;

import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import dev.etl2hop.talend.model.ContextVariable;
import dev.etl2hop.talend.model.TalendType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Cuts an expression into the parts that it joins into a text, so that Hop can join them. */
public final class TextParts {
  /** A piece of the text. */
  public sealed interface Part {}

  /** Text that is known at conversion. */
  public record Literal(String text) implements Part {}

  /** A context variable whose Hop variable reads as Java would print it. */
  public record Context(ContextVariable variable) implements Part {}

  /** Anything else: Java has to evaluate it. */
  public record Computed(String java) implements Part {}

  private final List<ContextVariable> context;

  private TextParts(List<ContextVariable> context) {
    this.context = context;
  }

  public static List<Part> of(JavaExpression expression, List<ContextVariable> context) {
    Optional<String> constant =
        expression.wholeNumber().map(String::valueOf).or(expression::string);
    return constant.isPresent()
        ? List.of(new Literal(constant.get()))
        : new TextParts(context).parts(expression.tree());
  }

  private List<Part> parts(Expression tree) {
    List<Part> parts = new ArrayList<>();
    Expression left = JavaExpression.bare(tree);
    while (left instanceof BinaryExpr sum && isString(sum)) {
      parts.addAll(0, parts(sum.getRight()));
      left = JavaExpression.bare(sum.getLeft());
    }
    parts.add(0, single(left));
    return parts;
  }

  private Part single(Expression tree) {
    Optional<String> literal = JavaExpression.stringOf(tree);
    if (literal.isPresent() || tree.isBooleanLiteralExpr()) {
      return new Literal(literal.orElseGet(tree::toString));
    }
    return variable(tree)
        .filter(found -> found.type() == TalendType.STRING || found.type().isWholeNumber())
        .<Part>map(Context::new)
        .orElseGet(() -> new Computed(tree.toString()));
  }

  private Optional<ContextVariable> variable(Expression tree) {
    return tree instanceof FieldAccessExpr access && access.getScope().toString().equals("context")
        ? context.stream().filter(each -> each.name().equals(access.getNameAsString())).findFirst()
        : Optional.empty();
  }

  /** In 1 + 2 + "a" only the second plus joins text, so a sum is cut only when it surely does. */
  private boolean isString(Expression tree) {
    Expression left = JavaExpression.bare(tree);
    while (left instanceof BinaryExpr sum && sum.getOperator() == BinaryExpr.Operator.PLUS) {
      if (isString(sum.getRight())) {
        return true;
      }
      left = JavaExpression.bare(sum.getLeft());
    }
    return left.isStringLiteralExpr()
        || (left instanceof CastExpr cast && cast.getTypeAsString().equals("String"))
        || variable(left).filter(found -> found.type() == TalendType.STRING).isPresent();
  }
}
