package dev.etl2hop.service.git;

import dev.etl2hop.hop.project.FolderLock;
import dev.etl2hop.hop.project.ProjectFile;
import dev.etl2hop.hop.project.SafeFiles;
import dev.etl2hop.hop.project.StoredJson;
import dev.etl2hop.service.convert.ConversionRequest;
import dev.etl2hop.service.convert.ExportOutcome;
import dev.etl2hop.service.convert.Progress;
import dev.etl2hop.service.daemon.Retry;
import dev.etl2hop.service.daemon.Stamps;
import dev.etl2hop.service.daemon.Work;
import dev.etl2hop.service.settings.DaemonSettings;
import dev.etl2hop.service.settings.GitSource;
import dev.etl2hop.source.BadExport;
import dev.etl2hop.source.Unpacker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** One look at a Git source, and the conversion of its head if that is new. */
final class GitWork implements Work {
  private static final int SHORT_COMMIT = 8;

  private final GitSource source;
  private final DaemonSettings settings;
  private final Folders folders;
  private final Retry retry;
  private final FolderLock lock;
  private List<Path> pushes = List.of();
  private String commit = "";

  /** The source's own state, its stored pushes, and the daemon's scratch folder. */
  record Folders(Path state, Path pushes, Path scratch) {}

  /** The commit that was last dealt with, and whether it gave a project. */
  record Head(String commit, boolean converted) {}

  GitWork(
      GitSource source, DaemonSettings settings, Folders folders, Retry retry, FolderLock lock) {
    this.source = source;
    this.settings = settings;
    this.folders = folders;
    this.retry = retry;
    this.lock = lock;
  }

  @Override
  public Origin origin() {
    return Origin.GIT;
  }

  @Override
  public String label() {
    return source.name() + (commit.isEmpty() ? "" : " at " + commit.substring(0, SHORT_COMMIT));
  }

  /** Without a push, a second conversion of a commit may be on purpose, and is told again. */
  @Override
  public String identity() {
    return label() + (pushes.isEmpty() ? Stamps.next() : pushes.getFirst().toString());
  }

  @Override
  public Retry retry() {
    return retry;
  }

  @Override
  public Optional<ConversionRequest> prepare() throws BadExport, IOException {
    // Those that come in from here on may be newer than the head that is about to be read.
    pushes = Stamps.in(folders.pushes());
    SafeFiles.delete(workspace());
    Path files = Files.createDirectories(workspace().resolve("files"));
    ConversionRequest request =
        new ConversionRequest(files, source.name(), settings.outbox(), Progress.UNWATCHED);
    try (GitRemote remote = GitRemote.open(source, workspace().resolve("clone"))) {
      Optional<String> head = remote.head();
      if (head.isEmpty() && lastHead().isEmpty()) {
        dropPushes();
        throw new IOException("the repository has no branch " + source.ref());
      }
      if (head.isEmpty() || isDealtWith(head.get(), request.project())) {
        dropPushes();
        return Optional.empty();
      }
      commit = remote.fetch();
      remote.unpack(commit, new Unpacker(files, settings.limits()));
      return Optional.of(request);
    }
  }

  @Override
  public void finish(ExportOutcome outcome) throws IOException {
    StoredJson.write(
        headFile(),
        new Head(commit, outcome instanceof ExportOutcome.Converted),
        ProjectFile.Access.OWNER_ONLY);
    dropPushes();
  }

  @Override
  public void close() throws IOException {
    try (lock) {
      SafeFiles.delete(workspace());
    }
  }

  /** A commit that failed is tried again when its push is sent again, but not on the timer. */
  private boolean isDealtWith(String head, Path project) throws IOException {
    return lastHead()
        .filter(last -> last.commit().equals(head))
        .filter(last -> last.converted() ? Files.isDirectory(project) : pushes.isEmpty())
        .isPresent();
  }

  private Optional<Head> lastHead() throws IOException {
    try {
      return StoredJson.read(headFile(), Head.class);
    } catch (StoredJson.Unusable _) {
      // All that is lost is the knowledge that converting the head again is needless.
      return Optional.empty();
    }
  }

  private void dropPushes() throws IOException {
    for (Path push : pushes) {
      Files.deleteIfExists(push);
    }
  }

  private Path headFile() {
    return folders.state().resolve("head.json");
  }

  private Path workspace() {
    return folders.scratch().resolve("git-" + source.name());
  }
}
