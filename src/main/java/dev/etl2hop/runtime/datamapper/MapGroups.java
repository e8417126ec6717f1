package dev.etl2hop.runtime.datamapper;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Groups the elements of a distinct loop by a value, in the order in which the values come. */
public final class MapGroups {
  private final Map<String, MapNode> firsts = new LinkedHashMap<String, MapNode>();

  public void add(MapNode element, Object value) {
    String key = MapValues.text(value);
    if (firsts.putIfAbsent(key, element) == null) {
      element.members = new ArrayList<MapNode>();
    }
    ((MapNode) firsts.get(key)).members.add(element);
  }

  /** The first element of each group, which holds the group's members. */
  public List<MapNode> firsts() {
    return new ArrayList<MapNode>(firsts.values());
  }
}
