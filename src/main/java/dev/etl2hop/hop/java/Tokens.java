package dev.etl2hop.hop.java;

import static org.eclipse.jdt.internal.compiler.parser.TerminalToken.TokenNameEOF;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.eclipse.jdt.core.compiler.InvalidInputException;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFileConstants;
import org.eclipse.jdt.internal.compiler.parser.Scanner;
import org.eclipse.jdt.internal.compiler.parser.TerminalToken;

/** Reads Java's tokens with Eclipse's scanner, which is much quicker than Janino's. */
public final class Tokens {
  /** A part of a source, from its first character to the one after its last. */
  public record Span(int start, int end) {}

  /** Takes each name that is outside comments and literals. */
  public interface NameVisitor {
    void visit(String name, int start, boolean followsADot);
  }

  private Tokens() {}

  public static void names(String source, NameVisitor visitor) {
    TerminalToken[] last = {TokenNameEOF};
    visit(
        source,
        (token, scanner) -> {
          if (token == TerminalToken.TokenNameIdentifier
              || TerminalToken.isRestrictedKeyword(token)) {
            visitor.visit(
                scanner.getCurrentTokenString(),
                scanner.startPosition,
                last[0] == TerminalToken.TokenNameDOT);
          }
          last[0] = token;
        });
  }

  /** What stands between the quotes of each string literal. */
  static List<Span> texts(String source) {
    List<Span> texts = new ArrayList<>();
    visit(
        source,
        (token, scanner) -> {
          if (token == TerminalToken.TokenNameStringLiteral) {
            texts.add(new Span(scanner.startPosition + 1, scanner.currentPosition - 1));
          }
        });
    return texts;
  }

  /** The spans are in order, and do not overlap. */
  public static String without(String source, List<Span> spans) {
    StringBuilder kept = new StringBuilder();
    int next = 0;
    for (Span span : spans) {
      kept.append(source.substring(next, span.start()));
      next = span.end();
    }
    return kept.append(source.substring(next)).toString();
  }

  /** Visits the tokens up to the end or the first fault. The scanner stands at each in turn. */
  private static void visit(String source, BiConsumer<TerminalToken, Scanner> visitor) {
    Scanner scanner =
        new Scanner(false, false, false, ClassFileConstants.JDK1_8, null, null, false);
    scanner.setSource(source.toCharArray());
    try {
      for (TerminalToken token = scanner.getNextToken();
          token != TokenNameEOF;
          token = scanner.getNextToken()) {
        visitor.accept(token, scanner);
      }
    } catch (InvalidInputException notJava) {
      // Compiling the source names the fault.
    }
  }
}
