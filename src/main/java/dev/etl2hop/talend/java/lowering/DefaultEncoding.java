package dev.etl2hop.talend.java.lowering;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.MethodCallExpr;
import dev.etl2hop.report.Finding;
import dev.etl2hop.report.FindingKind;
import java.util.List;
import java.util.Optional;

/** Finds the code that turns text into bytes or back without naming an encoding. */
record DefaultEncoding(Typing typing) {
  static final FindingKind DEFAULT_ENCODING =
      FindingKind.partial(
          "default-encoding",
          "It turns text into bytes or back in Java's default encoding (%s). That is UTF-8 in Hop, and was the machine's own in Talend, such as Windows-1252.",
          "Nothing, if Talend ran with UTF-8 or the text is ASCII. Otherwise name the encoding.");

  private static final JavaType BYTES = new JavaType.Array(JavaType.Primitive.BYTE);

  Optional<Finding> at(Node node) {
    return Invocation.of(node)
        .filter(invocation -> {
          List<JavaType> given =
              invocation.arguments().stream().map(typing.expressions::of).toList();
          return node instanceof MethodCallExpr call
              ? isUsedBy(call, invocation.owner(), given)
              : isUsedByCreation(invocation.name(), given);
        })
        .map(invocation -> DEFAULT_ENCODING.with(nameOf(invocation)));
  }

  private static String nameOf(Invocation invocation) {
    return switch (invocation.owner()) {
      case "ColumnText" -> "a byte[] column";
      case "RowChecksum" -> "for the checksum";
      case "ArffTable", "Recoding" -> "for the file";
      default -> invocation.name();
    };
  }

  private boolean isUsedBy(MethodCallExpr call, String owner, List<JavaType> given) {
    JavaType receiver = typing.expressions.ofReceiver(call);
    return switch (call.getNameAsString()) {
      case "getBytes" -> given.isEmpty() && receiver.is("java.lang.String");
      case "toString" -> given.isEmpty() && receiver.is("java.io.ByteArrayOutputStream");
      case "defaultCharset" -> true;
      case "copy" -> owner.equals("Recoding") && given.contains(JavaType.Special.NULL);
      case "encode", "decode" -> given.size() == 1 && owner.matches("URL..coder");
      default ->
          owner.matches("RowChecksum|ArffTable")
              || (given.indexOf(BYTES) == 0 && owner.matches("ColumnText|FormatterUtils"));
    };
  }

  private static boolean isUsedByCreation(String creation, List<JavaType> given) {
    JavaType first = given.isEmpty() ? JavaType.Special.VOID : given.get(0);
    boolean isText =
        first instanceof JavaType.Declared declared && declared.name().matches(".*(Writer|Reader)");
    return given.stream().skip(1).noneMatch(DefaultEncoding::namesEncoding)
        && switch (creation) {
          case "new String" -> first.equals(BYTES);
          case "new FileReader",
              "new FileWriter",
              "new InputStreamReader",
              "new OutputStreamWriter",
              "new RowChecksum",
              "new ArffTable" ->
              true;
          case "new PrintWriter", "new PrintStream" -> !isText;
          case "new Scanner" -> !isText && !first.is("java.lang.String");
          default -> false;
        };
  }

  private static boolean namesEncoding(JavaType type) {
    return type.is("java.lang.String")
        || (type instanceof JavaType.Declared named
            && named.name().startsWith("java.nio.charset."));
  }
}
