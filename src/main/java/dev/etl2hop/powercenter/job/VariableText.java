package dev.etl2hop.powercenter.job;

import dev.etl2hop.hop.model.HopText;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Text in which PowerCenter expands parameters: SQL, paths, commands and emails. */
public final class VariableText {
  /** Other words with a dollar sign belong to the shell or the database. */
  private static final Pattern REFERENCE =
      Pattern.compile(
          "\\${2,3}(\\w+)|\\$(PM\\w+@\\w+|(?:PM|Param|InputFile|OutputFile|LookupFile|BadFile|DBConnection)\\w*)");

  private VariableText() {}

  /** The function gives the Hop text for a name without its dollar signs. */
  public static String toHop(String text, UnaryOperator<String> variable) {
    StringBuilder hop = new StringBuilder();
    Matcher reference = REFERENCE.matcher(text);
    int at = 0;
    while (reference.find()) {
      hop.append(HopText.escape(text.substring(at, reference.start())));
      hop.append(variable.apply(reference.group(reference.group(1) == null ? 2 : 1)));
      at = reference.end();
    }
    return hop.append(HopText.escape(text.substring(at))).toString();
  }
}
