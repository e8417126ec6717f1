package dev.etl2hop.talend.java;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithArguments;
import dev.etl2hop.hop.java.Rewrites;
import java.util.Collections;
import java.util.Set;

/**
 * Makes the files that a user's Java opens start from the base folder, since Hop runs in its own.
 */
public final class RelativePaths {
  private static final Set<String> OPENERS =
      Set.of(
          "File",
          "FileInputStream",
          "FileOutputStream",
          "FileReader",
          "FileWriter",
          "RandomAccessFile");
  private static final Set<String> ONLY_TEXT =
      Set.of(
          "getName",
          "getFileName",
          "getParent",
          "getPath",
          "toString",
          "isAbsolute",
          "resolve",
          "resolveSibling");

  private RelativePaths() {}

  public static void mark(Node code, Rewrites rewrites) {
    for (Expression opener : code.findAll(Expression.class, RelativePaths::opensFile)) {
      ((NodeWithArguments<?>) opener)
          .getArguments()
          .getFirst()
          .filter(
              path ->
                  !path.isObjectCreationExpr() && !path.isNullLiteralExpr() && !isAbsolute(path))
          .ifPresent(
              path -> rewrites.wrap(path, text -> "RelativePath.from(transform, " + text + ")"));
    }
  }

  /** Whether a routine with these names may open a file. */
  static boolean mayOpenFiles(Set<String> names) {
    return names.contains("Paths") || !Collections.disjoint(names, OPENERS);
  }

  private static boolean opensFile(Expression expression) {
    boolean opens =
        (expression instanceof ObjectCreationExpr creation
                && OPENERS.contains(creation.getType().getNameAsString()))
            || (expression instanceof MethodCallExpr call && isPath(call));
    return opens
        && !(expression.getParentNode().orElse(null) instanceof MethodCallExpr outer
            && usesOnlyText(outer, expression));
  }

  private static boolean usesOnlyText(MethodCallExpr call, Expression path) {
    String name = call.getNameAsString();
    return ONLY_TEXT.contains(name)
        && name.startsWith("resolve") == call.getArguments().contains(path);
  }

  private static boolean isPath(MethodCallExpr call) {
    return call.getScope()
        .map(scope -> "." + scope + "." + call.getName())
        .filter(name -> name.endsWith(".Paths.get") || name.endsWith(".Path.of"))
        .isPresent();
  }

  private static boolean isAbsolute(Expression path) {
    return path.isBinaryExpr()
        ? isAbsolute(path.asBinaryExpr().getLeft())
        : path instanceof StringLiteralExpr literal
            && literal.asString().matches("(?s)([A-Za-z]:)?[/\\\\].*");
  }
}
