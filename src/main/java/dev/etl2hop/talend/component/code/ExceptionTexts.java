package dev.etl2hop.talend.component.code;

import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.Expression;
import com.google.common.collect.Streams;
import dev.etl2hop.report.Finding;
import dev.etl2hop.talend.java.ExceptionUses;
import dev.etl2hop.talend.java.UserCode;
import dev.etl2hop.talend.model.Mapper;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.plan.JobPlan;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds where a job keeps a text about an exception that Hop's Java may word in another way. */
final class ExceptionTexts {
  private final JobPlan plan;
  private final boolean caught;

  ExceptionTexts(JobPlan plan) {
    this.plan = plan;
    caught =
        Stream.of("tLogCatcher", "tAssertCatcher")
            .flatMap(type -> plan.graph().ofType(type).stream())
            .anyMatch(catcher -> catcher.settings().flag("CATCH_JAVA_EXCEPTION", true));
  }

  Stream<Finding> in(Node node, Optional<UserCode> statements, boolean callsRoutine) {
    boolean handsOnTrace =
        handsOn(node, "errorStackTrace")
            || (node.type().equals("tRunJob")
                && plan.mentions().reads(node, "CHILD_EXCEPTION_STACKTRACE"));
    // Hop compiles a class without the names of its local variables.
    Optional<String> unnamed =
        statements.stream()
            .flatMap(code -> code.all(VariableDeclarator.class).stream())
            .filter(ExceptionTexts::mayBeNull)
            .map(variable -> "a variable such as " + variable.getName())
            .findFirst()
            .or(() -> Optional.of("a routine").filter(_ -> callsRoutine));
    return Streams.concat(
        statements.flatMap(UserCode::block).stream().flatMap(ExceptionUses::inComponent),
        Stream.of(ExceptionUses.STACK_TRACE.with()).filter(_ -> handsOnTrace),
        unnamed.filter(_ -> keepsMessages(node)).map(ExceptionUses.NULL_MESSAGE::with).stream());
  }

  private boolean keepsMessages(Node node) {
    return caught
        || plan.mentions().reads(node, "ERROR_MESSAGE")
        || handsOn(node, "errorMessage")
        || node.expressions().anyMatch(java -> java.contains("getMessage"));
  }

  /** Whether the component after a tMap's error output takes the column. */
  private boolean handsOn(Node node, String column) {
    return node.mapper().stream()
        .flatMap(mapper -> mapper.outputs().stream())
        .filter(Mapper.Output::errorReject)
        .flatMap(table ->
            plan.graph().rowsFrom(node).stream().filter(link -> link.name().equals(table.name())))
        .map(link -> plan.graph().node(link.target()))
        .anyMatch(next ->
            next.expressions().anyMatch(java -> java.contains("." + column))
                || next.schemas().stream().anyMatch(schema -> schema.column(column).isPresent()));
  }

  private static boolean mayBeNull(VariableDeclarator variable) {
    return !variable.getType().isPrimitiveType()
        && variable.getInitializer().filter(ExceptionTexts::isAnObject).isEmpty();
  }

  private static boolean isAnObject(Expression value) {
    return value.isObjectCreationExpr()
        || value.isArrayCreationExpr()
        || value.isArrayInitializerExpr()
        || value.isBinaryExpr()
        || value.isLambdaExpr()
        || (value.isLiteralExpr() && !value.isNullLiteralExpr());
  }
}
