package dev.etl2hop.talend.java.lowering;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.InstanceOfExpr;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.TypePatternExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithCondition;
import com.github.javaparser.ast.nodeTypes.NodeWithStatements;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ForStmt;
import com.github.javaparser.ast.stmt.IfStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.WhileStmt;
import com.github.javaparser.symbolsolver.javaparsermodel.NormalCompletionVisitor;
import dev.etl2hop.hop.java.Rewrites;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Turns the variable of an {@code instanceof} pattern into a local one that the test assigns. It is
 * declared before its statement, under a name that nothing else there has.
 */
record Patterns(Rewrites rewrites) implements Rule {
  @Override
  public void visit(Node node) {
    if (node instanceof TypePatternExpr pattern
        && Scopes.parent(pattern) instanceof InstanceOfExpr test) {
      declare(pattern, test);
    } else if (node instanceof NameExpr use) {
      Scopes.outwards(use)
          .flatMap(Patterns::visibleAt)
          .filter(pattern -> pattern.getName().equals(use.getName()))
          .findFirst()
          .ifPresent(pattern -> rewrites.replace(use, () -> nameOf(pattern)));
    }
  }

  private void declare(TypePatternExpr pattern, InstanceOfExpr test) {
    String name = nameOf(pattern);
    String type = pattern.getType().asString();
    String declarations = "Object %s$ = null; %s %1$s = null;".formatted(name, type);
    Node holder =
        Scopes.outwards(test)
            .filter(outer ->
                outer.getParentNode().filter(BlockStmt.class::isInstance).isPresent()
                    || outer instanceof LambdaExpr
                    || outer instanceof BodyDeclaration<?>)
            .findFirst()
            .orElseThrow();
    if (holder instanceof Statement) {
      rewrites.wrap(holder, text -> declarations + " " + text);
    } else if (holder instanceof LambdaExpr lambda) {
      Expression body = lambda.getExpressionBody().orElseThrow();
      boolean first =
          body.findFirst(TypePatternExpr.class).orElseThrow().getRange().equals(pattern.getRange());
      if (first) {
        rewrites.wrap(lambda.getBody(), text -> "{ return " + text + "; }");
      }
      rewrites.prepend(lambda.getBody(), declarations);
    }
    rewrites.replace(
        test,
        () ->
            "((%s$ = %s) instanceof %s && (%1$s = (%s) %1$s$) != null)"
                .formatted(
                    name, rewrites.text(test.getExpression()), type.replaceAll("<.*>", ""), type));
  }

  private static String nameOf(TypePatternExpr pattern) {
    return "%s$%d$%d"
        .formatted(
            pattern.getName(),
            pattern.getBegin().orElseThrow().line,
            pattern.getBegin().orElseThrow().column);
  }

  /** The patterns that the node's parent brings into scope for it. */
  private static Stream<TypePatternExpr> visibleAt(Node node) {
    return node.getParentNode().stream().flatMap(parent -> visibleAt(node, parent));
  }

  private static Stream<TypePatternExpr> visibleAt(Node node, Node parent) {
    return switch (parent) {
      case BinaryExpr binary when Variables.branches(binary) ->
          Scopes.contains(binary.getRight(), node)
              ? matched(binary.getLeft(), binary.getOperator() == BinaryExpr.Operator.AND)
              : Stream.empty();
      case ConditionalExpr choice -> inBranch(choice.getCondition(), choice.getThenExpr(), node);
      case IfStmt choice -> inBranch(choice.getCondition(), choice.getThenStmt(), node);
      case WhileStmt _, ForStmt _ ->
          conditionOf(parent).filter(test -> precedes(test, node)).stream()
              .flatMap(test -> matched(test, true));
      case NodeWithStatements<?> block ->
          block.getStatements().stream()
              .filter(earlier -> precedes(earlier, node))
              .flatMap(Patterns::matchedAfter);
      default -> Stream.empty();
    };
  }

  private static Stream<TypePatternExpr> inBranch(Expression condition, Node first, Node node) {
    return precedes(condition, node)
        ? matched(condition, Scopes.contains(first, node))
        : Stream.empty();
  }

  private static Stream<TypePatternExpr> matchedAfter(Statement statement) {
    if (statement instanceof IfStmt choice) {
      boolean first = goesOn(choice.getThenStmt());
      return first == choice.getElseStmt().map(Patterns::goesOn).orElse(true)
          ? Stream.empty()
          : matched(choice.getCondition(), first);
    }
    return conditionOf(statement).stream().flatMap(test -> matched(test, false));
  }

  private static Optional<Expression> conditionOf(Node loop) {
    if (loop instanceof ForStmt counted) {
      return counted.getCompare();
    }
    return loop instanceof NodeWithCondition<?> other
        ? Optional.of(other.getCondition())
        : Optional.empty();
  }

  /** The patterns that have matched when the condition has this outcome. */
  private static Stream<TypePatternExpr> matched(Expression condition, boolean outcome) {
    Expression test = Calls.unwrapped(condition);
    if (test instanceof UnaryExpr not
        && not.getOperator() == UnaryExpr.Operator.LOGICAL_COMPLEMENT) {
      return matched(not.getExpression(), !outcome);
    } else if (test instanceof BinaryExpr both
        && both.getOperator() == (outcome ? BinaryExpr.Operator.AND : BinaryExpr.Operator.OR)) {
      return Stream.concat(matched(both.getLeft(), outcome), matched(both.getRight(), outcome));
    }
    return outcome && test instanceof InstanceOfExpr kind
        ? kind.getPattern().flatMap(Expression::toTypePatternExpr).stream()
        : Stream.empty();
  }

  private static boolean goesOn(Statement statement) {
    return statement.accept(new NormalCompletionVisitor(), null);
  }

  private static boolean precedes(Node earlier, Node later) {
    return earlier.getEnd().orElseThrow().isBefore(later.getBegin().orElseThrow());
  }
}
