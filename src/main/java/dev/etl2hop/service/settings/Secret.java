package dev.etl2hop.service.settings;

import java.nio.charset.StandardCharsets;

/** A password or token, which prints as stars. */
public record Secret(String value) {
  private static final String STARS = "***";

  public byte[] bytes() {
    return value.getBytes(StandardCharsets.UTF_8);
  }

  /** For messages from libraries and servers, which may quote what they were given. */
  public String hideIn(String text) {
    return value.isEmpty() ? text : text.replace(value, STARS);
  }

  @Override
  public String toString() {
    return STARS;
  }
}
