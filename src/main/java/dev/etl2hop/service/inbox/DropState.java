package dev.etl2hop.service.inbox;

import com.google.common.base.Throwables;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import dev.etl2hop.source.Exports;
import dev.etl2hop.source.SafeXml;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.xml.sax.SAXException;

/** Looks at something in the inbox for signs that it is still being copied. */
final class DropState {
  /** What browsers, WinSCP and others call a file until it has arrived. */
  private static final Set<String> IN_TRANSIT =
      Set.of("part", "partial", "filepart", "crdownload", "download", "tmp");

  private static final Set<String> XML = Set.of("item", "xml");

  private DropState() {}

  static boolean isInTransit(Path file) {
    return IN_TRANSIT.contains(extension(file));
  }

  /** Changes whenever a file is added, grows or is written to. Empty while files come and go. */
  static Optional<String> fingerprint(Path drop, int mostEntries) {
    Hasher hasher = Hashing.murmur3_128().newHasher();
    try (Stream<Path> paths = Files.walk(drop)) {
      for (Path path : paths.limit(mostEntries + 2L).toList()) {
        BasicFileAttributes file =
            Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        hasher
            .putUnencodedChars(path + "|" + file.fileKey() + "|" + file.lastModifiedTime())
            .putLong(file.size());
      }
      return Optional.of(hasher.hash().toString());
    } catch (IOException | UncheckedIOException e) {
      // What may not be read stays so, and has to reach the conversion to be refused.
      return Throwables.getRootCause(e) instanceof NoSuchFileException
          ? Optional.empty()
          : Optional.of("unreadable");
    }
  }

  static boolean looksCutOff(Path drop, int mostEntries) {
    if (Exports.isZip(drop)) {
      return startsLikeZip(drop) && !Exports.isWholeZip(drop);
    }
    try (Stream<Path> paths = Files.walk(drop)) {
      List<Path> files =
          paths
              .limit(mostEntries + 2L)
              .filter(path -> !Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS))
              .toList();
      return files.isEmpty()
          || files.stream().anyMatch(DropState::isInTransit)
          || hasHalfAnItem(files)
          || newest(files).filter(DropState::isCutOffXml).isPresent();
    } catch (IOException | UncheckedIOException _) {
      return true;
    }
  }

  /** Talend keeps each item in two files. An export that has no pair at all was put together so. */
  private static boolean hasHalfAnItem(List<Path> files) {
    Set<String> items = stems(files, "item");
    Set<String> descriptions = stems(files, "properties");
    return !Collections.disjoint(items, descriptions) && !descriptions.containsAll(items);
  }

  private static Set<String> stems(List<Path> files, String extension) {
    return files.stream()
        .filter(file -> extension(file).equals(extension))
        .map(file -> FilenameUtils.removeExtension(file.toString()))
        .collect(Collectors.toSet());
  }

  /** A copy that stalls does so in the file that it wrote last. */
  private static Optional<Path> newest(List<Path> files) {
    return files.stream()
        .filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
        .max(Comparator.comparingLong(file -> file.toFile().lastModified()));
  }

  private static boolean isCutOffXml(Path file) {
    if (!XML.contains(extension(file))) {
      return false;
    }
    try (InputStream input = Files.newInputStream(file)) {
      SafeXml.reader().parse(SafeXml.source(input));
      return false;
    } catch (IOException | SAXException _) {
      return true;
    }
  }

  /** Windows sets a file's length first, so what has not arrived reads as zeros. */
  private static boolean startsLikeZip(Path file) {
    try (InputStream input = Files.newInputStream(file)) {
      int first = input.read();
      return first <= 0 || first == 'P';
    } catch (IOException _) {
      return true;
    }
  }

  private static String extension(Path file) {
    return MoreFiles.getFileExtension(file).toLowerCase(Locale.ROOT);
  }
}
