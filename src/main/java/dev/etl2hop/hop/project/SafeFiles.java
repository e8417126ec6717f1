package dev.etl2hop.hop.project;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

/** File operations that a killed process or a full disk cannot leave half done. */
public final class SafeFiles {
  private SafeFiles() {}

  /** Replaces a file in one step, with content that is on the disk by then. */
  public static void replace(Path file, byte[] content, ProjectFile.Access access)
      throws IOException {
    Path draft = file.resolveSibling("." + file.getFileName() + ".tmp");
    Files.deleteIfExists(draft);
    try {
      try (FileChannel channel = create(draft, access)) {
        for (ByteBuffer buffer = ByteBuffer.wrap(content); buffer.hasRemaining(); ) {
          channel.write(buffer);
        }
        channel.force(true);
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** Creates a folder that only its owner can look into, unless it exists. */
  public static Path privateFolder(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder.toAbsolutePath().resolveSibling(""));
      Files.createDirectories(folder, permissions(folder, "rwx------"));
    }
    return folder;
  }

  /** Deletes a file or a folder with all that is in it, if it exists. Links are not followed. */
  public static void delete(Path path) throws IOException {
    if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      MoreFiles.deleteRecursively(path, RecursiveDeleteOption.ALLOW_INSECURE);
    } else {
      Files.deleteIfExists(path);
    }
  }

  /** The file has its permissions from its first moment, so a secret is never open to others. */
  static FileChannel create(Path file, ProjectFile.Access access) throws IOException {
    String mode =
        switch (access) {
          case PLAIN -> "rw-rw-rw-";
          case EXECUTABLE -> "rwxrwxrwx";
          case OWNER_ONLY -> "rw-------";
        };
    return FileChannel.open(
        file,
        Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE),
        permissions(file, mode));
  }

  /** The process's umask still applies. */
  private static FileAttribute<?>[] permissions(Path path, String mode) {
    return path.getFileSystem().supportedFileAttributeViews().contains("posix")
        ? new FileAttribute<?>[] {
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(mode))
        }
        : new FileAttribute<?>[0];
  }
}
