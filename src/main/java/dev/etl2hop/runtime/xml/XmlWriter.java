package dev.etl2hop.runtime.xml;

/** Prints nodes as Talend does: with its indentation, its escapes and its empty elements. */
public final class XmlWriter {
  public boolean pretty;
  public boolean trim;
  public boolean expandEmpty;
  public boolean blankLineAfterDeclaration = true;
  public String encoding = "UTF-8";

  /** The text of a Document column. */
  public static String documentText(XmlNode node, String encoding) {
    XmlWriter writer = new XmlWriter();
    writer.encoding = encoding;
    return writer.declaration() + "\n" + writer.markup(node);
  }

  public String declaration() {
    return "<?xml version=\"1.0\" encoding=\"" + encoding + "\"?>";
  }

  /** A whole file. */
  public String file(XmlNode document) {
    StringBuilder text = new StringBuilder(declaration());
    text.append(pretty && blankLineAfterDeclaration ? "\n" : "");
    for (XmlNode child : document.children) {
      write(text, child, 0);
    }
    return text.append(pretty ? "\n" : "").toString();
  }

  /** One node, with the declarations of the namespaces that it inherits and uses. */
  public String markup(XmlNode node) {
    if (node.name.equals(XmlNode.DOCUMENT)) {
      StringBuilder text = new StringBuilder();
      for (XmlNode child : node.children) {
        write(text, child, 0);
      }
      return text.toString();
    } else if (node.value != null && !node.name.startsWith("#")) {
      return node.name + "=\"" + node.value + "\"";
    } else if (node.name.equals(XmlNode.TEXT)) {
      return node.value;
    }
    return write(new StringBuilder(), detached(node, new XmlNode("", null)), 0).toString();
  }

  /** Appends a node at this depth of indentation. */
  public StringBuilder write(StringBuilder text, XmlNode node, int depth) {
    if (node.name.equals(XmlNode.TEXT)) {
      return escape(text, trim ? node.value.trim().replaceAll("\\s+", " ") : node.value, false);
    } else if (node.name.equals(XmlNode.CDATA)) {
      return text.append("<![CDATA[").append(node.value).append("]]>");
    } else if (node.name.equals(XmlNode.COMMENT)) {
      return newLine(text, depth).append("<!--").append(node.value).append("-->");
    } else if (node.name.equals(XmlNode.MARKUP)) {
      return text.append(node.value).append(pretty ? "\n" : "");
    }
    startTag(text, node, depth);
    boolean empty = node.children.isEmpty() && !expandEmpty;
    for (XmlNode attribute : node.attributes) {
      empty &= !attribute.isNamespace();
    }
    if (empty) {
      return text.insert(text.length() - 1, '/');
    }
    boolean nested = false;
    for (XmlNode child : node.children) {
      nested |= child.isElement() || child.name.equals(XmlNode.COMMENT);
      write(text, child, depth + 1);
    }
    return (nested ? newLine(text, depth) : text).append("</").append(node.name).append('>');
  }

  public void startTag(StringBuilder text, XmlNode element, int depth) {
    newLine(text, depth).append('<').append(element.name);
    for (XmlNode attribute : element.attributes) {
      escape(text.append(' ').append(attribute.name).append("=\""), attribute.value, true);
      text.append('"');
    }
    text.append('>');
  }

  public StringBuilder newLine(StringBuilder text, int depth) {
    return pretty ? text.append('\n').append("  ".repeat(depth)) : text;
  }

  /** A copy that declares each inherited namespace where it is first used. */
  private static XmlNode detached(XmlNode node, XmlNode parent) {
    XmlNode copy = parent.add(node.name, node.value);
    if (node.isElement()) {
      declare(node, node.prefix(), copy);
      for (XmlNode attribute : node.attributes) {
        if (!attribute.isNamespace() && !attribute.prefix().isEmpty()) {
          declare(node, attribute.prefix(), copy);
        }
        if (copy.attribute(attribute.name) == null) {
          copy.set(attribute.name, attribute.value);
        }
      }
      for (XmlNode child : node.children) {
        detached(child, copy);
      }
    }
    return copy;
  }

  private static void declare(XmlNode node, String prefix, XmlNode copy) {
    if (!node.namespace(prefix).equals(copy.namespace(prefix))) {
      copy.set(prefix.isEmpty() ? "xmlns" : "xmlns:" + prefix, node.namespace(prefix));
    }
  }

  private StringBuilder escape(StringBuilder text, String value, boolean attribute) {
    if (isPlain(value)) {
      return text.append(value);
    }
    int highest = encoding.equals("US-ASCII") ? 127 : Character.MAX_CODE_POINT;
    for (int index = 0; index < value.length(); index++) {
      int character = value.codePointAt(index);
      index += Character.charCount(character) - 1;
      if (character == '<' || character == '>' || character == '&') {
        text.append(character == '<' ? "&lt;" : character == '>' ? "&gt;" : "&amp;");
      } else if (character == '"' && attribute) {
        text.append("&quot;");
      } else if (character > highest || (character < 32 && "\t\n\r".indexOf(character) < 0)) {
        text.append("&#").append(character).append(';');
      } else {
        text.appendCodePoint(character);
      }
    }
    return text;
  }

  /** Whether the text is ASCII that no escaping would change. */
  public static boolean isPlain(String text) {
    for (int index = 0; index < text.length(); index++) {
      char each = text.charAt(index);
      if (each < ' '
          || each > '~'
          || each == '<'
          || each == '>'
          || each == '&'
          || each == '"'
          || each == '\'') {
        return false;
      }
    }
    return true;
  }
}
