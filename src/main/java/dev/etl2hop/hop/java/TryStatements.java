package dev.etl2hop.hop.java;

import static java.util.stream.Collectors.joining;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.CatchClause;
import com.github.javaparser.ast.stmt.ReturnStmt;
import com.github.javaparser.ast.stmt.SynchronizedStmt;
import com.github.javaparser.ast.stmt.TryStmt;
import com.github.javaparser.ast.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Rewrites the try statements that Janino gets wrong. It runs a finally twice after a catch of the
 * same statement, closes no resource on a return, break or continue, and has no multi-catch.
 */
public record TryStatements(Rewrites rewrites) {
  /** Members of a class, with their try statements rewritten. */
  public static String repair(String members) {
    if (Stream.of("finally", "try (", "try(").noneMatch(members::contains)) {
      return members;
    }
    String opening = "class Repaired {";
    String source = opening + members + "\n}";
    var parsed = JavaParsers.anyVersion().parse(source);
    if (!parsed.isSuccessful()) {
      return members;
    }
    Node type = parsed.getResult().orElseThrow().getType(0);
    Rewrites rewrites = new Rewrites(source);
    type.walk(new TryStatements(rewrites)::visit);
    String text = rewrites.text(type);
    return text.substring(opening.length(), text.length() - "\n}".length());
  }

  /** Gives each type of a multi-catch a clause of its own. */
  public void splitCatch(Node node) {
    if (node instanceof CatchClause clause && clause.getParameter().getType().isUnionType()) {
      rewrites.replace(
          clause,
          () ->
              clause.getParameter().getType().asUnionType().getElements().stream()
                  .map(type ->
                      "catch (%s %s) %s"
                          .formatted(
                              rewrites.text(type),
                              rewrites.text(clause.getParameter().getName()),
                              rewrites.text(clause.getBody())))
                  .collect(joining(" ")));
    }
  }

  private void visit(Node node) {
    splitCatch(node);
    if (node instanceof MethodDeclaration method && returnsPastHandler(method)) {
      returnAtTheEnd(method);
    } else if (node instanceof TryStmt statement) {
      boolean catches = statement.getCatchClauses().isNonEmpty();
      boolean ends = statement.getFinallyBlock().isPresent();
      if (catches && ends) {
        rewrites.wrap(statement.getCatchClauses().getLast().orElseThrow(), text -> text + " }");
        rewrites.wrap(statement, text -> "try { " + text);
      }
      if (statement.getResources().isNonEmpty()) {
        rewrites.replace(
            statement,
            () ->
                (catches || ends ? "try " : "")
                    + guarded(statement, 0)
                    + rewrites.after(statement, statement.getTryBlock()));
      }
    }
  }

  /** The JVM rejects what Janino makes of a value that is returned past a try in a finally. */
  private static boolean returnsPastHandler(MethodDeclaration method) {
    return !method.getType().isVoidType()
        && method.findAll(TryStmt.class).stream()
            .filter(statement -> ownReturns(statement).findAny().isPresent())
            .flatMap(statement -> statement.getFinallyBlock().stream())
            .anyMatch(block ->
                block.findFirst(TryStmt.class).isPresent()
                    || block.findFirst(SynchronizedStmt.class).isPresent());
  }

  private void returnAtTheEnd(MethodDeclaration method) {
    BlockStmt body = method.getBody().orElseThrow();
    ownReturns(body)
        .forEach(statement ->
            rewrites.replace(
                statement,
                () ->
                    "{ result$ = %s; break method$; }"
                        .formatted(rewrites.text(statement.getExpression().orElseThrow()))));
    String type = method.getTypeAsString();
    String zero = method.getType().isPrimitiveType() ? "0" : "null";
    rewrites.wrap(
        body,
        text ->
            "{ %s result$ = %s; method$: if (true) %s return result$; }"
                .formatted(type, type.equals("boolean") ? "false" : zero, text));
  }

  private static Stream<ReturnStmt> ownReturns(Node node) {
    if (node instanceof ReturnStmt statement) {
      return Stream.of(statement);
    }
    return node instanceof Expression || node instanceof BodyDeclaration<?>
        ? Stream.empty()
        : node.getChildNodes().stream().flatMap(TryStatements::ownReturns);
  }

  private String guarded(TryStmt statement, int index) {
    if (index == statement.getResources().size()) {
      return rewrites.text(statement.getTryBlock());
    }
    Expression resource = statement.getResources().get(index);
    Optional<String> declared =
        resource
            .toVariableDeclarationExpr()
            .map(declaration -> declaration.getVariable(0).getNameAsString());
    String name = declared.orElseGet(() -> rewrites.text(resource));
    String id =
        "$"
            + resource.getBegin().orElseThrow().line
            + "_"
            + resource.getBegin().orElseThrow().column;
    String close = "if (open%s) { open%1$s = false; %s.close(); }".formatted(id, name);
    String mayThrow =
        caughtAround(statement)
            .distinct()
            .map(type -> "if (false) throw (" + type + ") null; ")
            .collect(joining());
    return ("{ %2$sboolean open%1$s = %3$s != null; try { %6$stry %4$s catch (Throwable failure%1$s) {"
            + " try { %5$s } catch (Throwable closing%1$s) { failure%1$s.addSuppressed(closing%1$s); }"
            + " throw failure%1$s; } } finally { %5$s } }")
        .formatted(
            id,
            declared.isPresent() ? rewrites.text(resource) + "; " : "",
            name,
            guarded(statement, index + 1),
            close,
            mayThrow);
  }

  /**
   * Janino sees no exception come out of a catch of Throwable, and would find these unreachable.
   */
  private static Stream<String> caughtAround(TryStmt statement) {
    List<Type> types = new ArrayList<>();
    Node inner = statement.getTryBlock();
    for (Node outer = statement;
        !(inner instanceof BodyDeclaration<?>);
        inner = outer, outer = outer.getParentNode().orElseThrow()) {
      if (outer instanceof TryStmt around
          && around.getTryBlock().getRange().equals(inner.getRange())) {
        around.getCatchClauses().forEach(clause -> types.add(clause.getParameter().getType()));
      }
    }
    return types.stream()
        .<Type>flatMap(type ->
            type.isUnionType() ? type.asUnionType().getElements().stream() : Stream.of(type))
        .map(Type::asString);
  }
}
