package dev.etl2hop.talend.java.lowering;

import static java.util.stream.Collectors.joining;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.SwitchExpr;
import com.github.javaparser.ast.nodeTypes.SwitchNode;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.SwitchEntry;
import com.github.javaparser.ast.stmt.YieldStmt;
import com.github.javaparser.symbolsolver.javaparsermodel.NormalCompletionVisitor;
import dev.etl2hop.hop.java.Rewrites;
import java.util.List;
import java.util.stream.Stream;

/** Turns arrow cases and switch expressions into the old switch statement. */
record Switches(Typing typing, Rewrites rewrites) implements Rule {
  @Override
  public void visit(Node node) {
    if (node instanceof SwitchEntry entry
        && (entry.getType() != SwitchEntry.Type.STATEMENT_GROUP || entry.getLabels().size() > 1)) {
      rewrites.replace(entry, () -> labels(entry) + body(entry));
    } else if (node instanceof YieldStmt yielded) {
      rewrites.replace(yielded, () -> give(around(yielded), yielded.getExpression()));
    } else if (node instanceof SwitchExpr choice) {
      hoist(choice);
    } else if (node instanceof NameExpr label
        && Scopes.parent(label) instanceof SwitchEntry entry
        && isLocalConstant(label, entry)) {
      VariableDeclarator constant = (VariableDeclarator) typing.scopes.local(label).orElseThrow();
      constant
          .getInitializer()
          .ifPresent(value -> rewrites.replace(label, () -> rewrites.text(value)));
    }
  }

  private boolean isLocalConstant(NameExpr label, SwitchEntry entry) {
    JavaType selector = typing.expressions.of(((SwitchNode) Scopes.parent(entry)).getSelector());
    return (selector.unboxed().isPresent() || selector.is("java.lang.String"))
        && typing.scopes.local(label).filter(VariableDeclarator.class::isInstance).isPresent();
  }

  static boolean givesResult(SwitchEntry entry) {
    return entry.getType() == SwitchEntry.Type.EXPRESSION
        && Scopes.parent(entry) instanceof SwitchExpr;
  }

  static List<Expression> results(SwitchExpr choice) {
    return Stream.concat(
            choice.getEntries().stream()
                .filter(Switches::givesResult)
                .map(entry -> entry.getStatement(0).asExpressionStmt().getExpression()),
            choice
                .findAll(YieldStmt.class, inner -> name(around(inner)).equals(name(choice)))
                .stream()
                .map(YieldStmt::getExpression))
        .toList();
  }

  private String labels(SwitchEntry entry) {
    return entry.getLabels().isEmpty()
        ? "default: "
        : entry.getLabels().stream()
            .map(label -> "case " + rewrites.text(label) + ": ")
            .collect(joining());
  }

  private String body(SwitchEntry entry) {
    if (givesResult(entry)) {
      return give(around(entry), entry.getStatement(0).asExpressionStmt().getExpression());
    }
    boolean breaks =
        entry.getType() != SwitchEntry.Type.STATEMENT_GROUP
            && !(Scopes.parent(entry) instanceof SwitchExpr)
            && entry.getStatement(0).accept(new NormalCompletionVisitor(), null);
    return entry.getStatements().stream()
        .map(rewrites::text)
        .collect(joining("\n", "", breaks ? " break;" : ""));
  }

  private String give(SwitchExpr choice, Expression value) {
    return "{ %s = %s; break %1$s; }".formatted(name(choice), rewrites.text(value));
  }

  /** Runs the switch before its statement, unless that would change what happens first. */
  private void hoist(SwitchExpr choice) {
    Statement statement = Scopes.nearest(Statement.class, choice).orElse(null);
    if (statement == null
        || !(statement.isExpressionStmt() || statement.isReturnStmt())
        || Scopes.parent(statement) instanceof LambdaExpr
        || (Scopes.parent(statement) instanceof SwitchEntry entry && givesResult(entry))) {
      return;
    }
    boolean optional =
        Scopes.outwards(choice)
            .takeWhile(Expression.class::isInstance)
            .anyMatch(Variables::branches);
    boolean preceded =
        statement.findAll(Expression.class).stream()
            .filter(other -> other.getEnd().orElseThrow().isBefore(choice.getBegin().orElseThrow()))
            .anyMatch(other -> Calls.isCall(other) || other.isAssignExpr() || other.isUnaryExpr());
    if (!optional && !preceded) {
      JavaType type = typing.expressions.of(choice);
      boolean listed =
          Scopes.parent(statement) instanceof BlockStmt
              || Scopes.parent(statement) instanceof SwitchEntry;
      rewrites.replace(choice, () -> name(choice));
      rewrites.wrap(
          statement,
          text ->
              (listed ? "%s" : "{ %s }")
                  .formatted(
                      "%s %s = %s; %2$s: switch (%s%s %s"
                          .formatted(
                              typing.name(type, choice),
                              name(choice),
                              Variables.zero(type),
                              rewrites.text(choice.getSelector()),
                              rewrites.after(choice, choice.getSelector()),
                              text)));
    }
  }

  private static SwitchExpr around(Node node) {
    return Scopes.nearest(SwitchExpr.class, node).orElseThrow();
  }

  private static String name(SwitchExpr choice) {
    return "choice$"
        + choice.getBegin().orElseThrow().line
        + "$"
        + choice.getBegin().orElseThrow().column;
  }
}
