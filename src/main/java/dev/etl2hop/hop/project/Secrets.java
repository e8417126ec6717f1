package dev.etl2hop.hop.project;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Recognises secrets that no tool has marked as such. */
public final class Secrets {
  private static final Pattern NAME =
      Pattern.compile(
          "(?i:passw|passphrase|pwd|secret|token|credential|(api|access|account|private|auth)[_.-]?key"
              + "|mot_?de_?passe|senha|contrase|kennwort)"
              + "|(?<![A-Za-z])(?i:pass|pw|mdp)(?![a-z])(?<!PASS(?=[A-Z]))"
              + "|(?<=[a-z])(Pass|Pw|Mdp)(?![a-z])|(?i:(db|ftp|mail|smtp)pass)");

  /** The first group of each is the secret. */
  private static final List<Pattern> EMBEDDED =
      Stream.of(
              "://[^\\s/:@\"]{0,200}:([^\\s/\"]{1,200})@",
              "jdbc:oracle:\\w{1,10}:[^\\s/@\"]{1,200}/([^\\s@\"]{1,200})@",
              "(?:password|passwd|pwd|secret|token|(?:api|access|account)[_-]?key|\\bsig)="
                  + "([^\\s;&\"'=][^\\s;&\"']*)",
              "(?:password|passwd|pwd|secret|token|api[_-]?key)\\w{0,40}\\\\?[\"']?\\s{0,4}[=:,]"
                  + "\\s{0,4}\\\\?[\"']([^\\s\"'+,;)][^\"'\\n]*)",
              "(?:setPassword\\(|(?:getConnection|PasswordAuthentication|login)\\((?:[^,;\\n]{1,300},){1,2})"
                  + "\\s{0,4}\"([^\"\\n]+)\"\\s{0,4}[).]",
              "(?:identified by|password) '([^'\"]+)'",
              "\\b(?:bearer|basic) ([\\w.~+/=-]{16,})")
          .map(pattern -> Pattern.compile(pattern, Pattern.CASE_INSENSITIVE))
          .toList();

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
    for (Pattern pattern : EMBEDDED) {
      masked = pattern.matcher(masked).replaceAll(m -> Matcher.quoteReplacement(starred(m)));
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
