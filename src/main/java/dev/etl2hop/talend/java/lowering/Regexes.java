package dev.etl2hop.talend.java.lowering;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.google.common.collect.ImmutableSetMultimap;
import dev.etl2hop.hop.java.Identifiers;
import dev.etl2hop.hop.java.Rewrites;
import java.util.Optional;
import java.util.regex.Pattern;

/** Has the runtime spell out \b and \B, in each regular expression that may have one. */
public record Regexes(Typing typing, Rewrites rewrites) implements Rule {
  /** The methods whose first argument is a regular expression, by their classes. */
  private static final ImmutableSetMultimap<String, String> TAKERS =
      ImmutableSetMultimap.<String, String>builder()
          .putAll("java.lang.String", "matches", "replaceAll", "replaceFirst", "split")
          .putAll("java.util.regex.Pattern", "compile")
          .putAll("java.util.Scanner", "useDelimiter", "findInLine", "findWithinHorizon", "findAll")
          .build();

  private static final Pattern BOUNDARY = Pattern.compile("(?<!\\\\)(?:\\\\\\\\)*+\\\\[bB]");
  private static final String PLAIN_LITERAL = "\"(?:[^\"\\\\]|\\\\[^\\\\]|\\\\\\\\(?![bB]))*+\"";
  private static final Pattern TAKES_REGEX =
      Pattern.compile(
          "\\b(%s)\\s*+\\(\\s*+(?!\\)|%s\\s*+[,)])"
              .formatted(String.join("|", TAKERS.values()), PLAIN_LITERAL));

  /** Tells without working out types whether the rule may change the Java. */
  public static boolean mayBeIn(String java, Identifiers written) {
    return TAKERS.values().stream().anyMatch(written.all()::contains)
        && TAKES_REGEX.matcher(java).find();
  }

  static boolean hasBoundary(String regex) {
    return BOUNDARY.matcher(regex).find() && !regex.contains("(?U");
  }

  @Override
  public void visit(Node node) {
    regexOf(node)
        .filter(regex ->
            regex.toStringLiteralExpr().map(text -> hasBoundary(text.asString())).orElse(true))
        .filter(regex -> !regex.toString().startsWith("WordEdges."))
        .ifPresent(regex -> rewrites.wrap(regex, "WordEdges.spelled(%s)"::formatted));
  }

  Optional<Expression> regexOf(Node node) {
    if (!(node instanceof MethodCallExpr call) || !takesRegex(call)) {
      return Optional.empty();
    }
    return call.getArguments()
        .getFirst()
        .filter(regex -> typing.expressions.of(regex).is("java.lang.String"));
  }

  private boolean takesRegex(MethodCallExpr call) {
    String name = call.getNameAsString();
    if (!TAKERS.containsValue(name)) {
      return false;
    }
    JavaType owner = typing.expressions.ofReceiver(call);
    if (owner.is("java.util.regex.Pattern")) {
      return name.matches("compile|matches")
          && call.getArguments().stream()
              .skip(1)
              .noneMatch(flags -> flags.toString().matches("(?s).*(LITERAL|CHARACTER_CLASS).*"));
    }
    return TAKERS.inverse().get(name).stream().anyMatch(owner::is);
  }
}
