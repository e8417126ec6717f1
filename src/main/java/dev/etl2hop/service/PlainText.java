package dev.etl2hop.service;

import java.util.regex.Pattern;

/** Makes users' text harmless to a terminal, a log or a mail header. */
public final class PlainText {
  private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");

  private PlainText() {}

  public static String line(String text) {
    return CONTROLS.matcher(text).replaceAll(" ");
  }
}
