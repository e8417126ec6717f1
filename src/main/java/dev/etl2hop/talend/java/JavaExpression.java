package dev.etl2hop.talend.java;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParseResult;
import com.github.javaparser.ast.expr.CharLiteralExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.google.common.base.CharMatcher;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.etl2hop.hop.java.JavaParsers;
import dev.etl2hop.hop.java.Rewrites;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.FindingKind;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One Java expression from a setting or a mapping. */
public final class JavaExpression {
  public static final FindingKind NOT_JAVA =
      FindingKind.manual(
          "not-java",
          "This is not a Java expression, so Talend could not have compiled the job either.",
          "Correct it in Talend and convert again.");

  private static final Pattern REFERENCE =
      Pattern.compile("([\\p{L}_][\\p{L}\\w]*)\\.([\\p{L}_][\\p{L}\\w]*)");
  private static final Pattern PLAIN_LITERAL = Pattern.compile("\"[^\"\\\\\r\n]*\"|\\d{1,9}");
  private static final Pattern WHOLE_NUMBER = Pattern.compile("-?(0|[1-9]\\d{0,17})[lL]?");

  private static final ThreadLocal<JavaParser> PARSER =
      ThreadLocal.withInitial(JavaParsers::anyVersion);

  /** A setting such as a query is read many times. The trees are shared, so clone to change one. */
  private static final Cache<String, Expression> RECENT =
      CacheBuilder.newBuilder()
          .maximumWeight(200_000)
          .weigher((String source, Expression _) -> source.length() + 50)
          .build();

  /** A column of a row, or a context variable. */
  public record Reference(String owner, String name) {}

  private final String source;

  private JavaExpression(String source) {
    this.source = source;
  }

  /**
   * Reads text as Talend's generator does.
   *
   * @throws CannotConvert when it is no expression
   */
  public static JavaExpression of(String text) {
    String source = CharMatcher.anyOf("; \t\r\n").trimTrailingFrom(text).strip();
    if (source.equals("\"\"\"")) {
      return new JavaExpression("\"\\\"\"");
    } else if (REFERENCE.matcher(source).matches() || PLAIN_LITERAL.matcher(source).matches()) {
      return new JavaExpression(source);
    }
    String mended = withLineBreaksEscaped(source);
    Expression tree =
        parse(mended).orElseThrow(() -> new CannotConvert(NOT_JAVA.with().quoting(text)));
    // A line comment at the end would swallow the code that follows the expression.
    String lastLine = mended.substring(mended.lastIndexOf('\n') + 1);
    return new JavaExpression(fromBaseFolder(lastLine.contains("//") ? tree.toString() : mended));
  }

  private static String fromBaseFolder(String java) {
    if (!RelativePaths.mayBeIn(java) || java.contains("RelativePath.from")) {
      return java;
    }
    String source = String.join("\n", java.lines().toList());
    Expression tree = parse(source).orElseThrow();
    Rewrites rewrites = new Rewrites(source);
    RelativePaths.mark(tree, rewrites);
    return rewrites.whole(tree);
  }

  /** Whether the text holds nothing but blanks and comments. */
  public static boolean isEmpty(String text) {
    return text.isBlank()
        || (text.strip().startsWith("/")
            && parse(text + "\n0").filter(Expression::isIntegerLiteralExpr).isPresent());
  }

  /** Valid Java, as near as can be to how the user wrote it. */
  public String java() {
    return source;
  }

  public Expression tree() {
    return bare(parse(source).orElseThrow());
  }

  public Optional<Reference> reference() {
    Matcher matcher = REFERENCE.matcher(source);
    return matcher.matches()
        ? Optional.of(new Reference(matcher.group(1), matcher.group(2)))
        : Optional.empty();
  }

  /** The value of a string or character literal. */
  public Optional<String> string() {
    if (PLAIN_LITERAL.matcher(source).matches() && source.startsWith("\"")) {
      return Optional.of(source.substring(1, source.length() - 1));
    }
    return source.startsWith("\"") || source.startsWith("'") ? stringOf(tree()) : Optional.empty();
  }

  /** The value of a decimal int or long literal. */
  public Optional<Long> wholeNumber() {
    return WHOLE_NUMBER.matcher(source).matches()
        ? Optional.of(Long.parseLong(CharMatcher.anyOf("lL").removeFrom(source)))
        : Optional.empty();
  }

  static Optional<String> stringOf(Expression tree) {
    if (tree instanceof StringLiteralExpr literal) {
      return Optional.of(literal.asString());
    }
    return tree instanceof CharLiteralExpr literal
        ? Optional.of(String.valueOf(literal.asChar()))
        : Optional.empty();
  }

  static Expression bare(Expression tree) {
    return tree instanceof EnclosedExpr enclosed ? bare(enclosed.getInner()) : tree;
  }

  static Optional<Expression> parse(String source) {
    Optional<Expression> tree = Optional.ofNullable(RECENT.getIfPresent(source));
    if (tree.isEmpty()) {
      ParseResult<Expression> result = PARSER.get().parseExpression(source);
      tree = result.getResult().filter(_ -> result.isSuccessful());
      tree.ifPresent(parsed -> RECENT.put(source, parsed));
    }
    return tree;
  }

  /** Talend lets a string literal run over several lines, as queries do. */
  private static String withLineBreaksEscaped(String source) {
    StringBuilder mended = new StringBuilder();
    String closer = "";
    for (int index = 0; index < source.length(); index++) {
      char character = source.charAt(index);
      boolean quoted = closer.equals("\"") || closer.equals("'");
      if (quoted && character == '\\' && index + 1 < source.length()) {
        mended.append(character).append(source.charAt(++index));
        continue;
      } else if (closer.equals("\"") && (character == '\n' || character == '\r')) {
        mended.append(character == '\n' ? "\\n" : "");
        continue;
      } else if (!closer.isEmpty()) {
        closer = source.startsWith(closer, index - closer.length() + 1) ? "" : closer;
      } else if (character == '"' || character == '\'') {
        closer = String.valueOf(character);
      } else if (source.startsWith("//", index) || source.startsWith("/*", index)) {
        closer = source.charAt(index + 1) == '/' ? "\n" : "*/";
      }
      mended.append(character);
    }
    return mended.toString();
  }

  @Override
  public String toString() {
    return source;
  }
}
