package dev.etl2hop.source;

import com.google.common.io.MoreFiles;
import dev.etl2hop.hop.project.ProjectWriter;
import dev.etl2hop.report.SkippedItem;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Opens what was handed in: a zip, a folder or a single file. */
public final class Exports {
  /** What Git, Subversion and macOS keep beside a project's own files. */
  private static final Set<String> HOUSEKEEPING = Set.of(".git", ".svn", "__MACOSX");

  private Exports() {}

  /** An export, and the symbolic links in it, which are not followed. */
  public record Opened(Export export, List<SkippedItem> links) {}

  /** A folder's name, or a file's without its extension. */
  public static String nameOf(Path source) {
    Path path = source.toAbsolutePath().normalize();
    String name =
        Files.isDirectory(path)
            ? Objects.toString(path.getFileName(), "")
            : MoreFiles.getNameWithoutExtension(path);
    return name.matches("[.\\s]*") ? "export" : name;
  }

  public static boolean isZip(Path file) {
    return MoreFiles.getFileExtension(file).equalsIgnoreCase("zip") && Files.isRegularFile(file);
  }

  public static boolean isWholeZip(Path file) {
    return isZip(file) && ZipExport.isWhole(file);
  }

  /**
   * Lists the files of an export.
   *
   * @param scratch an empty folder, which a zip is unpacked into
   * @throws IOException when the scratch folder cannot be written
   */
  public static Opened open(String name, Path source, Path scratch, Limits limits)
      throws BadExport, IOException {
    if (isZip(source)) {
      ZipExport.unpack(source, scratch, limits);
      return folder(name, scratch, limits);
    }
    if (Files.isDirectory(source)) {
      return folder(name, source, limits);
    }
    if (!Files.isRegularFile(source)) {
      throw new BadExport("There is no such file or folder.");
    }
    Path root = source.toAbsolutePath().resolveSibling("").toRealPath();
    return new Opened(
        new Export(name, root, List.of(root.resolve(source.getFileName()))), List.of());
  }

  private static Opened folder(String name, Path folder, Limits limits) throws BadExport {
    try {
      Path root = folder.toRealPath();
      Listing listing = new Listing(limits.entries());
      Files.walkFileTree(root, listing);
      limits.checkEntries(listing.entries);
      return new Opened(
          new Export(name, root, listing.files.stream().sorted().toList()),
          listing.links.stream().sorted().map(link -> skipped(root.relativize(link))).toList());
    } catch (IOException e) {
      throw new BadExport("It cannot be read: " + Causes.of(e));
    }
  }

  private static SkippedItem skipped(Path link) {
    return new SkippedItem(
        link.toString().replace(File.separatorChar, '/'),
        "",
        "symbolic link",
        "Links are not followed, since they can lead out of the export.");
  }

  private static final class Listing extends SimpleFileVisitor<Path> {
    private final List<Path> files = new ArrayList<>();
    private final List<Path> links = new ArrayList<>();
    private final int limit;
    private long entries = -1;

    Listing(int limit) {
      this.limit = limit;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
      // An outbox may lie inside the export, as with `convert . -o outbox`.
      boolean skip = entries >= 0 && (isHousekeeping(folder) || ProjectWriter.isProject(folder));
      return skip ? FileVisitResult.SKIP_SUBTREE : count();
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
      if (attributes.isSymbolicLink()) {
        links.add(file);
      } else if (attributes.isRegularFile() && !isHousekeeping(file)) {
        files.add(file);
      }
      return count();
    }

    private FileVisitResult count() {
      return ++entries > limit ? FileVisitResult.TERMINATE : FileVisitResult.CONTINUE;
    }

    private static boolean isHousekeeping(Path path) {
      String name = Objects.toString(path.getFileName(), "");
      return HOUSEKEEPING.contains(name) || name.startsWith("._");
    }
  }
}
