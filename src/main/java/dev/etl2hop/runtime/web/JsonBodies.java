package dev.etl2hop.runtime.web;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Iterator;
import org.w3c.dom.Element;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.Node;

/** tRESTClient's documents are XML, also where JSON goes over the wire. */
public final class JsonBodies {
  private JsonBodies() {}

  /** The text of a reply's document, whether it came as JSON, as XML or empty. */
  public static String toDocument(WebReply reply, boolean wrap) throws Exception {
    if (reply.header("Content-Type").contains("json")) {
      return documentOf(reply.text(), wrap);
    }
    byte[] bytes = reply.bytes();
    return XmlBodies.document(
        bytes.length == 0 ? XmlBodies.parse("<root/>") : XmlBodies.parse(bytes));
  }

  public static String documentOf(String text, boolean wrap) throws Exception {
    Element root = XmlBodies.parse("<root/>");
    ObjectMapper mapper =
        new ObjectMapper().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);
    JsonNode json = mapper.readTree(text);
    if (json.isArray()) {
      append(root, "root", json);
    } else {
      fill(root, json);
    }
    Element[] children = XmlBodies.children(root);
    return XmlBodies.document(wrap || children.length != 1 ? root : children[0]);
  }

  private static void fill(Element element, JsonNode json) {
    for (Iterator<String> names = json.fieldNames(); names.hasNext(); ) {
      String name = (String) names.next();
      append(element, name, json.get(name));
    }
    if (json.isValueNode() && !json.isNull()) {
      element.setTextContent(
          json.isBigDecimal() ? json.decimalValue().toPlainString() : json.asText());
    }
  }

  private static void append(Element parent, String name, JsonNode json) {
    if (json.isArray()) {
      for (int index = 0; index < json.size(); index++) {
        append(parent, name, json.get(index));
      }
    } else {
      String legal = name.replaceAll("[^\\p{L}\\w.-]", "_").replaceFirst("^(?![\\p{L}_])", "_");
      fill((Element) parent.appendChild(parent.getOwnerDocument().createElement(legal)), json);
    }
  }

  /**
   * The JSON for a request's document.
   *
   * @param arrayKeys the names that are arrays even with one entry, with blanks between
   */
  public static String fromDocument(
      Object document, boolean dropRoot, boolean allText, String arrayKeys) throws Exception {
    Element root = XmlBodies.parse(document.toString());
    ObjectNode whole = JsonNodeFactory.instance.objectNode();
    put(whole, root, allText, arrayKeys);
    return (dropRoot ? whole.get(root.getLocalName()) : (JsonNode) whole).toString();
  }

  private static void put(ObjectNode parent, Node node, boolean allText, String arrayKeys) {
    String name = node.getLocalName();
    JsonNode value = valueOf(node, allText, arrayKeys);
    JsonNode earlier = parent.get(name);
    if (earlier == null && !Arrays.asList(arrayKeys.split(" ", -1)).contains(name)) {
      parent.replace(name, value);
    } else if (earlier == null) {
      parent.putArray(name).add(value);
    } else {
      (earlier.isArray() ? (ArrayNode) earlier : parent.putArray(name).add(earlier)).add(value);
    }
  }

  private static JsonNode valueOf(Node node, boolean allText, String arrayKeys) {
    JsonNodeFactory nodes = JsonNodeFactory.instance;
    ObjectNode object = nodes.objectNode();
    NamedNodeMap attributes = node.getAttributes();
    for (int index = 0; attributes != null && index < attributes.getLength(); index++) {
      if (!attributes.item(index).getNodeName().startsWith("xmlns")) {
        put(object, attributes.item(index), allText, arrayKeys);
      }
    }
    Element[] children = XmlBodies.children(node);
    for (Element child : children) {
      put(object, child, allText, arrayKeys);
    }
    String text = children.length == 0 ? node.getTextContent() : "";
    if (object.size() > 0) {
      return text.isEmpty() ? object : object.put("$", text);
    } else if (!allText && text.matches("true|false")) {
      return nodes.booleanNode(text.equals("true"));
    } else if (!allText && text.matches("-?(0|[1-9]\\d{0,17})(\\.\\d*[1-9])?")) {
      return nodes.numberNode(new BigDecimal(text));
    }
    return nodes.textNode(text);
  }
}
