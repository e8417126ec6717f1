package dev.etl2hop.talend.datamapper;

import dev.etl2hop.talend.datamapper.Expression.Call;
import dev.etl2hop.talend.datamapper.Expression.Reference;
import dev.etl2hop.talend.datamapper.Expression.Unset;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Parses the text form of a map's expressions.
 *
 * <pre>
 * expression := path [ "(" expression ")" ] | name "(" [ properties "," ] arguments ")" | "{" name "}"
 *             | "(" arguments ")"
 * path       := ( "in$/" | "out$/" ) steps
 * properties := "[" { name "=" quoted "," } "]"
 * arguments  := { expression "," }
 * </pre>
 *
 * <p>The last comma of a list is optional.
 */
final class ExpressionParser {
  private static final int MAX_DEPTH = 200;

  private final String text;
  private int at;

  private ExpressionParser(String text) {
    this.text = text;
  }

  static Expression parse(String text) throws ParseException {
    ExpressionParser parser = new ExpressionParser(text);
    Expression expression = parser.expression(0);
    parser.takes(',');
    if (parser.at < text.length()) {
      throw parser.expected("the end");
    }
    return expression;
  }

  private Expression expression(int depth) throws ParseException {
    if (depth > MAX_DEPTH) {
      throw expected("no more than " + MAX_DEPTH + " levels");
    } else if (takes('{')) {
      Unset unset = new Unset(until("}"));
      expect('}');
      return unset;
    }
    String word = until("(),");
    if (word.startsWith("in$/") || word.startsWith("out$/")) {
      Optional<Expression> loop = Optional.empty();
      if (takes('(')) {
        loop = Optional.of(expression(depth + 1));
        takes(',');
        expect(')');
      }
      return new Reference(word.startsWith("in"), word.substring(word.indexOf('/') + 1), loop);
    } else if ((word.isEmpty() && !text.startsWith("(", at))
        || !word.chars().allMatch(Character::isJavaIdentifierPart)) {
      throw expected("a function or an element");
    }
    expect('(');
    Map<String, String> properties = takes('[') ? properties() : Map.of();
    List<Expression> arguments = new ArrayList<>();
    while (!takes(')')) {
      arguments.add(expression(depth + 1));
      separator(')');
    }
    return new Call(word, properties, List.copyOf(arguments));
  }

  private Map<String, String> properties() throws ParseException {
    Map<String, String> properties = new LinkedHashMap<>();
    while (!takes(']')) {
      String name = until("=]");
      expect('=');
      properties.put(name, quoted());
      separator(']');
    }
    separator(')');
    return Collections.unmodifiableMap(properties);
  }

  /** Talend escapes only the quote: a regular expression's backslashes stand as they are. */
  private String quoted() throws ParseException {
    expect('"');
    StringBuilder value = new StringBuilder();
    for (; at < text.length() && text.charAt(at) != '"'; at++) {
      if (text.startsWith("\\\"", at) && !text.startsWith("\\\",dataType=\"", at)) {
        at++;
      }
      value.append(text.charAt(at));
    }
    expect('"');
    return value.toString();
  }

  private void separator(char closing) throws ParseException {
    if (!takes(',') && !text.startsWith(String.valueOf(closing), at)) {
      throw expected("',' or '" + closing + "'");
    }
  }

  private String until(String stops) {
    int start = at;
    while (at < text.length() && stops.indexOf(text.charAt(at)) < 0) {
      at++;
    }
    return text.substring(start, at).strip();
  }

  private boolean takes(char wanted) {
    while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
      at++;
    }
    boolean found = at < text.length() && text.charAt(at) == wanted;
    at += found ? 1 : 0;
    return found;
  }

  private void expect(char wanted) throws ParseException {
    if (!takes(wanted)) {
      throw expected("'" + wanted + "'");
    }
  }

  private ParseException expected(String what) {
    return new ParseException(what + " is expected at character " + (at + 1), at);
  }
}
