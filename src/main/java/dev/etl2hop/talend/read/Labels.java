package dev.etl2hop.talend.read;

import com.google.common.base.CharMatcher;
import dev.etl2hop.hop.project.Secrets;
import dev.etl2hop.talend.model.Settings;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns a component's label format, which is HTML with __SETTING__ patterns, into plain text. */
final class Labels {
  private static final int LONGEST = 80;
  private static final Pattern TAG = Pattern.compile("</?[A-Za-z][^<>]*>");
  private static final Pattern SETTING = Pattern.compile("__([A-Za-z][\\w.:]{0,80}?)__");
  private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"");
  private static final CharMatcher BLANK =
      CharMatcher.whitespace().or(CharMatcher.javaIsoControl());

  /** Settings of free text are no names, and may hold secrets. */
  private static final Set<String> FREE_TEXT = Set.of("QUERY", "CODE", "COMMAND", "COMMENT");

  private Labels() {}

  static String of(String name, Settings settings) {
    String format = TAG.matcher(settings.text("LABEL")).replaceAll(" ").replace("&nbsp;", " ");
    String text =
        SETTING
            .matcher(format)
            .replaceAll(match -> Matcher.quoteReplacement(value(match.group(1), settings)));
    String label = BLANK.trimAndCollapseFrom(Secrets.mask(unquoted(text.strip())), ' ');
    return label.isEmpty() ? name : shortened(label);
  }

  private static String value(String setting, Settings settings) {
    return FREE_TEXT.contains(setting) || Secrets.isSecretName(setting)
        ? ""
        : unquoted(settings.text(setting).strip());
  }

  private static String unquoted(String text) {
    Matcher quoted = QUOTED.matcher(text);
    return quoted.matches() ? quoted.group(1) : text;
  }

  private static String shortened(String label) {
    return label.codePointCount(0, label.length()) <= LONGEST
        ? label
        : label.substring(0, label.offsetByCodePoints(0, LONGEST)).strip();
  }
}
