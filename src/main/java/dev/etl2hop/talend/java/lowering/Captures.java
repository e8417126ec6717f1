package dev.etl2hop.talend.java.lowering;

import static java.util.stream.Collectors.joining;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.CallableDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import com.github.javaparser.ast.stmt.CatchClause;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import dev.etl2hop.hop.java.Rewrites;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/**
 * Marks as final the variables that inner classes and lambdas use. Janino asks for the word, and
 * does not mind a later assignment.
 */
record Captures(Typing typing, Rewrites rewrites) implements Rule {
  @Override
  public void visit(Node node) {
    if (node instanceof VariableDeclarationExpr declaration
        && !declaration.isFinal()
        && declaration.getVariables().stream().anyMatch(typing.scopes::isCaptured)) {
      if (declaration.getVariables().size() > 1
          && Scopes.parent(declaration) instanceof ExpressionStmt) {
        rewrites.replace(
            declaration,
            () -> declaration.getVariables().stream().map(this::alone).collect(joining("; ")));
      } else {
        rewrites.wrap(declaration, text -> "final " + text);
      }
    } else if (node instanceof Parameter parameter
        && Scopes.parent(parameter) instanceof CallableDeclaration<?>
        && !parameter.isFinal()
        && typing.scopes.isCaptured(parameter)) {
      rewrites.wrap(parameter, text -> "final " + text);
    } else if (node instanceof CatchClause clause) {
      copyInto(clause);
    }
  }

  private String alone(VariableDeclarator variable) {
    JavaType type = typing.expressions.ofVariable(variable);
    return "%s%s %s = %s"
        .formatted(
            typing.scopes.isCaptured(variable) ? "final " : "",
            typing.name(type, variable),
            variable.getName(),
            variable.getInitializer().map(rewrites::text).orElse(Variables.zero(type)));
  }

  /** A class in a catch block sees only the variables declared in that block. */
  private void copyInto(CatchClause clause) {
    Set<String> copied = new HashSet<>();
    for (NameExpr use : clause.findAll(NameExpr.class)) {
      Optional<CatchClause> barrier =
          typing
              .scopes
              .local(use)
              .filter(declaration -> !Scopes.contains(clause.getBody(), declaration))
              .flatMap(declaration -> Scopes.capturer(use, declaration))
              .flatMap(inner -> Scopes.nearest(CatchClause.class, inner));
      if (barrier.flatMap(Node::getRange).equals(clause.getRange())) {
        String copy =
            use.getName()
                + "$"
                + Scopes.outwards(clause).filter(CatchClause.class::isInstance).count();
        rewrites.replace(use, () -> copy);
        if (copied.add(copy)) {
          rewrites.prepend(
              clause.getBody(),
              "final %s %s = %s;"
                  .formatted(typing.name(typing.expressions.of(use), clause), copy, use.getName()));
        }
      }
    }
  }
}
