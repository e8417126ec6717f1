package dev.etl2hop.talend.java;

import static java.util.stream.Collectors.joining;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import com.github.javaparser.ast.stmt.AssertStmt;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import com.google.common.base.Splitter;
import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.JavaParsers;
import dev.etl2hop.hop.java.Rewrites;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The statements that a user wrote in a component. Every change keeps each line in its place. */
public final class UserCode {
  /**
   * A line of a setting.
   *
   * @param java what stands for it in the generated class
   */
  public record Line(String setting, int number, String written, String java) {}

  /** A setting's text; one without a name is not the user's. */
  public record Part(String setting, String text) {}

  private final List<Part> parts;
  private final String source;
  private final Optional<BlockStmt> block;
  private final Rewrites rewrites;
  private final Set<String> constants = new HashSet<>();

  /** Reads the parts as one block, after the change that Talend's template makes to their text. */
  public UserCode(List<Part> parts, UnaryOperator<String> template) {
    this.parts = parts;
    source =
        parts.stream()
            .flatMap(part -> template.apply(part.text()).lines())
            .collect(joining("\n", "{", "\n}"));
    var parsed = JavaParsers.java17().parseBlock(source);
    block = parsed.getResult().filter(_ -> parsed.isSuccessful());
    rewrites = new Rewrites(source);
  }

  /** Empty when the text is not Java; the compiler then says why. */
  public Optional<BlockStmt> block() {
    return block;
  }

  public Rewrites rewrites() {
    return rewrites;
  }

  public <T extends Node> List<T> all(Class<T> kind) {
    return block.map(root -> root.findAll(kind)).orElse(List.of());
  }

  /** The nodes around one, innermost first, as far as its method or lambda reaches. */
  public static Stream<Node> around(Node node) {
    return Stream.iterate(
            node.getParentNode(), Optional::isPresent, inner -> inner.flatMap(Node::getParentNode))
        .flatMap(Optional::stream);
  }

  /**
   * Whether the node runs as part of the component's own statements, and not of a class in them.
   */
  public static boolean isOwn(Node node) {
    return around(node)
        .noneMatch(outer -> outer instanceof LambdaExpr || outer instanceof BodyDeclaration<?>);
  }

  public Set<String> declaredNames() {
    return Stream.concat(
            all(VariableDeclarator.class).stream().map(VariableDeclarator::getNameAsString),
            all(Parameter.class).stream().map(Parameter::getNameAsString))
        .collect(Collectors.toSet());
  }

  public static List<VariableDeclarator> variablesOf(Statement statement) {
    return statement
        .toExpressionStmt()
        .flatMap(plain -> plain.getExpression().toVariableDeclarationExpr())
        .<List<VariableDeclarator>>map(VariableDeclarationExpr::getVariables)
        .orElse(List.of());
  }

  /** Makes a declaration's variables into fields, and leaves their first assignments in place. */
  public void hoist(Statement declaration, Code fields) {
    List<VariableDeclarator> variables = variablesOf(declaration);
    boolean constant =
        declaration.asExpressionStmt().getExpression().asVariableDeclarationExpr().isFinal()
            && variables.stream()
                .allMatch(
                    variable -> variable.getInitializer().filter(this::isConstant).isPresent());
    if (constant) {
      variables.forEach(variable -> constants.add(variable.getNameAsString()));
      fields.text(rewrites.text(declaration));
      replace(declaration, () -> "");
      return;
    }
    variables.forEach(variable -> fields.line("%s %s;", variable.getType(), variable.getName()));
    replace(
        declaration,
        () ->
            variables.stream()
                .flatMap(variable ->
                    variable.getInitializer().stream()
                        .map(value ->
                            "%s = %s%s;"
                                .formatted(
                                    variable.getName(),
                                    value.isArrayInitializerExpr()
                                        ? "new " + variable.getType() + " "
                                        : "",
                                    rewrites.text(value))))
                .collect(joining(" ")));
  }

  /** Whether it is made of literals, and of the constants that are fields already. */
  private boolean isConstant(Expression value) {
    return value.findAll(Expression.class).stream()
        .allMatch(part ->
            part.isLiteralExpr()
                || part.isEnclosedExpr()
                || part.isUnaryExpr()
                || part.isBinaryExpr()
                || (part.isNameExpr() && constants.contains(part.toString())));
  }

  public void replace(Node node, Supplier<String> text) {
    rewrites.replace(
        node,
        () -> {
          String changed = text.get();
          return changed
              + "\n"
                  .repeat(
                      node.getRange().orElseThrow().getLineCount()
                          - Splitter.on('\n').splitToList(changed).size());
        });
  }

  /** Whether Janino might take the code as it is and give another result than Java does. */
  public boolean mayMisleadJanino() {
    return !all(AssertStmt.class).isEmpty()
        || all(VariableDeclarationExpr.class).stream().anyMatch(VariableDeclarationExpr::isFinal)
        || all(ClassOrInterfaceType.class).stream()
            .anyMatch(type -> type.getTypeArguments().isPresent())
        || all(VariableDeclarator.class).stream()
            .anyMatch(variable -> variable.getInitializer().isEmpty());
  }

  /** The changed statements. */
  public String java() {
    String text = block.map(rewrites::text).orElse(source);
    return text.substring(1, text.length() - "\n}".length());
  }

  public List<Line> lines() {
    Iterator<String> changed = Splitter.on('\n').split(java()).iterator();
    List<Line> lines = new ArrayList<>();
    for (Part part : parts) {
      int number = 0;
      for (String written : part.text().lines().toList()) {
        lines.add(new Line(part.setting(), ++number, written.strip(), changed.next().strip()));
      }
    }
    return lines.stream().filter(line -> !line.setting().isEmpty()).toList();
  }
}
