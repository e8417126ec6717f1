package dev.etl2hop.runtime.datamapper;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;

/** Data Mapper's JSON representation, in which the root element has no name. */
public final class MapJson {
  private final ObjectMapper mapper =
      new ObjectMapper()
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  /** A document that is an array fills the root's first child. */
  public void read(MapNode target, String text) throws IOException {
    JsonNode document = mapper.readTree(text);
    if (document.isMissingNode()) {
      throw new IOException("The JSON document is empty");
    } else if (document.isArray() && !target.shape.children.isEmpty()) {
      addAll(target, 0, document);
    } else {
      fill(target, document);
    }
  }

  private static void addAll(MapNode parent, int slot, JsonNode source) {
    if (!source.isArray()) {
      fill(parent.append(slot), source);
    }
    for (int index = 0; source.isArray() && index < source.size(); index++) {
      fill(parent.append(slot), source.get(index));
    }
  }

  private static void fill(MapNode target, JsonNode source) {
    target.nil = source.isNull();
    if (source.isValueNode() && !target.nil) {
      target.assign(
          source.isNumber() ? MapValues.number(source.asText()) : (Object) source.asText());
    } else if (source.isContainerNode() && target.shape.isLeaf()) {
      target.fault("the document has an object or array here");
    }
    for (int slot = 0; slot < target.shape.children.size(); slot++) {
      MapShape kind = target.shape.child(slot);
      JsonNode member = kind.hidden ? source : source.get(kind.name);
      if (member != null && !(member.isNull() && kind.repeats)) {
        addAll(target, slot, member);
      }
    }
  }

  public String write(List<MapNode> roots) throws IOException {
    StringBuilder text = new StringBuilder();
    for (MapNode root : roots) {
      writeValue(root, "", text);
    }
    return text.toString();
  }

  private void writeValue(MapNode node, String indent, StringBuilder json) throws IOException {
    String text = MapTypes.print(node.value, node.shape);
    if (node.nil || (node.shape.isLeaf() && text.isEmpty() && !node.shape.type.equals("string"))) {
      json.append("null");
    } else if (!node.shape.isLeaf()) {
      json.append("{ ");
      writeMembers(node, indent + "  ", json, json.length());
      json.append('\n').append(indent).append('}');
    } else if (node.value instanceof BigDecimal || node.value instanceof Boolean) {
      json.append(text);
    } else {
      json.append(mapper.writeValueAsString(text));
    }
  }

  /** The object's members begin at start in the text. */
  private void writeMembers(MapNode node, String indent, StringBuilder json, int start)
      throws IOException {
    for (int slot = 0; slot < node.shape.children.size(); slot++) {
      MapShape kind = node.shape.child(slot);
      List<MapNode> members = node.children(slot);
      if (!kind.repeats && kind.hidden && !members.isEmpty()) {
        writeMembers((MapNode) members.get(0), indent, json, start);
      } else if (kind.repeats || !members.isEmpty()) {
        json.append(json.length() > start ? ",\n" + indent : "");
        json.append(mapper.writeValueAsString(kind.name)).append(kind.repeats ? " : [ " : " : ");
        for (int index = 0; index < (kind.repeats ? members.size() : 1); index++) {
          json.append(index > 0 ? ", " : "");
          json.append(kind.repeats && !kind.isLeaf() ? "\n" + indent : "");
          writeValue((MapNode) members.get(index), indent, json);
        }
        json.append(kind.repeats ? " ]" : "");
      }
    }
  }
}
