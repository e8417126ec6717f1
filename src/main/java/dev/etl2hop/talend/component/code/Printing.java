package dev.etl2hop.talend.component.code;

import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.Statement;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.java.TextParts;
import dev.etl2hop.talend.model.TalendType;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Recognises a tJava that only prints lines of literals and context variables. */
final class Printing {
  private Printing() {}

  /** The lines as Hop text; empty when the code does anything else. */
  static Optional<String> linesOf(Conversion conversion) {
    if (!conversion.settings().text("CODE").contains("System.out.println")) {
      return Optional.empty();
    }
    List<Statement> statements =
        Statements.read(conversion.node(), text -> text)
            .block()
            .<List<Statement>>map(block -> block.getStatements())
            .orElse(List.of());
    List<JavaExpression> lines =
        statements.stream()
            .flatMap(statement -> printed(statement).stream())
            .filter(line -> isText(conversion, line))
            .toList();
    return lines.isEmpty() || lines.size() < statements.size()
        ? Optional.empty()
        : Optional.of(
            lines.stream()
                .map(line -> conversion.text().ofExpression("CODE", line))
                .collect(Collectors.joining("\n")));
  }

  private static Optional<JavaExpression> printed(Statement statement) {
    return statement instanceof ExpressionStmt line
            && line.getExpression() instanceof MethodCallExpr call
            && call.getNameAsString().equals("println")
            && call.getScope().filter(scope -> scope.toString().equals("System.out")).isPresent()
            && call.getArguments().size() == 1
        ? Optional.of(JavaExpression.of(call.getArgument(0).toString()))
        : Optional.empty();
  }

  /** A number without a value prints as null in Java, and as nothing from a variable. */
  private static boolean isText(Conversion conversion, JavaExpression line) {
    return TextParts.of(line, conversion.plan().job().context()).stream()
        .allMatch(part ->
            part instanceof TextParts.Literal
                || (part instanceof TextParts.Context named
                    && named.variable().type() == TalendType.STRING));
  }
}
