package dev.etl2hop.runtime.datamapper;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** An element of the document that a map reads or writes. Paths are relative, as in ../Line/Id. */
public final class MapNode {
  public final MapShape shape;
  public final ExecutionStatus status;

  /** Its place among the siblings of its kind, from 1. */
  public int position;

  /** Null when it has no text of its own. */
  public Object value;

  /** Whether it is there, but null. */
  public boolean nil;

  /** In a distinct loop, the elements that share its value. */
  public List<MapNode> members;

  private final MapNode parent;
  private final Object[] slots;
  private boolean kept;
  private boolean invalid;

  private MapNode(MapShape shape, MapNode parent, ExecutionStatus status) {
    this.shape = shape;
    this.parent = parent;
    this.status = status;
    slots = shape.children.isEmpty() ? null : new Object[shape.children.size()];
  }

  public static MapNode document(MapShape shape, ExecutionStatus status) {
    return new MapNode(shape, null, status);
  }

  @SuppressWarnings("unchecked")
  public List<MapNode> children(int slot) {
    return slots[slot] == null
        ? (List<MapNode>) Collections.EMPTY_LIST
        : (List<MapNode>) slots[slot];
  }

  public MapNode append(int slot) {
    if (slots[slot] == null) {
      slots[slot] = new ArrayList<MapNode>(1);
    }
    MapNode child = new MapNode(shape.child(slot), this, status);
    children(slot).add(child);
    child.position = children(slot).size();
    return child;
  }

  /** Adds a child, which is dropped again if it is optional and stays empty. */
  public MapNode add(String key) {
    return append(shape.slot(key));
  }

  /** The child of this key, which is added if it is not there. */
  public MapNode only(String key) {
    return isPresent(key) ? find(key, false) : add(key);
  }

  /** Adds a child that appears even if it stays empty. */
  public MapNode emit(String key) {
    MapNode child = add(key);
    child.kept = true;
    return child;
  }

  public void set(String key, Object childValue) {
    add(key).assign(childValue);
  }

  /** A value that is not of the element's type is an error, and leaves the element empty. */
  public MapNode assign(Object given) {
    try {
      value = given == null ? null : MapTypes.convert(given, shape);
    } catch (RuntimeException cause) {
      fault("\"" + MapValues.text(given) + "\" is not a valid " + shape.type);
    }
    return this;
  }

  /** A null element appears. Gives its argument back. */
  public boolean setNull(boolean isNull) {
    nil = isNull;
    kept |= isNull;
    return isNull;
  }

  /** Adds a column's value. Talend reads a null number as zero. */
  public void column(String key, Object given) {
    MapNode child = add(key);
    boolean number = MapTypes.isNumber(child.shape.type);
    child.nil = given == null;
    if (child.nil) {
      child.value = number ? BigDecimal.ZERO : null;
    } else if (number && given instanceof Character) {
      child.value = BigDecimal.valueOf((long) ((Character) given).charValue());
    } else {
      child.assign(given);
    }
  }

  public void fault(String message) {
    reject(ExecutionStatus.SEVERITY_ERROR, message);
  }

  /** A group is invalid when anything within it is. */
  private void reject(int severity, String message) {
    status.report(severity, shape.path() + ": " + message);
    for (MapNode node = this; node != null; node = node.parent) {
      node.invalid = true;
    }
  }

  public void validate(boolean valid, int severity) {
    if (!valid) {
      reject(severity, "its validation failed");
    }
  }

  /** Every element at the path, in the document's order. */
  public List<MapNode> all(String path) {
    List<MapNode> found = new ArrayList<MapNode>();
    collect(shape.route(path), 0, found);
    return found;
  }

  private void collect(int[] route, int step, List<MapNode> found) {
    if (step == route.length) {
      found.add(this);
    } else if (route[step] == MapShape.UP) {
      above().collect(route, step + 1, found);
    } else {
      for (MapNode child : children(route[step])) {
        child.collect(route, step + 1, found);
      }
    }
  }

  /** The parent in the structure, which is above all the levels of an element that holds itself. */
  private MapNode above() {
    return parent.shape == shape ? parent.above() : parent;
  }

  private MapNode find(String path, boolean last) {
    MapNode here = this;
    for (int slot : shape.route(path)) {
      if (slot == MapShape.UP) {
        here = here.above();
      } else if (here.slots[slot] == null) {
        return null;
      } else {
        List<MapNode> candidates = here.children(slot);
        here = (MapNode) candidates.get(last ? candidates.size() - 1 : 0);
      }
    }
    return here;
  }

  /** The value of the first element at the path; null when there is none. */
  public Object get(String path) {
    MapNode found = find(path, false);
    return found == null ? null : found.content();
  }

  /** The value of the element at the path that was written last. */
  public Object latest(String path) {
    MapNode found = find(path, true);
    return found == null ? null : found.content();
  }

  public boolean isPresent(String path) {
    return find(path, false) != null;
  }

  public boolean isNull(String path) {
    return isPresent(path) && find(path, false).nil;
  }

  public boolean isValid(String path) {
    return !isPresent(path) || !find(path, false).invalid;
  }

  /** As in XML, a group's value is all the text within it. */
  private Object content() {
    if (slots == null) {
      return value;
    }
    StringBuilder text = new StringBuilder(MapValues.text(value));
    for (int slot = 0; slot < slots.length; slot++) {
      for (MapNode child : children(slot)) {
        text.append(MapValues.text(child.content()));
      }
    }
    return text.toString();
  }

  /** Drops the optional elements that stayed empty, and adds the required ones that are missing. */
  public MapNode finish() {
    dropEmpty();
    addRequired();
    return this;
  }

  private boolean dropEmpty() {
    boolean filled = false;
    for (int slot = 0; slots != null && slot < slots.length; slot++) {
      List<MapNode> remaining = new ArrayList<MapNode>(1);
      for (MapNode child : children(slot)) {
        if (child.dropEmpty()) {
          remaining.add(child);
        }
      }
      slots[slot] = remaining.isEmpty() || (filled && shape.choice) ? null : remaining;
      filled |= !remaining.isEmpty();
    }
    return filled || kept || !MapValues.text(value).isEmpty();
  }

  private void addRequired() {
    for (int slot = 0; !nil && slots != null && slot < slots.length; slot++) {
      MapShape kind = shape.child(slot);
      if (slots[slot] == null && kind.required && !kind.repeats && !shape.choice) {
        append(slot);
      }
      for (MapNode child : children(slot)) {
        child.addRequired();
      }
    }
  }
}
