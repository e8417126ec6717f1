package dev.etl2hop.runtime.datamapper;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Puts a loop's elements in the order of their sort keys. Equal ones keep the document's order. */
public final class MapSort {
  private final boolean[] ascending;
  private final List<Keyed> entries = new ArrayList<Keyed>();

  public MapSort(boolean[] ascending) {
    this.ascending = Arrays.copyOf(ascending, ascending.length);
  }

  public void add(MapNode element, Object[] keys) {
    entries.add(new Keyed(element, keys, ascending));
  }

  public List<MapNode> sorted() {
    Collections.sort(entries);
    List<MapNode> elements = new ArrayList<MapNode>();
    for (Keyed entry : entries) {
      elements.add(entry.element);
    }
    return elements;
  }

  @SuppressWarnings("ComparableType") // Janino writes no bridge for a narrower parameter.
  static final class Keyed implements Comparable<Object> {
    final MapNode element;
    final Object[] keys;
    final boolean[] ascending;

    Keyed(MapNode element, Object[] keys, boolean[] ascending) {
      this.element = element;
      this.keys = keys;
      this.ascending = ascending;
    }

    @Override
    public int compareTo(Object other) {
      for (int index = 0; index < keys.length; index++) {
        int order = MapValues.compare(keys[index], ((Keyed) other).keys[index]);
        if (order != 0) {
          return ascending[index] ? order : -order;
        }
      }
      return 0;
    }
  }
}
