package dev.etl2hop.runtime.datamapper;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

/** Writes Data Mapper's flat and CSV representations. */
public final class MapFlatWriter {
  private final StringBuilder text = new StringBuilder();
  private final String lineEnd;
  private final boolean pad;

  private MapFlatWriter(String lineEnd, boolean pad) {
    this.lineEnd = lineEnd;
    this.pad = pad;
  }

  public static String write(List<MapNode> roots, String lineEnd, boolean pad) {
    MapFlatWriter writer = new MapFlatWriter(lineEnd, pad);
    for (MapNode root : roots) {
      writer.element(root);
    }
    return writer.text.toString();
  }

  private void element(MapNode node) {
    MapShape shape = node.shape;
    text.append(" ".repeat(shape.number("offset")));
    text.append(shape.has("withInitiator") ? "" : shape.text("initiator").replace("\n", lineEnd));
    if (shape.isLeaf()) {
      text.append(quoted(shape, field(node)));
    }
    for (int slot = 0; slot < shape.children.size(); slot++) {
      MapShape kind = shape.child(slot);
      boolean holdsPlace =
          kind.isLeaf() && !kind.repeats && !kind.has("initiator") && !shape.choice;
      if (holdsPlace && node.children(slot).isEmpty()) {
        node.append(slot);
      }
      for (MapNode child : node.children(slot)) {
        element(child);
      }
    }
    text.append(shape.has("withTerminator") ? "" : shape.terminator.replace("\n", lineEnd));
  }

  private String field(MapNode node) {
    MapShape shape = node.shape;
    boolean number = node.value instanceof BigDecimal;
    String field = MapTypes.print(node.value, shape);
    if (number && shape.has("decimals")) {
      BigDecimal shifted = ((BigDecimal) node.value).movePointRight(shape.number("decimals"));
      field = shifted.setScale(0, RoundingMode.HALF_UP).toPlainString();
    }
    int length = field.codePointCount(0, field.length());
    int most = shape.number("maxSize");
    if (shape.has("maxSize") && length > most) {
      node.status.report(
          number ? ExecutionStatus.SEVERITY_ERROR : ExecutionStatus.SEVERITY_WARNING,
          shape.path() + ": a value of " + length + " characters was cut to " + most);
      return field.substring(0, field.offsetByCodePoints(0, most));
    }
    int lacking = pad ? Math.max(0, shape.number("minSize") - length) : 0;
    int sign = field.startsWith("-") ? 1 : 0;
    return number
        ? field.substring(0, sign) + "0".repeat(lacking) + field.substring(sign)
        : field + " ".repeat(lacking);
  }

  private static String quoted(MapShape shape, String field) {
    String quote = shape.text("quote");
    boolean needed = field.contains(quote) || field.contains("\n") || field.contains("\r");
    for (MapShape sibling : shape.parent.children) {
      needed |= !sibling.terminator.isEmpty() && field.contains(sibling.terminator);
    }
    return !quote.isEmpty() && needed ? quote + field.replace(quote, quote + quote) + quote : field;
  }
}
