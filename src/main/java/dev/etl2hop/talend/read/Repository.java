package dev.etl2hop.talend.read;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Streams;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Scanner;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The items of an export that are not deleted, to look up as one of its projects sees them. */
final class Repository {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_$]+");

  private final ImmutableListMultimap<String, Item> byId;
  private final List<Item> latest;
  private final ImmutableListMultimap<String, Item> latestByLabel;
  private final ImmutableListMultimap<Path, Item> byProject;
  private final Set<Path> routineOwners;

  Repository(List<Item> all) {
    List<Item> items = all.stream().filter(item -> !item.deleted()).toList();
    byId = Multimaps.index(items, Item::id);
    // Not by id: an item without its .properties has none, and a copied file keeps its original's.
    ImmutableListMultimap<Name, Item> versions = Multimaps.index(items, Name::of);
    latest = items.stream().filter(item -> isLatest(item, versions.get(Name.of(item)))).toList();
    latestByLabel = Multimaps.index(latest, Item::label);
    byProject = Multimaps.index(items, Item::project);
    routineOwners =
        latest(Item.Kind.ROUTINE).stream().map(Item::project).collect(Collectors.toSet());
  }

  private record Name(Path project, Item.Kind kind, String label) {
    static Name of(Item item) {
      return new Name(item.project(), item.kind(), item.label());
    }
  }

  /** Two jobs may have one name, in folders of their own. */
  private static boolean isLatest(Item item, List<Item> namesakes) {
    return namesakes.stream()
        .filter(other -> other.id().equals(item.id()) || other.folder().equals(item.folder()))
        .noneMatch(other -> Item.BY_VERSION.compare(other, item) > 0);
  }

  List<Item> latest(Item.Kind kind) {
    return latest.stream().filter(item -> item.kind() == kind).toList();
  }

  /** The latest item of a kind and label; one of the given project hides those of the others. */
  Optional<Item> named(Item.Kind kind, String label, Path project) {
    List<Item> namesakes =
        latestByLabel.get(label).stream().filter(item -> item.kind() == kind).toList();
    return Streams.findLast(namesakes.stream().filter(item -> item.project().equals(project)))
        .or(() -> namesakes.stream().findFirst());
  }

  /** A project's own routines, and those of other projects that its items name, however deeply. */
  Collection<Item> routines(Path project) {
    Map<String, Item> found = new TreeMap<>();
    Deque<Item> unread = new ArrayDeque<>();
    for (Item item : byProject.get(project)) {
      if (item.kind() == Item.Kind.ROUTINE) {
        named(Item.Kind.ROUTINE, item.label(), project)
            .ifPresent(routine -> found.put(routine.label(), routine));
      }
      if (routineOwners.size() > (routineOwners.contains(project) ? 1 : 0) && hasCode(item)) {
        unread.add(item);
      }
    }
    while (!unread.isEmpty()) {
      for (String word : wordsOf(unread.remove())) {
        Stream.of(Item.Kind.ROUTINE, Item.Kind.JOBLET)
            .flatMap(kind -> named(kind, word, project).stream())
            .filter(item -> !item.project().equals(project))
            .filter(item -> found.putIfAbsent(item.label(), item) == null)
            .forEach(unread::add);
      }
    }
    return found.values().stream().filter(item -> item.kind() == Item.Kind.ROUTINE).toList();
  }

  private static boolean hasCode(Item item) {
    return EnumSet.of(Item.Kind.JOB, Item.Kind.JOBLET, Item.Kind.ROUTINE).contains(item.kind());
  }

  /** A file that cannot be read names nothing, and is reported when it is converted. */
  private Set<String> wordsOf(Item item) {
    try (Scanner text = new Scanner(Files.newInputStream(item.file()), StandardCharsets.UTF_8)) {
      return text.findAll(WORD)
          .map(MatchResult::group)
          .filter(latestByLabel::containsKey)
          .collect(Collectors.toSet());
    } catch (IOException | UncheckedIOException _) {
      return Set.of();
    }
  }

  /**
   * Finds an item, in the given project if it is there.
   *
   * @param reference an id, with or without a project prefix
   * @param version a pinned version; anything else means the latest
   */
  Optional<Item> find(String reference, String version, Path project) {
    String id = reference.substring(reference.lastIndexOf(':') + 1);
    boolean pinned = !version.isEmpty() && Character.isDigit(version.charAt(0));
    return byId.get(id).stream()
        .filter(item -> !id.isEmpty() && (!pinned || item.version().equals(version)))
        .max(
            Comparator.comparing((Item item) -> item.project().equals(project))
                .thenComparing(Item.BY_VERSION));
  }
}
