package dev.etl2hop.hop.java;

import com.google.errorprone.annotations.FormatMethod;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Lines of Java, indented as they are written. */
public final class Code {
  private final List<String> lines = new ArrayList<>();
  private int depth;

  /** Adds a line; arguments go in by {@link String#format}, so users' text belongs among them. */
  @FormatMethod
  public Code line(String pattern, Object... arguments) {
    return text(String.format(Locale.ROOT, pattern, arguments));
  }

  /** Adds any number of lines as they are. */
  public Code text(String text) {
    text.lines().forEach(line -> lines.add(line.isBlank() ? "" : "  ".repeat(depth) + line));
    return this;
  }

  public Code add(Code other) {
    return text(other.toString());
  }

  public Code blank() {
    if (!lines.isEmpty() && !lines.getLast().isEmpty()) {
      lines.add("");
    }
    return this;
  }

  /** Starts a block after this head. */
  @FormatMethod
  public Code open(String pattern, Object... arguments) {
    text((String.format(Locale.ROOT, pattern, arguments) + " {").stripLeading());
    depth++;
    return this;
  }

  /** Ends a block and starts the next, such as an else or a catch. */
  @FormatMethod
  public Code next(String pattern, Object... arguments) {
    depth--;
    return open("} %s", String.format(Locale.ROOT, pattern, arguments));
  }

  public Code close() {
    depth--;
    return text("}");
  }

  public boolean isEmpty() {
    return lines.isEmpty();
  }

  /** A Java string literal with this value. */
  public static String literal(String value) {
    StringBuilder text = new StringBuilder("\"");
    for (int index = 0; index < value.length(); index++) {
      char character = value.charAt(index);
      int escape = "\"\\\n\r\t".indexOf(character);
      if (escape >= 0) {
        text.append('\\').append("\"\\nrt".charAt(escape));
      } else if (Character.isISOControl(character)) {
        text.append(String.format(Locale.ROOT, "\\%03o", (int) character));
      } else {
        text.append(character);
      }
    }
    return text.append('"').toString();
  }

  @Override
  public String toString() {
    return String.join("\n", lines);
  }
}
