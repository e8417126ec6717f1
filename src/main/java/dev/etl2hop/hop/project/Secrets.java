package dev.etl2hop.hop.project;

import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises secrets that no tool has marked as such. */
public final class Secrets {
  private static final Pattern NAME =
      Pattern.compile(
          "(?i:passw|passphrase|pwd|secret|token|credential|(api|access|account|private|auth)[_.-]?key"
              + "|mot_?de_?passe|senha|contrase|kennwort)"
              + "|(?<![A-Za-z])(?i:pass|pw|mdp)(?![a-z])(?<!PASS(?=[A-Z]))"
              + "|(?<=[a-z])(Pass|Pw|Mdp)(?![a-z])|(?i:(db|ftp|mail|smtp)pass)");

  /**
   * A way to write a secret, which is the pattern's first group.
   *
   * @param signs each match holds one of these, so most texts need no search
   */
  private record Embedded(CharMatcher signs, Pattern pattern) {
    Embedded(String signs, String pattern) {
      this(CharMatcher.anyOf(signs), Pattern.compile(pattern, Pattern.CASE_INSENSITIVE));
    }
  }

  private static final List<Embedded> EMBEDDED =
      List.of(
          new Embedded("@", "://[^\\s/:@\"]{0,200}:([^\\s/\"]{1,200})@"),
          new Embedded("@", "jdbc:oracle:\\w{1,10}:[^\\s/@\"]{1,200}/([^\\s@\"]{1,200})@"),
          new Embedded(
              "=",
              "(?:password|passwd|pwd|secret|token|(?:api|access|account)[_-]?key|\\bsig)="
                  + "([^\\s;&\"'=][^\\s;&\"']*)"),
          new Embedded(
              "\"'",
              "(?:password|passwd|pwd|secret|token|api[_-]?key)\\w{0,40}\\\\?[\"']?\\s{0,4}[=:,]"
                  + "\\s{0,4}\\\\?[\"']([^\\s\"'+,;)][^\"'\\n]*)"),
          new Embedded(
              "\"",
              "(?:setPassword\\(|(?:getConnection|PasswordAuthentication|login)\\((?:[^,;\\n]{1,300},){1,2})"
                  + "\\s{0,4}\"([^\"\\n]+)\"\\s{0,4}[).]"),
          new Embedded("'", "(?:identified by|password) '([^'\"]+)'"),
          new Embedded(" ", "\\b(?:bearer|basic) ([\\w.~+/=-]{16,})"));

  private Secrets() {}

  /** Whether a variable or setting of this name is likely to hold a secret. */
  public static boolean isSecretName(String name) {
    return NAME.matcher(name).find();
  }

  /** Whether a URL, connection string or piece of code has a secret written into it. */
  public static boolean isIn(String text) {
    return !mask(text).equals(text);
  }

  /** The text with stars for each secret written into it. A variable's name is no secret. */
  public static String mask(String text) {
    String masked = text;
    for (Embedded way : EMBEDDED) {
      if (way.signs().matchesAnyOf(masked)) {
        masked =
            way.pattern().matcher(masked).replaceAll(m -> Matcher.quoteReplacement(starred(m)));
      }
    }
    return masked;
  }

  private static String starred(MatchResult match) {
    String whole = match.group();
    return match.group(1).startsWith("${")
        ? whole
        : whole.substring(0, match.start(1) - match.start())
            + "***"
            + whole.substring(match.end(1) - match.start());
  }
}
