package dev.etl2hop.source;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;

/** Writes the entries of an archive or a commit below one folder, within the limits. */
public final class Unpacker {
  private static final int MAX_NAME_BYTES = 255;
  private static final int MAX_PATH_BYTES = 2000;

  private final Path folder;
  private final Limits limits;
  private final byte[] buffer = new byte[64 * 1024];
  private long bytes;
  private long entries;

  public Unpacker(Path folder, Limits limits) {
    this.folder = folder;
    this.limits = limits;
  }

  /**
   * Writes one file.
   *
   * @throws BadExport when the entry is at fault
   * @throws IOException when the folder is at fault, as on a full disk
   */
  public void add(String name, IOSupplier<InputStream> content) throws BadExport, IOException {
    limits.checkEntries(++entries);
    Path target = resolve(name);
    try (OutputStream output = create(name, target);
        InputStream input = reading(name, content)) {
      for (int count; (count = reading(name, () -> input.read(buffer))) >= 0; ) {
        bytes += count;
        limits.checkSize(bytes);
        output.write(buffer, 0, count);
      }
    }
  }

  private Path resolve(String name) throws BadExport {
    // Some Windows tools separate folders with backslashes.
    List<String> parts = Splitter.onPattern("[/\\\\]").omitEmptyStrings().splitToList(name);
    if (length(name) > MAX_PATH_BYTES
        || parts.stream().anyMatch(part -> length(part) > MAX_NAME_BYTES)) {
      throw new BadExport(
          "Its entry %s is past the limit of %s bytes for a name, or %s for a path."
              .formatted(Ascii.truncate(name, 100, "..."), MAX_NAME_BYTES, MAX_PATH_BYTES));
    }
    try {
      Path target = folder.resolve(String.join("/", parts));
      if (parts.isEmpty() || parts.contains("..") || !target.startsWith(folder)) {
        throw new BadExport("Its entry " + name + " points outside the export.");
      }
      return target;
    } catch (InvalidPathException _) {
      throw new BadExport("Its entry " + name + " has a name that this system does not allow.");
    }
  }

  private static OutputStream create(String name, Path target) throws BadExport, IOException {
    try {
      Files.createDirectories(target.getParent());
      return Files.newOutputStream(target, StandardOpenOption.CREATE_NEW);
    } catch (FileSystemException e) {
      if (Files.isDirectory(target)
          || Stream.iterate(target, Objects::nonNull, Path::getParent)
              .anyMatch(Files::isRegularFile)) {
        throw new BadExport("Its entry " + name + " has the name of another entry.");
      }
      throw e;
    }
  }

  private static <T> T reading(String name, IOSupplier<T> step) throws BadExport {
    try {
      return step.get();
    } catch (IOException e) {
      throw new BadExport("Its entry " + name + " cannot be unpacked: " + Causes.of(e));
    }
  }

  private static int length(String name) {
    return name.getBytes(StandardCharsets.UTF_8).length;
  }
}
