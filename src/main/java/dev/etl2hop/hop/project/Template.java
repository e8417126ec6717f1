package dev.etl2hop.hop.project;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A text on the class path, with places such as {@code @PROJECT@} to fill. */
public final class Template {
  private static final Pattern PLACE = Pattern.compile("@([A-Z]+)@");

  private Template() {}

  /** Its lines end in a line feed, however the source was checked out. */
  public static String text(String resource) {
    try {
      return Resources.toString(
              Resources.getResource(Template.class, "/" + resource), StandardCharsets.UTF_8)
          .replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The values go in as they are, and are not searched for places in turn. */
  public static String fill(String resource, Map<String, String> values) {
    return PLACE
        .matcher(text(resource))
        .replaceAll(
            place -> Matcher.quoteReplacement(Objects.requireNonNull(values.get(place.group(1)))));
  }
}
