package dev.etl2hop.service.daemon;

import dev.etl2hop.hop.project.FolderLock;
import dev.etl2hop.hop.project.SafeFiles;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** A private folder for one running daemon. Whatever a killed one left in it is cleared. */
public record ScratchFolder(Path folder, FolderLock lock) implements Closeable {
  /** Daemons that share their state each take another numbered folder. */
  public static ScratchFolder claim(Path parent) throws IOException {
    for (int number = 1; ; number++) {
      Path slot = SafeFiles.privateFolder(parent.resolve(Integer.toString(number)));
      Optional<FolderLock> lock = FolderLock.tryTake(slot);
      if (lock.isPresent()) {
        Path folder = slot.resolve("files");
        SafeFiles.delete(folder);
        return new ScratchFolder(Files.createDirectory(folder), lock.get());
      }
    }
  }

  @Override
  public void close() throws IOException {
    try (lock) {
      SafeFiles.delete(folder);
    }
  }
}
