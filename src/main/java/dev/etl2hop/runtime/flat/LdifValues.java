package dev.etl2hop.runtime.flat;

import java.nio.charset.StandardCharsets;
import java.util.Base64;

/** How Talend spells the values of LDIF attributes. */
public final class LdifValues {
  private LdifValues() {}

  /** Printable means ASCII without control characters, tabs apart. */
  public static boolean isPrintable(byte[] value) {
    for (byte each : value) {
      if (each < ' ' && each != '\t') {
        return false;
      }
    }
    return true;
  }

  /** A value that is not printable is given in Base64. */
  public static String text(byte[] value) {
    return isPrintable(value)
        ? new String(value, StandardCharsets.US_ASCII)
        : Base64.getEncoder().encodeToString(value);
  }
}
