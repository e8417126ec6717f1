package dev.etl2hop.hop.java;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import java.nio.charset.StandardCharsets;

/**
 * Stands for some Java without the texts in its string literals. Classes of one shape compile
 * alike, and many differ only in a path, a query or a component's name.
 */
record Shape(HashCode hash) {
  /** Below this, no text reaches the 65,535 bytes that a constant may have. */
  private static final int SHORT_SOURCE = 20_000;

  static Shape of(String source) {
    // Two cases of a switch must differ in their texts.
    boolean textsMatter = source.length() > SHORT_SOURCE || source.contains("switch");
    String kept = textsMatter ? source : Tokens.without(source, Tokens.texts(source));
    return new Shape(Hashing.murmur3_128().hashString(kept, StandardCharsets.UTF_8));
  }
}
