package dev.etl2hop.service.inbox;

import com.google.common.base.Stopwatch;
import dev.etl2hop.service.daemon.DaemonLog;
import dev.etl2hop.source.Causes;
import dev.etl2hop.source.Exports;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The folders that were converted lately, whose copy may only have paused. When it goes on, it
 * writes into the folder where that now lies, as rsync does, or makes it anew, as tar does.
 */
final class RecentFolders {
  private static final Duration WATCHED = Duration.ofMinutes(10);

  private final Path inbox;
  private final int mostEntries;
  private final Map<String, Converted> byProject = new HashMap<>();

  private static final class Converted {
    private final Path folder;
    private final int files;
    private final Stopwatch age = Stopwatch.createStarted();

    /** Each look lists the whole folder, so they get rarer. */
    private Duration nextLook = Duration.ofSeconds(1);

    Converted(Path folder, int files) {
      this.folder = folder;
      this.files = files;
    }
  }

  RecentFolders(Path inbox, int mostEntries) {
    this.inbox = inbox;
    this.mostEntries = mostEntries;
  }

  /** Notes where a drop now lies, and how many files it had before its conversion. */
  void converted(Path drop, int files) {
    forget(drop);
    if (files > 0) {
      byProject.put(Exports.nameOf(drop), new Converted(drop, files));
    }
  }

  void forget(Path drop) {
    byProject.remove(Exports.nameOf(drop));
  }

  /** Whether a folder has the name of a recent one, and none of its files. */
  boolean isRest(Path drop) {
    Converted earlier = byProject.get(Exports.nameOf(drop));
    if (earlier == null || !Files.isDirectory(earlier.folder)) {
      return false;
    }
    List<Path> files = filesOf(drop);
    return !files.isEmpty() && files.stream().map(earlier.folder::resolve).noneMatch(Files::exists);
  }

  /** Moves each folder that has gained files back into the inbox. */
  void returnGrown() {
    byProject.values().removeIf(this::isDealtWith);
  }

  private boolean isDealtWith(Converted recent) {
    Duration age = recent.age.elapsed();
    boolean last = age.compareTo(WATCHED) >= 0;
    if (!last && age.compareTo(recent.nextLook) < 0) {
      return false;
    }
    recent.nextLook = age.multipliedBy(2);
    if (filesOf(recent.folder).size() <= recent.files) {
      return last;
    }
    Path name = recent.folder.getFileName();
    try {
      Files.move(recent.folder, inbox.resolve(name));
      DaemonLog.warn(name + " was taken while its copy paused, and is converted again.");
    } catch (IOException e) {
      DaemonLog.warn(name + " was taken while its copy paused. Drop it again: " + Causes.of(e));
    }
    return true;
  }

  /** Relative to the folder, and none for a single file. File managers add hidden ones. */
  List<Path> filesOf(Path drop) {
    try (Stream<Path> paths = Files.walk(drop)) {
      return paths
          .skip(1)
          .limit(mostEntries + 1L)
          .filter(path -> Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS))
          .filter(file -> !Objects.toString(file.getFileName()).startsWith("."))
          .map(drop::relativize)
          .toList();
    } catch (IOException | UncheckedIOException _) {
      return List.of();
    }
  }
}
