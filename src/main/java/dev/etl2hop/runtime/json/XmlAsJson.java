package dev.etl2hop.runtime.json;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.etl2hop.runtime.xml.XmlNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * The JSON that tWriteJSONField makes of its tree. The attributes class and type say what an
 * element is. Without them one with several children of one name is an array, and so is an empty
 * one.
 */
public final class XmlAsJson {
  private static final List<String> TYPES =
      Arrays.asList("boolean number integer float string".split(" "));
  private static final Pattern WHOLE = Pattern.compile("[+-]?\\d{1,18}");

  public boolean removeRoot;

  /** In an indented document a single child counts as an array too. */
  public boolean indented;

  /** Whether an empty text gives "", and not an empty array. */
  public boolean emptyStrings;

  private final ObjectMapper reader =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  public String text(XmlNode document) {
    XmlNode root = document.root();
    if (isNull(root)) {
      return "null";
    }
    Object json =
        isArray(root, true)
            ? (Object) array(root, typeOf(root, "string"))
            : (Object) object(root, typeOf(root, "string"));
    return JsonText.of(removeRoot ? json : (Object) Collections.singletonMap(root.name, json));
  }

  private Object value(XmlNode element, String inherited) {
    String type = typeOf(element, inherited);
    String text = element.allText();
    if ("array".equals(element.attribute("class"))) {
      return array(element, type);
    } else if ("object".equals(element.attribute("class"))) {
      return object(element, type);
    } else if (type.equals("boolean")) {
      return Boolean.valueOf(text);
    } else if (!type.equals("string")) {
      return text.isEmpty() ? null : number(text);
    } else if (emptyStrings && text.isEmpty() && element.child(XmlNode.TEXT) != null) {
      return "";
    } else if (isArray(element, false)) {
      return array(element, inherited);
    }
    return element.elements().isEmpty() && !text.isEmpty() && !hasOwnAttributes(element)
        ? embedded(text)
        : (Object) object(element, inherited);
  }

  private static Object number(String text) {
    return WHOLE.matcher(text).matches()
        ? (Object) Long.valueOf(text)
        : (Object) Double.valueOf(text);
  }

  /** A text that is JSON itself goes in as JSON, which is how jobs nest one field in another. */
  private Object embedded(String text) {
    if (text.equals("null")
        || (text.startsWith("{") && text.endsWith("}"))
        || (text.startsWith("[") && text.endsWith("]"))) {
      try {
        return reader.readValue(text, Object.class);
      } catch (IOException notJson) {
        return text;
      }
    }
    return text;
  }

  private List<Object> array(XmlNode element, String type) {
    List<Object> array = new ArrayList<Object>();
    for (XmlNode child : element.children) {
      if (child.isElement()) {
        array.add(hasOwnAttributes(child) ? (Object) object(child, type) : value(child, type));
      } else if (!child.value.isBlank()) {
        array.add(embedded(child.value));
      }
    }
    return array;
  }

  private Map<String, Object> object(XmlNode element, String type) {
    if (isNull(element)) {
      return null;
    }
    Map<String, Object> object = new LinkedHashMap<String, Object>();
    for (XmlNode attribute : element.attributes) {
      if (isOwn(attribute)) {
        object.put("@" + attribute.name, embedded(attribute.value));
      }
    }
    for (XmlNode child : element.children) {
      if (child.isElement()) {
        JsonText.accumulate(object, child.name, value(child, type));
      } else if (!child.value.isBlank()) {
        JsonText.accumulate(object, "#text", embedded(child.value));
      }
    }
    return object;
  }

  private boolean isArray(XmlNode element, boolean top) {
    if ("array".equals(element.attribute("class"))) {
      return true;
    } else if (hasOwnAttributes(element)) {
      return false;
    }
    List<XmlNode> children = element.elements();
    if (children.isEmpty()) {
      return top || element.ownText().isEmpty();
    }
    boolean alike = element.ownText().isBlank() && (indented || children.size() > 1);
    for (XmlNode child : children) {
      alike &= child.name.equals(((XmlNode) children.get(0)).name);
    }
    return alike;
  }

  private static boolean isNull(XmlNode element) {
    return element.elements().isEmpty()
        && element.ownText().isEmpty()
        && (!hasOwnAttributes(element) || element.attribute("null") != null);
  }

  private static boolean hasOwnAttributes(XmlNode element) {
    boolean found = false;
    for (XmlNode attribute : element.attributes) {
      found |= isOwn(attribute);
    }
    return found;
  }

  private static boolean isOwn(XmlNode attribute) {
    return !attribute.isNamespace()
        && !attribute.name.equals("class")
        && !attribute.name.equals("type");
  }

  private static String typeOf(XmlNode element, String fallback) {
    String type = Objects.toString(element.attribute("type"), "").trim().toLowerCase(Locale.ROOT);
    return TYPES.contains(type) ? type : fallback;
  }
}
