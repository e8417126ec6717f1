package dev.etl2hop.hop.project;

import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import dev.etl2hop.report.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** What etl2hop last wrote into a project, which is how it tells its own files from edited ones. */
final class GeneratedFiles {
  static final String SHARED = "generated.json";

  /**
   * Part of the stored format. It only has to notice edits, and SHA-256 is several times slower.
   */
  static final HashFunction HASH = Hashing.murmur3_128();

  /** The hash of a file of passwords would let others try guesses, so it is kept like them. */
  private static final String PRIVATE = "generated-private.json";

  /** A job's status, and one hash over all its files. */
  record JobState(Status status, String hash) {}

  /**
   * One stored file.
   *
   * @param files for each path, the hash of each content that etl2hop may have left there
   */
  record Part(
      NavigableMap<String, NavigableSet<String>> files, NavigableMap<String, JobState> jobs) {
    static Part empty() {
      return new Part(new TreeMap<>(), new TreeMap<>());
    }
  }

  private final Part shared;
  private final Part ownerOnly;

  /** Ignores case, since a file system that does so finds a renamed job's old file. */
  private final Map<String, Set<String>> hashes = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  private GeneratedFiles(Part shared, Part ownerOnly) {
    this.shared = shared;
    this.ownerOnly = ownerOnly;
    shared.files().forEach(this::index);
    ownerOnly.files().forEach(this::index);
  }

  static GeneratedFiles of(NavigableMap<String, JobState> jobs) {
    return new GeneratedFiles(new Part(new TreeMap<>(), jobs), Part.empty());
  }

  static GeneratedFiles read(Path folder) throws IOException {
    return new GeneratedFiles(
        StoredJson.read(folder.resolve(SHARED), Part.class).orElseGet(Part::empty),
        StoredJson.read(folder.resolve(PRIVATE), Part.class).orElseGet(Part::empty));
  }

  void write(Path folder) throws IOException {
    if (!ownerOnly.files().isEmpty() || Files.exists(folder.resolve(PRIVATE))) {
      StoredJson.write(folder.resolve(PRIVATE), ownerOnly, ProjectFile.Access.OWNER_ONLY);
    }
    StoredJson.write(folder.resolve(SHARED), shared, ProjectFile.Access.PLAIN);
  }

  /** By folder and name. */
  NavigableMap<String, JobState> jobs() {
    return shared.jobs();
  }

  NavigableSet<String> paths() {
    NavigableSet<String> paths = new TreeSet<>(shared.files().keySet());
    paths.addAll(ownerOnly.files().keySet());
    return paths;
  }

  boolean holds(String path, String hash) {
    return hashes.getOrDefault(path, Set.of()).contains(hash);
  }

  void add(String path, StagedFile file) {
    Part part = file.access() == ProjectFile.Access.OWNER_ONLY ? ownerOnly : shared;
    add(part, path, Set.of(file.hash()));
  }

  /** Takes over what an earlier record knows about a path. */
  void keep(String path, GeneratedFiles earlier) {
    Optional.ofNullable(earlier.shared.files().get(path))
        .ifPresent(known -> add(shared, path, known));
    Optional.ofNullable(earlier.ownerOnly.files().get(path))
        .ifPresent(known -> add(ownerOnly, path, known));
  }

  private void add(Part part, String path, Set<String> added) {
    part.files().computeIfAbsent(path, key -> new TreeSet<>()).addAll(added);
    index(path, added);
  }

  private void index(String path, Set<String> added) {
    hashes.computeIfAbsent(path, key -> new HashSet<>()).addAll(added);
  }
}
