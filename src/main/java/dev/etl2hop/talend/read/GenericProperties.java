package dev.etl2hop.talend.read;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * The settings of a generic component, which Talend keeps as a serialised graph of Java objects.
 * Each property gets the shortest dotted name that leads to it, such as {@code connection.jdbcUrl}.
 * Lists side by side are the columns of a table, which has the name of the object that holds them.
 */
final class GenericProperties {
  private static final JsonMapper JSON = new JsonMapper();

  /** Editor forms, listeners, and the stale copy of a referenced connection component. */
  private static final Set<String> NO_SETTINGS =
      Set.of("formtoShow", "forms", "this$0", "schemaListener", "reference", "validationResult");

  private final Map<String, JsonNode> byId = new HashMap<>();
  private final Set<JsonNode> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Deque<Group> waiting = new ArrayDeque<>();
  private final List<RawSetting> settings = new ArrayList<>();

  private record Group(String path, JsonNode members) {}

  private GenericProperties(JsonNode root) {
    collectIds(root);
    seen.add(root);
    waiting.add(new Group("", root));
  }

  static List<RawSetting> flatten(String json) {
    GenericProperties properties;
    try {
      properties = new GenericProperties(JSON.readTree(json));
    } catch (JacksonException _) {
      // The parser's own message may quote a password.
      throw new IllegalArgumentException("a component's PROPERTIES setting is not valid JSON");
    }
    while (!properties.waiting.isEmpty()) {
      properties.read(properties.waiting.remove());
    }
    return properties.settings;
  }

  private void collectIds(JsonNode node) {
    if (node.has("@id")) {
      byId.put(node.path("@id").asString(""), node);
    }
    node.forEach(this::collectIds);
  }

  private JsonNode resolve(JsonNode node) {
    return node.has("@ref") ? byId.getOrDefault(node.path("@ref").asString(""), node) : node;
  }

  private void read(Group group) {
    List<List<RawSetting>> rows = new ArrayList<>();
    for (Map.Entry<String, JsonNode> member : group.members.properties()) {
      JsonNode node = resolve(member.getValue());
      String path = (group.path.isEmpty() ? "" : group.path + ".") + member.getKey();
      if (!node.isObject() || NO_SETTINGS.contains(member.getKey())) {
        continue;
      }
      if (node.has("storedValue")) {
        readProperty(path, member.getKey(), node, rows);
      } else if (seen.add(node)) {
        waiting.add(new Group(path, node));
      }
    }
    if (!rows.isEmpty()) {
      settings.add(new RawSetting(group.path, "TABLE", "", rows));
    }
  }

  private void readProperty(
      String path, String column, JsonNode property, List<List<RawSetting>> rows) {
    JsonNode value = resolve(property.path("storedValue"));
    String field = isPassword(property) ? RawSetting.PASSWORD : "";
    JsonNode items = items(value);
    for (int row = 0; row < items.size(); row++) {
      if (row == rows.size()) {
        rows.add(new ArrayList<>());
      }
      rows.get(row).add(new RawSetting(column, field, text(items.path(row)), null));
    }
    String text = text(value);
    // The Avro form of a schema repeats the component's metadata.
    if (!text.isEmpty() && !text.startsWith("{\"type\":\"record\"")) {
      settings.add(new RawSetting(path, field, text, null));
    }
  }

  private boolean isPassword(JsonNode property) {
    return items(resolve(property.path("flags")))
        .valueStream()
        .anyMatch(flag -> text(flag).equals("ENCRYPT"));
  }

  private static JsonNode items(JsonNode list) {
    return list.isArray() ? list : list.path("@items");
  }

  /** An enum's constant is under name, and a boxed number or boolean under value. */
  private String text(JsonNode reference) {
    JsonNode value = resolve(reference);
    return (value.isObject() ? value.path(value.has("name") ? "name" : "value") : value)
        .asString("");
  }
}
