package dev.etl2hop.runtime.xml;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Adds rows to a document, along a tree of groups and loops. */
public final class XmlBuilder {
  /** Whether an attribute whose value is null is written as empty, and not left out. */
  public boolean emptyAttributes;

  /** Whether an element whose value is null is marked xsi:nil. */
  public boolean marksNil;

  /** Whether a row goes into any group of the document that has its values, not only the last. */
  public boolean merges;

  public XmlNode document = new XmlNode(XmlNode.DOCUMENT, null);
  public XmlShape root;

  private final List<XmlShape> path = new ArrayList<XmlShape>();
  private final List<XmlShape> loops = new ArrayList<XmlShape>();
  private final Map<List<Object>, XmlNode> groups = new HashMap<List<Object>, XmlNode>();
  private final Set<List<Object>> indexed = new HashSet<List<Object>>();
  private XmlParser parser;

  /** Declares the next element of the tree, in the document's order. The root has depth 0. */
  public void element(int depth, String name, int value, String traits) {
    XmlShape shape = new XmlShape(name, value, traits);
    path.subList(depth, path.size()).clear();
    if (depth == 0) {
      root = shape;
    } else {
      ((XmlShape) path.get(depth - 1)).children.add(shape);
    }
    path.add(shape);
    if (shape.loop) {
      loops.add(shape);
    }
  }

  /** Declares an attribute or a namespace of the element that was declared last. */
  public void attribute(String name, int value) {
    ((XmlShape) path.get(path.size() - 1)).attributes.add(new XmlShape(name, value, ""));
  }

  /** Starts an empty document. */
  public void restart() {
    document = new XmlNode(XmlNode.DOCUMENT, null);
    root.current = null;
    groups.clear();
    indexed.clear();
  }

  /** Adds a row to one of the loops, which are numbered from 0 in the document's order. */
  public void add(String[] values, int loop) {
    if (root.current == null && merges && !document.elements().isEmpty()) {
      root.current = document.root();
    } else if (root.current == null) {
      build(root, document, document.children.size(), values);
    }
    if (!loops.isEmpty()) {
      descend(root, values, (XmlShape) loops.get(loop));
    }
  }

  /** Takes out each element that has no content and no attributes, from the leaves up. */
  public static XmlNode withoutEmpty(XmlNode node) {
    List<XmlNode> kept = new ArrayList<XmlNode>();
    for (XmlNode child : node.children) {
      if (!isEmpty(withoutEmpty(child)) || node.name.equals(XmlNode.DOCUMENT)) {
        kept.add(child);
      }
    }
    node.children.clear();
    node.children.addAll(kept);
    return node;
  }

  public static boolean isEmpty(XmlNode node) {
    return node.isElement() && node.children.isEmpty() && node.attributes.isEmpty();
  }

  private void descend(XmlShape shape, String[] values, XmlShape loop) {
    for (XmlShape child : shape.children) {
      if (child.leadsTo(loop)) {
        if (merges) {
          merge(shape, child, values);
        } else if (child.repeats()) {
          List<String> key =
              child.group ? child.keyOf(values, null, new ArrayList<String>()) : null;
          if (child.loop || child.current == null || !key.equals(child.key)) {
            int index = loops.size() > 1 ? shape.current.children.size() : child.insertAt++;
            build(child, shape.current, index, values);
            child.key = key;
          }
        }
        descend(child, values, loop);
      }
    }
  }

  private void merge(XmlShape parent, XmlShape shape, String[] values) {
    XmlNode within = parent.current;
    if (!shape.group || shape.loop) {
      shape.current = shape.loop ? null : within.child(shape.name);
      if (shape.current == null) {
        build(shape, within, placeFor(parent, shape), values);
      }
      return;
    }
    if (indexed.add(identity(within, shape, null))) {
      for (XmlNode each : within.children) {
        if (each.name.equals(shape.name)) {
          groups.putIfAbsent(
              identity(within, shape, shape.keyOf(null, each, new ArrayList<String>())), each);
        }
      }
    }
    List<Object> key = identity(within, shape, shape.keyOf(values, null, new ArrayList<String>()));
    shape.current = (XmlNode) groups.get(key);
    if (shape.current == null) {
      XmlNode made = build(shape, within, placeFor(parent, shape), values);
      groups.putIfAbsent(
          identity(within, shape, shape.keyOf(null, made, new ArrayList<String>())), made);
    }
  }

  private static List<Object> identity(XmlNode within, XmlShape shape, List<String> key) {
    return Arrays.asList(new Object[] {within, shape, key});
  }

  /** Behind the last of its name, or else before the first element that the tree has after it. */
  private static int placeFor(XmlShape parent, XmlShape shape) {
    List<XmlNode> present = parent.current.children;
    for (int index = present.size() - 1; index >= 0; index--) {
      if (((XmlNode) present.get(index)).name.equals(shape.name)) {
        return index + 1;
      }
    }
    for (int index = parent.children.indexOf(shape) + 1; index < parent.children.size(); index++) {
      XmlNode later = parent.current.child(((XmlShape) parent.children.get(index)).name);
      if (later != null) {
        return present.indexOf(later);
      }
    }
    return present.size();
  }

  private XmlNode build(XmlShape shape, XmlNode parent, int index, String[] values) {
    XmlNode element = parent.insert(index, new XmlNode(shape.name, null));
    shape.current = element;
    for (XmlShape attribute : shape.attributes) {
      String value = attribute.value < 0 ? null : values[attribute.value];
      if (value != null || (emptyAttributes && !attribute.name.startsWith("xmlns"))) {
        element.set(attribute.name, value == null ? "" : value);
      }
    }
    if (element.namespace(element.prefix()).isEmpty()) {
      element.name = element.localName();
    }
    if (shape.value >= 0) {
      fill(element, values[shape.value], shape.markup);
    }
    for (XmlShape child : shape.children) {
      child.current = null;
      child.insertAt = element.children.size();
      if (!child.repeats()) {
        build(child, element, child.insertAt, values);
      }
    }
    return element;
  }

  private void fill(XmlNode element, String value, boolean markup) {
    if (value == null) {
      if (marksNil) {
        element.add(XmlNode.TEXT, "");
        element.set("xsi:nil", "true");
      }
    } else if (markup) {
      parser = parser == null ? new XmlParser() : parser;
      try {
        for (XmlNode child : parser.parse("<root>" + value + "</root>").root().children) {
          element.insert(element.children.size(), child);
        }
      } catch (IOException notXml) {
        element.add(XmlNode.TEXT, value);
      }
    } else if (value.startsWith("<![CDATA[") && value.endsWith("]]>")) {
      element.add(XmlNode.CDATA, value.substring(9, value.length() - 3));
    } else {
      element.add(XmlNode.TEXT, value);
    }
  }
}
