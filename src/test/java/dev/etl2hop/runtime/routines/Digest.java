package dev.etl2hop.runtime.routines;

import com.google.common.hash.Hashing;
import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Stands for many answers that were recorded from Java 17, which cannot run these tests. */
final class Digest {
  private Digest() {}

  /** The start of the SHA-256 of the texts, with line feeds between them. */
  static String of(Stream<String> texts) {
    return Hashing.sha256()
        .hashString(texts.collect(Collectors.joining("\n")), StandardCharsets.UTF_8)
        .toString()
        .substring(0, 16);
  }
}
