package dev.etl2hop.runtime.datamapper;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An element of a Data Mapper structure. */
public final class MapShape {
  /** The step of a route that leads to the parent. */
  public static final int UP = -1;

  /** Its name, with a number in brackets when an earlier sibling has that name too. */
  public final String key;

  public final String name;
  public final MapShape parent;
  public final List<MapShape> children = new ArrayList<MapShape>();
  public final boolean required;
  public final boolean repeats;
  public final boolean choice;

  /** A group whose tags are not in the document. */
  public final boolean hidden;

  /** Empty for a group without text of its own. */
  public final String type;

  public final String terminator;

  private final Map<String, String> settings = new HashMap<String, String>();
  private final Map<String, int[]> routes = new HashMap<String, int[]>();
  private final Map<String, Integer> slots = new HashMap<String, Integer>();

  private MapShape(MapShape parent, String line) {
    String[] words = line.split(" ", -1);
    for (int index = 1; index < words.length; index++) {
      String[] setting = words[index].split("=", 2);
      settings.put(setting[0], setting.length == 1 ? "" : decoded(setting[1]));
    }
    this.parent = parent;
    key = decoded(words[0]);
    name = key.replaceFirst("\\[\\d+\\]$", "");
    required = has("required");
    repeats = has("repeats");
    choice = has("choice");
    hidden = has("hidden");
    type = text("type");
    terminator = text("terminator");
  }

  /**
   * The document that holds a root element. Each line is an element, indented by one blank for each
   * ancestor, with its settings after its key. Blanks within a word are written as in a URL. A
   * child that recurs is its parent again.
   */
  public static MapShape of(String[] outline) {
    MapShape document = new MapShape(null, " required");
    MapShape last = document;
    int lastDepth = -1;
    for (String line : outline) {
      String words = line.stripLeading();
      int depth = line.length() - words.length();
      for (; lastDepth >= depth; lastDepth--) {
        last = last.parent;
      }
      MapShape element = new MapShape(last, words);
      last.slots.put(element.key, Integer.valueOf(last.children.size()));
      last.children.add(element.has("recurs") ? last : element);
      last = element;
      lastDepth = depth;
    }
    return document;
  }

  private static String decoded(String word) {
    return URLDecoder.decode(word, StandardCharsets.UTF_8);
  }

  public boolean has(String setting) {
    return settings.containsKey(setting);
  }

  /** Empty when not set. */
  public String text(String setting) {
    return has(setting) ? (String) settings.get(setting) : "";
  }

  /** Zero when not set. */
  public int number(String setting) {
    return has(setting) ? Integer.parseInt(text(setting)) : 0;
  }

  public boolean isLeaf() {
    return children.isEmpty() && !type.isEmpty();
  }

  public MapShape child(int slot) {
    return (MapShape) children.get(slot);
  }

  public int slot(String childKey) {
    if (!slots.containsKey(childKey)) {
      throw new IllegalArgumentException(path() + " has no element " + childKey);
    }
    return ((Integer) slots.get(childKey)).intValue();
  }

  /** The slots along a relative path such as ../Line/Id. The empty path leads nowhere. */
  public int[] route(String path) {
    int[] route = (int[]) routes.get(path);
    if (route == null) {
      String[] steps = path.isEmpty() ? new String[0] : path.split("/", -1);
      route = new int[steps.length];
      MapShape here = this;
      for (int index = 0; index < steps.length; index++) {
        route[index] = steps[index].equals("..") ? UP : here.slot(steps[index]);
        here = route[index] == UP ? here.parent : here.child(route[index]);
      }
      routes.put(path, route);
    }
    return route;
  }

  public String path() {
    return parent == null ? "" : parent.path() + "/" + key;
  }
}
