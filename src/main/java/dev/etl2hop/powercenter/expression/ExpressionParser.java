package dev.etl2hop.powercenter.expression;

import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.FindingKind;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Parses the transformation language.
 *
 * <pre>
 * expression = unary { operator unary }      by the precedence of LEVELS
 * unary      = ( "NOT" | "-" | "+" ) unary | primary
 * primary    = string | number | name [ "(" [ expression { "," expression } ] ")" ]
 *            | "(" expression ")"
 * </pre>
 */
public final class ExpressionParser {
  public static final FindingKind INVALID =
      FindingKind.manual(
          "expression-invalid",
          "The expression cannot be translated: %s.",
          "Correct it in PowerCenter and convert again, or write it in Hop.");

  private static final int DEEPEST = 200;
  private static final List<Set<String>> LEVELS =
      List.of(
          Set.of("OR"),
          Set.of("AND"),
          Set.of("=", "<>"),
          Set.of("<", "<=", ">", ">="),
          Set.of("||"),
          Set.of("+", "-"),
          Set.of("*", "/", "%"));
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<blank>[\\s\\u00a0]++|(?:--|//)[^\\r\\n]*+)|'[^']*+'"
              + "|(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][+-]?\\d{1,3})?(?![\\p{L}\\d_])"
              + "|[:$\\w[^\\x00-\\xa0]][\\w$#@.[^\\x00-\\xa0]]*+|[<>!^]=|<>|\\|\\||[-+*/%<>=(),]");

  private final List<String> tokens = new ArrayList<>();
  private int next;
  private int depth;

  private ExpressionParser(String source) {
    Matcher match = TOKEN.matcher(source);
    for (int at = 0; at < source.length(); at = match.end()) {
      if (!match.region(at, source.length()).lookingAt()) {
        throw invalid("it has a stray " + source.charAt(at));
      }
      if (match.group("blank") == null) {
        tokens.add(match.group().matches("[!^]=") ? "<>" : match.group());
      }
    }
  }

  /**
   * Empty for a text of nothing but blanks and comments.
   *
   * @throws CannotConvert when the text is no expression
   */
  public static Optional<Syntax> parse(String source) {
    ExpressionParser parser = new ExpressionParser(source);
    if (parser.tokens.isEmpty()) {
      return Optional.empty();
    }
    Syntax syntax = parser.binary(0);
    if (!parser.peek().isEmpty()) {
      throw invalid("it goes on with " + parser.peek() + " after its end");
    }
    return Optional.of(syntax);
  }

  public static CannotConvert invalid(String reason) {
    return new CannotConvert(INVALID.with(reason));
  }

  private Syntax binary(int level) {
    if (level == LEVELS.size()) {
      return unary();
    }
    Syntax left = binary(level + 1);
    while (LEVELS.get(level).contains(peek())) {
      String operator = peek();
      next++;
      left = new Syntax.Binary(operator, left, binary(level + 1));
    }
    return left;
  }

  private Syntax unary() {
    if (++depth > DEEPEST) {
      throw invalid("it nests deeper than " + DEEPEST + " levels");
    }
    Syntax syntax;
    if (take("NOT")) {
      syntax = new Syntax.Unary("NOT", unary());
    } else if (take("-")) {
      Syntax operand = unary();
      syntax =
          operand instanceof Syntax.Numeral numeral
              ? new Syntax.Numeral(numeral.value().negate())
              : new Syntax.Unary("-", operand);
    } else {
      syntax = take("+") ? unary() : primary();
    }
    depth--;
    return syntax;
  }

  private Syntax primary() {
    if (take("(")) {
      Syntax inner = binary(0);
      expect(")");
      return inner;
    } else if (peek().isEmpty()) {
      throw invalid("it ends too early");
    }
    String token = tokens.get(next++);
    if (token.startsWith("'")) {
      return new Syntax.Text(token.substring(1, token.length() - 1));
    } else if (token.matches("(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d{1,3})?")) {
      return new Syntax.Numeral(new BigDecimal(token));
    } else if (token.matches("[-+/%<>=(),|]+")) {
      throw invalid("a value is missing before " + token);
    } else if (!take("(")) {
      return new Syntax.Name(token);
    }
    List<Syntax> arguments = new ArrayList<>();
    if (!take(")")) {
      do {
        arguments.add(binary(0));
      } while (take(","));
      expect(")");
    }
    return new Syntax.Call(token.toUpperCase(Locale.ROOT), arguments);
  }

  private String peek() {
    return next < tokens.size() ? tokens.get(next).toUpperCase(Locale.ROOT) : "";
  }

  private boolean take(String token) {
    boolean found = peek().equals(token);
    next += found ? 1 : 0;
    return found;
  }

  private void expect(String token) {
    if (!take(token)) {
      throw invalid("a " + token + " is missing");
    }
  }
}
