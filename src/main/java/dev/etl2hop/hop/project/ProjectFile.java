package dev.etl2hop.hop.project;

import com.google.common.io.ByteSource;
import java.nio.charset.StandardCharsets;

/**
 * A file to write into a Hop project.
 *
 * @param path relative to the project, with forward slashes
 */
public record ProjectFile(String path, ByteSource content, Access access) {
  /** Who may do what with the file. */
  public enum Access {
    PLAIN,
    EXECUTABLE,
    OWNER_ONLY
  }

  public static ProjectFile of(String path, byte[] content) {
    return new ProjectFile(path, ByteSource.wrap(content), Access.PLAIN);
  }

  public static ProjectFile of(String path, String text) {
    return of(path, text.getBytes(StandardCharsets.UTF_8));
  }
}
