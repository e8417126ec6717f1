package dev.etl2hop.runtime.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.etl2hop.runtime.xml.XmlNode;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** JSON as the XML that Talend makes of it for XPath queries, and such XML as JSON again. */
public final class JsonAsXml {
  private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}\\p{M}_.:-]*");

  public XmlNode document;

  private final JsonFactory factory = new JsonFactory();
  private String addedRoot;

  /** Reads the text, and gives the loop query as it has to be for the root that it may need. */
  public String read(String json, String loop) throws IOException {
    JsonParser tokens = factory.createParser(json);
    JsonToken first = tokens.nextToken();
    XmlNode root = new XmlNode("root", null);
    if (first == JsonToken.START_ARRAY) {
      addedRoot = "root/object";
      property(tokens, root, "object");
    } else if (first == JsonToken.START_OBJECT) {
      addedRoot = members(tokens, root) > 1 || root.children.size() > 1 ? "root" : "";
    } else {
      throw new IOException("A JSON text must start with { or [");
    }
    if (addedRoot.isEmpty() && root.elements().isEmpty()) {
      throw new IOException("Premature end of file.");
    }
    document = new XmlNode(XmlNode.DOCUMENT, null);
    document.insert(0, addedRoot.isEmpty() ? root.root() : root);
    return (addedRoot + loop).replaceFirst("(?<=.)/$", "");
  }

  /** The nodes as one object; the whole text has no added root around it. Null for no nodes. */
  public String json(List<XmlNode> nodes, boolean all, boolean whole) {
    if (nodes.isEmpty()) {
      return null;
    }
    XmlNode first = (XmlNode) nodes.get(0);
    if (first.parent == null || (whole && !addedRoot.isEmpty())) {
      return JsonText.of(valueOf(first));
    }
    XmlNode holder = new XmlNode("list", null);
    holder.children.addAll(all ? nodes : nodes.subList(0, 1));
    return JsonText.of(valueOf(holder));
  }

  private static Object valueOf(XmlNode node) {
    if (node.attributes.isEmpty() && node.elements().isEmpty()) {
      return node.ownText().isEmpty() ? null : node.ownText();
    }
    Map<String, Object> object = new LinkedHashMap<String, Object>();
    for (XmlNode attribute : node.attributes) {
      object.put("@" + attribute.name, attribute.value);
    }
    for (XmlNode child : node.children) {
      JsonText.accumulate(object, child.isText() ? "$" : child.name, valueOf(child));
    }
    return object;
  }

  private static int members(JsonParser tokens, XmlNode element) throws IOException {
    int count = 0;
    for (; tokens.nextToken() == JsonToken.FIELD_NAME; count++) {
      String name = tokens.currentName();
      boolean scalar = tokens.nextToken().isScalarValue();
      if (scalar && name.startsWith("@") && element.children.isEmpty()) {
        element.set(name.substring(1), tokens.getText());
      } else if (scalar && name.equals("$")) {
        element.add(XmlNode.TEXT, tokens.getText());
      } else {
        property(tokens, element, name);
      }
    }
    return count;
  }

  private static void property(JsonParser tokens, XmlNode parent, String name) throws IOException {
    String prefix = new XmlNode(name, null).prefix();
    if (!NAME.matcher(name).matches()
        || (!prefix.isEmpty() && parent.namespace(prefix).isEmpty())) {
      throw new IOException("XPath cannot read this JSON: the key \"" + name + "\" is no XML name");
    }
    boolean array = tokens.currentToken() == JsonToken.START_ARRAY;
    for (boolean more = !array || tokens.nextToken() != JsonToken.END_ARRAY;
        more;
        more = array && tokens.nextToken() != JsonToken.END_ARRAY) {
      XmlNode element = parent.add(name, null);
      if (tokens.currentToken() == JsonToken.START_OBJECT) {
        members(tokens, element);
      } else if (tokens.currentToken() == JsonToken.START_ARRAY) {
        throw new IOException("Array start inside array");
      } else if (tokens.currentToken() != JsonToken.VALUE_NULL) {
        element.add(XmlNode.TEXT, tokens.getText().replace("\r\n", "\n").replace('\r', '\n'));
      }
    }
  }
}
