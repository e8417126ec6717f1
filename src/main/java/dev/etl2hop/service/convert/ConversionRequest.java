package dev.etl2hop.service.convert;

import java.nio.file.Path;

/**
 * An export to convert.
 *
 * @param source a zip, a folder or a single file
 * @param name names the project, and its folder in the outbox
 */
public record ConversionRequest(Path source, String name, Path outbox, Progress progress) {
  public Path project() {
    return outbox.resolve(name);
  }
}
