package dev.etl2hop.runtime.xml;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Walks a Document column along a tXMLMap's input tree. */
public final class XmlLoops {
  private final String column;
  private final Map<String, String> namespaces = new HashMap<String, String>();
  private final XmlParser parser = new XmlParser();
  private Object parsedFrom;
  private XmlNode parsed;

  public XmlLoops(String column) {
    this.column = column;
  }

  /** Once the tree declares namespaces, names match by those, whatever the document's prefixes. */
  public void namespace(String prefix, String uri) {
    namespaces.put(prefix, uri);
  }

  /**
   * One place for each node of a loop, or for each combination of several loops' nodes. A loop that
   * ends in a question mark is optional: without nodes, its parent stands in for it.
   */
  public List<Object> places(Object document, String[] loops) throws IOException {
    if (document == null) {
      throw new IllegalArgumentException(column + " can't be empty");
    } else if (!document.equals(parsedFrom)) {
      parsed = parser.parseDocument(document);
      parsedFrom = document;
    }
    List<Object> places = new ArrayList<Object>();
    places.add(new Place(document.toString(), null, new String[0], parsed));
    for (String loop : loops) {
      String[] steps = loop.replace("?", "").substring(1).split("/");
      List<XmlNode> nodes = find(parsed, steps, 0, new ArrayList<XmlNode>(), false);
      while (nodes.isEmpty() && loop.endsWith("?") && steps.length > 1) {
        steps = (String[]) Arrays.copyOf(steps, steps.length - 1);
        nodes = find(parsed, steps, 0, nodes, false);
      }
      List<Object> combined = new ArrayList<Object>();
      for (Object outer : places) {
        for (XmlNode node : nodes) {
          combined.add(new Place(((Place) outer).document, (Place) outer, steps, node));
        }
      }
      places = combined;
    }
    return places;
  }

  /** The text at a path, seen from the loop that is nearest to it; null when nothing is there. */
  public String text(Object place, String path) {
    String[] steps = path.substring(1).split("/");
    XmlNode start = null;
    int longest = -1;
    for (Place each = (Place) place; each != null; each = each.outer) {
      int mismatch = Arrays.mismatch(steps, each.steps);
      int shared = mismatch < 0 ? steps.length : mismatch;
      if (shared > longest) {
        longest = shared;
        start = each.node;
        for (int depth = each.steps.length; depth > shared; depth--) {
          start = start.parent;
        }
      }
    }
    if (start == null) {
      return null;
    }
    List<XmlNode> nodes = find(start, steps, longest, new ArrayList<XmlNode>(), true);
    return nodes.isEmpty() ? null : ((XmlNode) nodes.get(0)).allText();
  }

  private List<XmlNode> find(
      XmlNode node, String[] steps, int from, List<XmlNode> found, boolean first) {
    if (from == steps.length) {
      found.add(node);
      return found;
    }
    boolean attribute = steps[from].startsWith("@");
    XmlNode wanted = new XmlNode(steps[from].substring(attribute ? 1 : 0), null);
    for (XmlNode child : attribute ? node.attributes : node.children) {
      if (matches(child, wanted, attribute)
          && !find(child, steps, from + 1, found, first).isEmpty()
          && first) {
        break;
      }
    }
    return found;
  }

  private boolean matches(XmlNode node, XmlNode wanted, boolean attribute) {
    if (namespaces.isEmpty() || (attribute && wanted.prefix().isEmpty())) {
      return node.name.equals(wanted.name);
    }
    return node.localName().equals(wanted.localName())
        && node.namespace(node.prefix()).equals(namespaces.getOrDefault(wanted.prefix(), ""));
  }

  static final class Place {
    final String document;
    final Place outer;
    final String[] steps;
    final XmlNode node;

    Place(String document, Place outer, String[] steps, XmlNode node) {
      this.document = document;
      this.outer = outer;
      this.steps = steps;
      this.node = node;
    }

    @Override
    public String toString() {
      return document;
    }
  }
}
