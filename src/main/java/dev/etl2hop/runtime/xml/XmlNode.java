package dev.etl2hop.runtime.xml;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A node of an XML document. Names keep their prefixes and namespace declarations are attributes,
 * because Talend's queries name a prefix as the document spells it, and no prefix for the default.
 */
public final class XmlNode {
  public static final String DOCUMENT = "#document";
  public static final String TEXT = "#text";
  public static final String CDATA = "#cdata";
  public static final String COMMENT = "#comment";

  /** A processing instruction or document type, with its whole markup as the value. */
  public static final String MARKUP = "#markup";

  /** An element's or attribute's name, or one of the constants. */
  public String name;

  /** Null for a document or an element. */
  public String value;

  public XmlNode parent;
  public final List<XmlNode> children;

  /** Added to by {@link #set} alone. */
  public List<XmlNode> attributes = Collections.emptyList();

  public XmlNode(String name, String value) {
    this.name = name;
    this.value = value;
    children =
        value == null
            ? (List<XmlNode>) new ArrayList<XmlNode>(1)
            : Collections.<XmlNode>emptyList();
  }

  /** Appends a child, and gives it. */
  public XmlNode add(String childName, String childValue) {
    return insert(children.size(), new XmlNode(childName, childValue));
  }

  public XmlNode insert(int index, XmlNode child) {
    child.parent = this;
    children.add(index, child);
    return child;
  }

  public void set(String attributeName, String attributeValue) {
    XmlNode attribute = new XmlNode(attributeName, attributeValue);
    attribute.parent = this;
    if (attributes.isEmpty()) {
      attributes = new ArrayList<XmlNode>(2);
    }
    attributes.add(attribute);
  }

  /** Null when there is no such attribute. */
  public String attribute(String attributeName) {
    for (XmlNode attribute : attributes) {
      if (attribute.name.equals(attributeName)) {
        return attribute.value;
      }
    }
    return null;
  }

  /** The first child of this name, or null. */
  public XmlNode child(String childName) {
    for (XmlNode child : children) {
      if (child.name.equals(childName)) {
        return child;
      }
    }
    return null;
  }

  public List<XmlNode> elements() {
    List<XmlNode> elements = new ArrayList<XmlNode>();
    for (XmlNode child : children) {
      if (child.isElement()) {
        elements.add(child);
      }
    }
    return elements;
  }

  /** A document's element. */
  public XmlNode root() {
    return (XmlNode) elements().get(0);
  }

  public XmlNode document() {
    return parent == null ? this : parent.document();
  }

  public boolean isElement() {
    return value == null && !name.equals(DOCUMENT);
  }

  public boolean isText() {
    return name.equals(TEXT) || name.equals(CDATA);
  }

  public boolean isNamespace() {
    return name.equals("xmlns") || name.startsWith("xmlns:");
  }

  public String prefix() {
    return name.substring(0, Math.max(0, name.indexOf(':')));
  }

  public String localName() {
    return name.substring(name.indexOf(':') + 1);
  }

  /** The namespace that a prefix has here; empty for none. */
  public String namespace(String prefix) {
    String declared = attribute(prefix.isEmpty() ? "xmlns" : "xmlns:" + prefix);
    if (declared != null) {
      return declared;
    }
    return parent == null ? "" : parent.namespace(prefix);
  }

  /** The node's text, without that of the elements within it. */
  public String ownText() {
    return text(false);
  }

  public String allText() {
    return text(true);
  }

  private String text(boolean deep) {
    XmlNode only = children.size() == 1 ? (XmlNode) children.get(0) : null;
    if (only != null && only.isText()) {
      return only.value;
    }
    return value != null ? value : collect(new StringBuilder(), deep).toString();
  }

  private StringBuilder collect(StringBuilder text, boolean deep) {
    for (XmlNode child : children) {
      if (child.isText()) {
        text.append(child.value);
      } else if (deep) {
        child.collect(text, true);
      }
    }
    return text;
  }
}
