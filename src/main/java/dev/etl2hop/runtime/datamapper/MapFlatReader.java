package dev.etl2hop.runtime.datamapper;

import java.math.BigDecimal;

/**
 * Reads Data Mapper's flat and CSV representations, by the elements' sizes, initiators and
 * terminators. A field also ends where its record does, and any line end stands for a line feed.
 */
public final class MapFlatReader {
  private final String text;
  private final boolean trim;
  private final int end;
  private int at;

  private MapFlatReader(String text, boolean trim) {
    this.text = text;
    this.trim = trim;
    int last = text.length();
    while (last > 0 && "\r\n\032".indexOf((int) text.charAt(last - 1)) >= 0) {
      last--;
    }
    end = last;
  }

  public static void read(MapNode target, String text, int skippedLines, boolean trim) {
    MapFlatReader reader = new MapFlatReader(text, trim);
    for (int line = 0; line < skippedLines; line++) {
      reader.skipPast("\n");
    }
    reader.fill(target);
    if (reader.at < reader.end) {
      long line = text.substring(0, reader.at + 1).lines().count();
      target.fault("the input fits the structure only up to line " + line);
    }
  }

  private void fill(MapNode node) {
    MapShape shape = node.shape;
    at = Math.min(end, at + shape.number("offset"));
    at += shape.has("withInitiator") ? 0 : Math.max(0, lengthAt(at, shape.text("initiator")));
    String terminator = shape.terminator;
    if (shape.isLeaf()) {
      String field = field(shape);
      int length = lengthAt(at, terminator);
      if (length > 0) {
        field += shape.has("withTerminator") ? text.substring(at, at + length) : "";
        at += length;
      }
      assign(node, trim ? field.trim() : field);
    } else if (!terminator.equals(fillChildren(node))) {
      skipPast(terminator);
    }
  }

  /** Gives the terminator of the last child, which serves its parent too if that has the same. */
  private String fillChildren(MapNode node) {
    String last = "";
    for (int slot = 0; slot < node.shape.children.size(); slot++) {
      MapShape kind = node.shape.child(slot);
      int most = kind.repeats ? kind.number("most") : 1;
      if (kind.has("count")) {
        most = MapValues.number(node.get(kind.text("count"))).intValue();
        if (most <= 0) {
          continue;
        }
      }
      int count = 0;
      for (int before = -1; before < at && (most == 0 || count < most) && starts(kind); count++) {
        before = at;
        fill(node.append(slot));
        last = kind.terminator;
      }
      if (count > 0 && node.shape.choice) {
        break;
      } else if (count == 0 && kind.required && !node.shape.choice) {
        missing(node, slot);
      }
    }
    return last;
  }

  /** Fields may be cut off at the end of their record. */
  private static void missing(MapNode parent, int slot) {
    MapShape kind = parent.shape.child(slot);
    if (kind.isLeaf() && !kind.has("initiator")) {
      parent.append(slot).assign("");
    } else {
      parent.fault("the input lacks " + kind.name);
    }
  }

  private boolean starts(MapShape shape) {
    if (at >= end || endsEnclosing(shape.parent, at)) {
      return false;
    } else if (shape.has("initiator")) {
      return lengthAt(at + shape.number("offset"), shape.text("initiator")) > 0;
    } else if (shape.isLeaf()) {
      return true;
    }
    for (MapShape child : shape.children) {
      if (starts(child)) {
        return true;
      } else if (child.required && !shape.choice) {
        break;
      }
    }
    return shape.has("terminator") && lengthAt(at, shape.terminator) > 0;
  }

  private String field(MapShape shape) {
    String quote = shape.text("quote");
    StringBuilder quoted = new StringBuilder();
    if (lengthAt(at, quote) > 0) {
      for (at += quote.length(); at < end; at++) {
        if (text.startsWith(quote, at)) {
          at += quote.length();
          if (!text.startsWith(quote, at)) {
            break;
          }
        }
        quoted.append(text.charAt(at));
      }
    }
    int start = at;
    int size = shape.has("terminator") || !shape.has("maxSize") ? end : shape.number("maxSize");
    for (int count = 0; at < end && count < size; count++) {
      if (endsEnclosing(shape, at)) {
        break;
      }
      at += Character.charCount(text.codePointAt(at));
    }
    return quoted + text.substring(start, Math.max(start, at));
  }

  /** A number without a point has its element's decimal places implied. */
  private static void assign(MapNode node, String field) {
    node.assign(field);
    if (node.value instanceof BigDecimal && !field.contains(".")) {
      node.value = ((BigDecimal) node.value).movePointLeft(node.shape.number("decimals"));
    }
  }

  private boolean endsEnclosing(MapShape innermost, int place) {
    for (MapShape shape = innermost; shape != null; shape = shape.parent) {
      if (lengthAt(place, shape.terminator) > 0) {
        return true;
      }
    }
    return false;
  }

  private void skipPast(String terminator) {
    while (at < end && lengthAt(at, terminator) < 0) {
      at++;
    }
    at += Math.max(0, lengthAt(at, terminator));
  }

  /** How many characters the marker takes there; -1 if it is not there. */
  private int lengthAt(int place, String marker) {
    if (marker.equals("\n") && text.startsWith("\r", place)) {
      return text.startsWith("\r\n", place) ? 2 : 1;
    }
    return text.startsWith(marker, place) ? marker.length() : -1;
  }
}
