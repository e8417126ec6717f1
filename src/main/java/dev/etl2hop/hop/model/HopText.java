package dev.etl2hop.hop.model;

import java.util.Locale;

/** Text in which Hop resolves variables. */
public final class HopText {
  private HopText() {}

  public static String variable(String name) {
    return "${" + name + "}";
  }

  /** Text that Hop resolves to exactly this. */
  public static String escape(String text) {
    return text.replace("$[", "$[24][").replace("${", "$[24]{");
  }

  /** As {@link #escape}, and also safe from editors that drop blanks and control characters. */
  public static String escapeVisibly(String text) {
    StringBuilder visible = new StringBuilder();
    for (char character : escape(text).toCharArray()) {
      if (character < ' ' || (character == ' ' && text.isBlank())) {
        visible.append(String.format(Locale.ROOT, "$[%02X]", (int) character));
      } else {
        visible.append(character);
      }
    }
    return visible.toString();
  }

  /** How one Hop file refers to another of the project. */
  public static String projectFile(String path) {
    return "${PROJECT_HOME}/" + escape(path);
  }
}
