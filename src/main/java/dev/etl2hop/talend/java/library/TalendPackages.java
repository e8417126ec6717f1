package dev.etl2hop.talend.java.library;

import com.github.javaparser.GeneratedJavaParserConstants;
import com.github.javaparser.GeneratedJavaParserTokenManager;
import com.github.javaparser.Providers;
import com.github.javaparser.SimpleCharStream;
import com.github.javaparser.Token;
import com.github.javaparser.TokenMgrException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The packages of Talend's routines and a project's own, which do not exist in Hop. */
public record TalendPackages(List<String> names) {
  public static TalendPackages including(Collection<String> own) {
    return new TalendPackages(
        Stream.concat(
                Stream.of("routines", "routines.system", "org.talend.transform.runtime.api"),
                own.stream())
            .filter(name -> !name.isEmpty())
            .distinct()
            .sorted(Comparator.comparing(String::length).reversed())
            .toList());
  }

  /** Whether an import of this class or package is one of them. */
  public boolean holds(String qualifiedName) {
    return names.stream().anyMatch(name -> (qualifiedName + ".").startsWith(name + "."));
  }

  /**
   * Turns {@code routines.Text.clean(x)} into {@code Text.clean(x)}, outside comments and literals.
   */
  public String strip(String code) {
    if (names.stream().noneMatch(name -> code.contains(name + "."))) {
      return code;
    }
    List<Token> tokens = tokens(code);
    List<StringBuilder> lines = code.lines().map(StringBuilder::new).toList();
    for (int i = tokens.size() - 1; i >= 0; i--) {
      Token first = tokens.get(i);
      StringBuilder line = lines.get(first.beginLine - 1);
      if (first.kind == GeneratedJavaParserConstants.IDENTIFIER
          && (i == 0 || !tokens.get(i - 1).image.equals("."))) {
        int at = first.beginColumn - 1;
        names.stream()
            .filter(name -> line.indexOf(name + ".", at) == at)
            .findFirst()
            .ifPresent(name -> line.delete(at, at + name.length() + 1));
      }
    }
    return String.join("\n", lines);
  }

  /** The tokens before the first that is not Java; the compiler reports that one. */
  private static List<Token> tokens(String code) {
    var scanner =
        new GeneratedJavaParserTokenManager(new SimpleCharStream(Providers.provider(code)));
    List<Token> tokens = new ArrayList<>();
    try {
      for (Token token = scanner.getNextToken();
          token.kind != GeneratedJavaParserConstants.EOF;
          token = scanner.getNextToken()) {
        tokens.add(token);
      }
      return tokens;
    } catch (TokenMgrException notJava) {
      return tokens;
    }
  }
}
