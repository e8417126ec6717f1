package dev.etl2hop.hop.java;

import static org.eclipse.jdt.internal.compiler.parser.TerminalToken.TokenNameEOF;

import java.util.function.BiConsumer;
import org.eclipse.jdt.core.compiler.InvalidInputException;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFileConstants;
import org.eclipse.jdt.internal.compiler.parser.Scanner;
import org.eclipse.jdt.internal.compiler.parser.TerminalToken;

/** Reads Java's tokens with Eclipse's scanner, which is much quicker than Janino's. */
final class Tokens {
  private Tokens() {}

  /** Visits the tokens up to the end or the first fault. The scanner stands at each in turn. */
  static void visit(String source, BiConsumer<TerminalToken, Scanner> visitor) {
    Scanner scanner = new Scanner(false, false, false, ClassFileConstants.JDK15, null, null, false);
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
