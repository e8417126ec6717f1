package dev.etl2hop.hop.project;

import com.google.common.hash.HashingOutputStream;
import com.google.common.io.MoreFiles;
import dev.etl2hop.report.Changes;
import dev.etl2hop.report.JobReport;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import org.apache.commons.io.file.PathUtils;

/**
 * Writes one conversion into a project folder. Files are staged first and then moved into place one
 * by one, so none is ever seen half written. A file with the same content is not touched, and one
 * that a person edited is never overwritten or deleted.
 */
public final class ProjectWriter implements Closeable {
  /** Added to the name of an edited file to name its new version. */
  private static final String BESIDE = ".new";

  private static final String OWN_FOLDER = ".etl2hop";

  private final Path project;
  private final Path own;
  private final Path drafts;
  private final FolderLock lock;
  private final GeneratedFiles before;
  private final AtomicLong draftCount = new AtomicLong();
  private final NavigableMap<String, StagedFile> files = new TreeMap<>();

  /** What lay at each path when first looked at. Only a file that is to go is read again. */
  private final Map<String, Optional<String>> seen = new HashMap<>();

  private ProjectWriter(Path project, FolderLock lock) throws IOException {
    this.project = project;
    this.lock = lock;
    own = project.resolve(OWN_FOLDER);
    drafts = own.resolve("drafts");
    before = GeneratedFiles.read(own);
    SafeFiles.delete(drafts);
    Files.createDirectory(drafts);
  }

  /** Whether a conversion has been written into this folder. */
  public static boolean isProject(Path folder) {
    return Files.isDirectory(folder.resolve(OWN_FOLDER));
  }

  /** Waits while another conversion writes the same project. */
  public static ProjectWriter open(Path folder) throws IOException {
    Path project = Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
    FolderLock lock = FolderLock.take(Files.createDirectories(project.resolve(OWN_FOLDER)));
    try {
      return new ProjectWriter(project.toRealPath(), lock);
    } catch (IOException | RuntimeException e) {
      lock.close();
      throw e;
    }
  }

  /** Puts a file on disk, outside the project's sight. Several threads may call this at once. */
  public StagedFile stage(ProjectFile file) throws IOException {
    Path draft = drafts.resolve(Long.toString(draftCount.incrementAndGet()));
    try (HashingOutputStream output =
        new HashingOutputStream(
            GeneratedFiles.HASH,
            Channels.newOutputStream(SafeFiles.create(draft, file.access())))) {
      file.content().copyTo(output);
      return new StagedFile(file.path(), output.hash().toString(), file.access(), draft);
    }
  }

  /** Why this file cannot join those added so far; empty when it can. */
  public Optional<String> objection(StagedFile file) {
    if (!isInside(file.path())) {
      return Optional.of("its file " + file.path() + " would lie outside the project");
    }
    return files.getOrDefault(file.path(), file).hash().equals(file.hash())
        ? Optional.empty()
        : Optional.of("another job gives a different " + file.path());
  }

  /** Makes a file part of the project. The same content may be added under one path many times. */
  public void add(StagedFile file) {
    Optional<String> objection = objection(file);
    if (objection.isPresent()) {
      throw new IllegalArgumentException(objection.get());
    }
    files.putIfAbsent(file.path(), file);
  }

  public void addAll(List<ProjectFile> added) throws IOException {
    for (ProjectFile file : added) {
      add(stage(file));
    }
  }

  /** How the files added so far, and these jobs, differ from the last conversion. */
  public Changes changes(List<JobReport> jobs, Predicate<String> stillToCome) throws IOException {
    NavigableMap<String, Changes.EditedFile> edited = new TreeMap<>();
    for (StagedFile file : files.values()) {
      String place = placeFor(file);
      if (!place.equals(file.path())) {
        edited.put(file.path(), new Changes.EditedFile(file.path(), Optional.of(place)));
      }
    }
    for (String path : before.paths()) {
      if (!files.containsKey(path)
          && !stillToCome.test(path)
          && isEdited(path, firstHashAt(path))) {
        edited.put(path, new Changes.EditedFile(path, Optional.empty()));
      }
    }
    return JobChanges.between(
        before.jobs(), JobChanges.states(jobs, files), List.copyOf(edited.values()));
  }

  /** Moves the files into place, and removes the unedited ones that are no longer generated. */
  public void commit(List<JobReport> jobs) throws IOException {
    addAll(
        List.of(
            ProjectFile.of(
                OWN_FOLDER + "/.gitignore", "*\n!.gitignore\n!" + GeneratedFiles.SHARED + "\n")));
    GeneratedFiles after = GeneratedFiles.of(JobChanges.states(jobs, files));
    Map<String, StagedFile> places = new TreeMap<>();
    for (StagedFile file : files.values()) {
      String place = placeFor(file);
      places.put(place, file);
      after.add(place, file);
      // Copying the new version over the edited file, or undoing the edit, hands it back to us.
      after.add(file.path(), file);
      before.add(place, file);
    }
    // Should the process die from here on, the next run knows both versions of each file as its
    // own.
    before.write(own);
    for (String path : before.paths()) {
      if (!places.containsKey(path) && !removeUnlessEdited(path)) {
        after.keep(path, before);
      }
    }
    for (Map.Entry<String, StagedFile> place : places.entrySet()) {
      put(place.getKey(), place.getValue());
    }
    after.write(own);
  }

  @Override
  public void close() throws IOException {
    try (lock) {
      SafeFiles.delete(drafts);
    }
  }

  private String placeFor(StagedFile file) throws IOException {
    String place = file.path();
    for (Optional<String> found = firstHashAt(place);
        !found.equals(Optional.of(file.hash())) && isEdited(place, found);
        found = firstHashAt(place)) {
      place += BESIDE;
    }
    return place;
  }

  private void put(String place, StagedFile file) throws IOException {
    Path target = project.resolve(place);
    // Where letter case is ignored, the file that was seen may have gone under its old name.
    if (firstHashAt(place).equals(Optional.of(file.hash())) && Files.exists(target)) {
      return;
    }
    if (isEdited(place, hashAt(place))) {
      throw new IOException(project.resolve(place) + " was edited while it was being converted");
    }
    PathUtils.createParentDirectories(target, (LinkOption) null);
    Files.move(file.draft(), target, StandardCopyOption.ATOMIC_MOVE);
  }

  private boolean removeUnlessEdited(String path) throws IOException {
    Optional<String> found = hashAt(path);
    if (isEdited(path, found)) {
      return false;
    }
    if (found.isPresent()) {
      Path gone = project.resolve(path);
      do {
        Files.delete(gone);
        gone = gone.resolveSibling("");
      } while (Files.isDirectory(gone, LinkOption.NOFOLLOW_LINKS)
          && PathUtils.isEmptyDirectory(gone));
    }
    return true;
  }

  private boolean isEdited(String path, Optional<String> found) {
    return found.isPresent() && !before.holds(path, found.get());
  }

  private Optional<String> firstHashAt(String path) throws IOException {
    Optional<String> found = seen.get(path);
    if (found == null) {
      found = hashAt(path);
      seen.put(path, found);
    }
    return found;
  }

  /** Empty when nothing is there. A link or a folder is a person's work, and matches no hash. */
  private Optional<String> hashAt(String path) throws IOException {
    if (!isInside(path) || !Files.exists(project.resolve(path), LinkOption.NOFOLLOW_LINKS)) {
      return Optional.empty();
    }
    Path file = project.resolve(path);
    return Optional.of(
        Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) && Files.isReadable(file)
            ? MoreFiles.asByteSource(file).hash(GeneratedFiles.HASH).toString()
            : "");
  }

  private boolean isInside(String path) {
    Path file = project.resolve(path);
    return file.equals(file.normalize()) && file.startsWith(project) && !file.equals(project);
  }
}
