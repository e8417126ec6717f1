package dev.etl2hop.talend.java;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import dev.etl2hop.report.Finding;
import dev.etl2hop.report.FindingKind;
import java.util.stream.Stream;

/** Finds the Java that notices that it runs in Hop's process, and not in one of its job's own. */
public final class HopProcess {
  static final FindingKind EXITS =
      FindingKind.partial(
          "java-exits",
          "System.exit ends all of Hop, a server or Hop Gui too.",
          "Throw an exception instead, or use a tDie.");
  static final FindingKind OWN_FOLDER =
      FindingKind.partial(
          "hop-folder",
          "To %s a relative path starts from Hop's own folder, not from the base folder.",
          "Nothing, if the paths are absolute. Otherwise make them so.");

  public static final FindingKind SHARED_SETTING =
      FindingKind.partial(
          "system-property",
          "It sets %s, which holds for all of Hop: on a server or in Hop Gui, other and later runs see it too.",
          "Nothing, if each run has its own hop-run. Otherwise keep the value in the context or in globalMap.");

  private HopProcess() {}

  public static Stream<Finding> in(Node code) {
    return code.stream()
        .flatMap(node -> {
          if (calls(node, "exit|halt", "System|Runtime.getRuntime\\(\\)")) {
            return Stream.of(EXITS.with());
          } else if (calls(node, "setProperty|setProperties|clearProperty", "System")
              || calls(node, "put|putAll|setProperty|load|remove", "System.getProperties\\(\\)")) {
            return Stream.of(SHARED_SETTING.with("a system property"));
          } else if (calls(node, "setDefault", "(java.util.)?(TimeZone|Locale)")) {
            return Stream.of(SHARED_SETTING.with("the default time zone or locale"));
          }
          boolean starts =
              calls(node, "exec", "Runtime.getRuntime\\(\\)")
                  || (node instanceof ObjectCreationExpr creation
                      && creation.getType().getNameAsString().equals("ProcessBuilder"));
          return starts ? Stream.of(OWN_FOLDER.with("a program that it starts")) : Stream.of();
        });
  }

  /** A routine does not know the base folder, so its paths are not rewritten. */
  static Stream<Finding> inRoutine(String name, Node member) {
    return Stream.concat(
        in(member), RelativePaths.in(member).map(path -> OWN_FOLDER.with("the routine " + name)));
  }

  private static boolean calls(Node node, String method, String receiver) {
    return node instanceof MethodCallExpr call
        && call.getNameAsString().matches(method)
        && call.getScope()
            .filter(scope -> scope.toString().matches("(java.lang.)?(" + receiver + ")"))
            .isPresent();
  }
}
