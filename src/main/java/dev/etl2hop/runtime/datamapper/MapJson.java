package dev.etl2hop.runtime.datamapper;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.StringWriter;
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
    StringWriter text = new StringWriter();
    JsonGenerator json = mapper.getFactory().createGenerator(text);
    for (MapNode root : roots) {
      writeValue(root, json);
    }
    json.close();
    return text.toString();
  }

  private static void writeValue(MapNode node, JsonGenerator json) throws IOException {
    String text = MapTypes.print(node.value, node.shape);
    if (!node.shape.isLeaf()) {
      json.writeStartObject();
      writeMembers(node, json);
      json.writeEndObject();
    } else if (node.value instanceof Number) {
      json.writeNumber(text);
    } else if (node.value instanceof Boolean) {
      json.writeBoolean(MapValues.isTrue(text));
    } else if (text.isEmpty() && !node.shape.type.equals("string")) {
      json.writeNull();
    } else {
      json.writeString(text);
    }
  }

  private static void writeMembers(MapNode node, JsonGenerator json) throws IOException {
    for (int slot = 0; slot < node.shape.children.size(); slot++) {
      MapShape kind = node.shape.child(slot);
      List<MapNode> members = node.children(slot);
      if (kind.repeats) {
        json.writeFieldName(kind.name);
        json.writeStartArray();
        for (MapNode member : members) {
          writeValue(member, json);
        }
        json.writeEndArray();
      } else if (!members.isEmpty() && kind.hidden) {
        writeMembers((MapNode) members.get(0), json);
      } else if (!members.isEmpty()) {
        json.writeFieldName(kind.name);
        writeValue((MapNode) members.get(0), json);
      }
    }
  }
}
