package dev.etl2hop.talend.read;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Multimaps;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** The items of an export that are not deleted, to look up as one of its projects sees them. */
final class Repository {
  private final List<Item> items;
  private final ImmutableListMultimap<String, Item> byId;
  private final List<Item> latest;

  Repository(List<Item> all) {
    items = all.stream().filter(item -> !item.deleted()).toList();
    byId = Multimaps.index(items, Item::id);
    // Not by id: an item without its .properties has none, and a copied file keeps its original's.
    ImmutableListMultimap<Name, Item> versions = Multimaps.index(items, Name::of);
    latest = items.stream().filter(item -> isLatest(item, versions.get(Name.of(item)))).toList();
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

  /** The latest items of a kind by label; those of the given project hide those of the others. */
  SortedMap<String, Item> visible(Item.Kind kind, Path project) {
    SortedMap<String, Item> byLabel = new TreeMap<>();
    for (Item item : latest(kind)) {
      if (item.project().equals(project) || !byLabel.containsKey(item.label())) {
        byLabel.put(item.label(), item);
      }
    }
    return byLabel;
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
