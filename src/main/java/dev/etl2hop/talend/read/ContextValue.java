package dev.etl2hop.talend.read;

import dev.etl2hop.hop.project.Secrets;
import dev.etl2hop.talend.model.DateNames;
import dev.etl2hop.talend.model.TalendType;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A variable in one context.
 *
 * @param text what the running job sees; absent when the file states no value
 * @param group the id of the repository's context group that it comes from; may be empty
 */
record ContextValue(
    TalendType type,
    Optional<String> text,
    boolean secret,
    boolean encrypted,
    String comment,
    String group) {
  private static final Pattern UNICODE_ESCAPE = Pattern.compile("\\\\u(\\p{XDigit}{4})");
  private static final Pattern WINDOWS_PATH = Pattern.compile("[A-Za-z]:[\\\\/]|\\\\\\\\\\w");

  static ContextValue of(XmlWalk tag) {
    boolean password = tag.attribute("type").equals("id_Password");
    boolean encrypted = CipherText.is(tag.attribute("value"), password);
    String text = encrypted ? "" : atRunTime(tag.attribute("value"));
    return new ContextValue(
        type(tag.attribute("type")),
        tag.has("value") ? Optional.of(text) : Optional.empty(),
        password || encrypted || Secrets.isSecretName(tag.attribute("name")) || Secrets.isIn(text),
        encrypted,
        tag.attribute("comment"),
        tag.attribute("repositoryContextId"));
  }

  /** A date has its pattern before a semicolon. */
  DateNames dateNames() {
    String value = text.orElse("");
    return DateNames.in(
        type == TalendType.DATE ? value.substring(0, value.indexOf(';') + 1) : value);
  }

  boolean isWindowsPath() {
    return !secret && WINDOWS_PATH.matcher(text.orElse("")).lookingAt();
  }

  /** The value as Hop must hold it for its variable substitution to give the text back. */
  String hopText() {
    return text.orElse("").replaceAll("\\$(?=[{\\[])", "\\$[24]");
  }

  /**
   * Studio takes the quotes off a value, and only then reads its escapes: one kind after the other,
   * so that the quoted C:\\temp has a tab in it. It drops an opening quote that has no partner.
   */
  static String atRunTime(String typed) {
    if (typed.length() < 2) {
      return typed;
    }
    char quote = typed.charAt(0);
    if ((quote != '"' && quote != '\'') || typed.charAt(typed.length() - 1) != quote) {
      String opened = quote == '"' ? typed.substring(1) : typed;
      return opened.endsWith("\"") ? opened.substring(0, opened.length() - 1) : opened;
    }
    String text =
        typed
            .substring(1, typed.length() - 1)
            .replace("\\n", "\n")
            .replace("\\b", "\b")
            .replace("\\f", "\f")
            .replace("\\r", "\r")
            .replace("\\t", "\t")
            .replace("\\\"", "\"")
            .replace("\\\\", "\\");
    return UNICODE_ESCAPE
        .matcher(text)
        .replaceAll(match ->
            Matcher.quoteReplacement(Character.toString(Integer.parseInt(match.group(1), 16))));
  }

  /** Files, folders, passwords, lists of values and whatever Studio does not know are strings. */
  private static TalendType type(String id) {
    return Arrays.stream(TalendType.values())
        .filter(type -> id.equals("id_" + type.javaType(true)))
        .findFirst()
        .orElse(TalendType.STRING);
  }

  @Override
  public String toString() {
    return type.toString();
  }
}
