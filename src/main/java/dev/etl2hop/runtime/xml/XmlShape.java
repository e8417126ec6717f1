package dev.etl2hop.runtime.xml;

import java.util.ArrayList;
import java.util.List;

/** An element or attribute of the tree that the user drew, and where a row's values go in it. */
public final class XmlShape {
  public final String name;

  /** The index of its value among a row's; -1 for none. */
  public final int value;

  /** A group starts anew when one of its values changes, and a loop for each row. */
  public final boolean group;

  public final boolean loop;

  /** Whether the value is XML, not text. */
  public final boolean markup;

  public final List<XmlShape> attributes = new ArrayList<XmlShape>();
  public final List<XmlShape> children = new ArrayList<XmlShape>();

  /** The element that was made for it last, that one's values, and the next one's place. */
  public XmlNode current;

  public List<String> key;
  public int insertAt;

  /** The traits are words among group, loop and markup. */
  public XmlShape(String name, int value, String traits) {
    this.name = name;
    this.value = value;
    group = traits.contains("group");
    loop = traits.contains("loop");
    markup = traits.contains("markup");
  }

  public boolean repeats() {
    return group || loop;
  }

  /** Whether it is a loop or lies above one. With a loop given, only that one counts. */
  public boolean leadsTo(XmlShape wanted) {
    boolean found = loop && (wanted == null || wanted == this);
    for (XmlShape child : children) {
      found = found || child.leadsTo(wanted);
    }
    return found;
  }

  /** The values that tell one group from another: those of a row, or else those of an element. */
  public List<String> keyOf(String[] values, XmlNode element, List<String> found) {
    if (value >= 0) {
      found.add(values != null ? values[value] : element == null ? null : element.ownText());
    }
    for (XmlShape attribute : attributes) {
      if (attribute.value >= 0) {
        String present = element == null ? null : element.attribute(attribute.name);
        found.add(values != null ? values[attribute.value] : present);
      }
    }
    for (XmlShape child : children) {
      if (!child.leadsTo(null)) {
        child.keyOf(values, element == null ? null : element.child(child.name), found);
      }
    }
    return found;
  }

  /**
   * Adds its declaration to an XSD, in which every element is optional, repeatable and nillable.
   */
  public void describe(XmlNode parent, boolean root) {
    XmlNode element = parent.add("xsd:element", null);
    element.set("name", name);
    element.set("nillable", "true");
    if (!root) {
      element.set("minOccurs", "0");
      element.set("maxOccurs", "unbounded");
    }
    if (!children.isEmpty() || !attributes.isEmpty()) {
      XmlNode type = element.add("xsd:complexType", null);
      XmlNode sequence = type.add("xsd:sequence", null);
      for (XmlShape child : children) {
        child.describe(sequence, false);
      }
      for (XmlShape attribute : attributes) {
        if (!attribute.name.startsWith("xmlns")) {
          type.add("xsd:attribute", null).set("name", attribute.name);
        }
      }
    }
  }
}
