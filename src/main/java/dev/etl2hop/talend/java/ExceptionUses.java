package dev.etl2hop.talend.java;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.stmt.CatchClause;
import com.github.javaparser.ast.stmt.ThrowStmt;
import dev.etl2hop.report.Finding;
import dev.etl2hop.report.FindingKind;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the Java that takes an exception's text as data. A trace in the log is no result. */
public final class ExceptionUses {
  public static final FindingKind STACK_TRACE =
      FindingKind.partial(
          "stack-trace",
          "It hands on a stack trace, which names Hop's classes and lines where it named the job's.",
          "Nothing, if only people read it.");
  public static final FindingKind NULL_MESSAGE =
      FindingKind.partial(
          "null-message",
          "The job keeps the text of an exception. For a null in %s, that text names the variable in another way than Talend's did, such as <local1>.",
          "Nothing, if only people read it.");

  private static final Pattern TAKES_TRACE = Pattern.compile("get\\w*Stack(Trace|Frames)\\w*");
  private static final Pattern CATCHES_NULLS =
      Pattern.compile("\\b(Throwable|(Runtime|NullPointer)?Exception)\\b");

  private ExceptionUses() {}

  /** The lowering mends what getMessage gives here, as far as it names a row or the context. */
  public static Stream<Finding> inComponent(Node code) {
    return in(code, "printStackTrace|getClass|getMessage", "its code");
  }

  static Stream<Finding> inRoutine(String name, Node member) {
    return in(member, "printStackTrace|getClass", "the routine " + name);
  }

  private static Stream<Finding> in(Node code, String harmless, String place) {
    return code.stream()
        .flatMap(node -> {
          if (node instanceof MethodCallExpr call && takesTrace(call)) {
            return Stream.of(STACK_TRACE.with());
          }
          return node instanceof CatchClause clause && takesText(clause, harmless)
              ? Stream.of(NULL_MESSAGE.with(place))
              : Stream.empty();
        });
  }

  private static boolean takesTrace(MethodCallExpr call) {
    String name = call.getNameAsString();
    return name.equals("printStackTrace")
        ? call.getArguments().stream().anyMatch(to -> !to.toString().matches("System\\.(out|err)"))
        : TAKES_TRACE.matcher(name).matches();
  }

  private static boolean takesText(CatchClause clause, String harmless) {
    return CATCHES_NULLS.matcher(clause.getParameter().getTypeAsString()).find()
        && clause.getBody().findAll(NameExpr.class).stream()
            .filter(use -> use.getName().equals(clause.getParameter().getName()))
            .map(use -> use.getParentNode().orElseThrow())
            .anyMatch(user ->
                !(user instanceof ThrowStmt)
                    && !(user instanceof MethodCallExpr call
                        && call.getNameAsString().matches(harmless)));
  }
}
