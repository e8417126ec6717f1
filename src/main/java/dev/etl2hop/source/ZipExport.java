package dev.etl2hop.source;

import com.google.common.base.Utf8;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.ChecksumInputStream;

/**
 * Unpacks a zip by its table of contents. Reading it as a stream would take a zip that was cut off
 * between two entries for a whole one, and could not refuse a large one before unpacking it.
 */
final class ZipExport {
  private static final Charset WINDOWS_NAMES = Charset.forName("IBM437");

  private ZipExport() {}

  static void unpack(Path file, Path folder, Limits limits) throws BadExport, IOException {
    try (ZipFile zip = open(file)) {
      List<ZipArchiveEntry> entries = Collections.list(zip.getEntriesInPhysicalOrder());
      limits.checkEntries(entries.size());
      limits.checkSize(entries.stream().mapToLong(ZipArchiveEntry::getSize).sum());
      Unpacker unpacker = new Unpacker(folder, limits);
      for (ZipArchiveEntry entry : entries) {
        if (entry.getGeneralPurposeBit().usesEncryption()) {
          throw new BadExport("The zip is protected by a password.");
        }
        String name = name(entry);
        if (!name.endsWith("/") && !name.endsWith("\\") && !entry.isUnixSymlink()) {
          unpacker.add(name, () -> checked(zip, entry));
        }
      }
    }
  }

  /** The table of contents is a zip's last part, so one that has it has arrived. */
  static boolean isWhole(Path file) {
    try {
      open(file).close();
      return true;
    } catch (BadExport | IOException _) {
      return false;
    }
  }

  private static ZipFile open(Path file) throws BadExport {
    try {
      return ZipFile.builder().setPath(file).get();
    } catch (IOException e) {
      throw new BadExport("It is not a whole zip file: " + Causes.of(e));
    }
  }

  /** macOS writes UTF-8 without saying so, and Windows its console's code page. */
  private static String name(ZipArchiveEntry entry) {
    return entry.getNameSource() == ZipArchiveEntry.NameSource.NAME
            && !Utf8.isWellFormed(entry.getRawName())
        ? new String(entry.getRawName(), WINDOWS_NAMES)
        : entry.getName();
  }

  private static InputStream checked(ZipFile zip, ZipArchiveEntry entry) throws IOException {
    return ChecksumInputStream.builder()
        .setInputStream(zip.getInputStream(entry))
        .setChecksum(new CRC32())
        .setExpectedChecksumValue(entry.getCrc())
        .get();
  }
}
