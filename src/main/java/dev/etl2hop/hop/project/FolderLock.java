package dev.etl2hop.hop.project;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.IOUtils;

/**
 * Keeps other processes and threads out of a folder. It ends with its process, however that ends.
 */
public final class FolderLock implements Closeable {
  /** Closing any channel to a file drops a POSIX process's lock on it, so only one is opened. */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path file;
  private final FileChannel channel;

  private FolderLock(Path file, FileChannel channel) {
    this.file = file;
    this.channel = channel;
  }

  /** Waits for the lock. */
  public static FolderLock take(Path folder) throws IOException {
    while (true) {
      Optional<FolderLock> lock = tryTake(folder);
      if (lock.isPresent()) {
        return lock.get();
      }
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(50));
    }
  }

  /** Empty when another has the lock. */
  public static Optional<FolderLock> tryTake(Path folder) throws IOException {
    Path file = folder.toRealPath().resolve(".lock");
    if (!HELD.add(file)) {
      return Optional.empty();
    }
    FileChannel channel = null;
    boolean locked = false;
    try {
      channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      locked = channel.tryLock() != null;
      return locked ? Optional.of(new FolderLock(file, channel)) : Optional.empty();
    } finally {
      if (!locked) {
        IOUtils.closeQuietly(channel);
        HELD.remove(file);
      }
    }
  }

  @Override
  public void close() throws IOException {
    try {
      channel.close();
    } finally {
      HELD.remove(file);
    }
  }
}
