package dev.etl2hop.talend.read;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.etl2hop.talend.model.Settings;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A setting or a table's cell as the stylesheet passes it on.
 *
 * @param field PASSWORD where that is its editor; HEX for a cell that Talend wrote in hex
 * @param rows present for a table
 */
record RawSetting(String name, String field, String value, @Nullable List<List<RawSetting>> rows) {
  static final String PASSWORD = "PASSWORD";

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  static RawSetting of(JsonNode members) {
    return new RawSetting(
        members.path(0).asString(""),
        members.path(1).asString(""),
        members.path(2).asString(""),
        members.has(3)
            ? members
                .path(3)
                .valueStream()
                .map(row -> row.valueStream().map(RawSetting::of).toList())
                .toList()
            : null);
  }

  /** Of two settings with one name the later counts. */
  static Settings bind(List<RawSetting> settings) {
    Map<String, String> values = new LinkedHashMap<>();
    Map<String, List<Settings>> tables = new LinkedHashMap<>();
    Set<String> encrypted = new TreeSet<>();
    for (RawSetting setting : settings.stream().flatMap(RawSetting::unpacked).toList()) {
      if (setting.rows != null) {
        tables.put(setting.name, setting.rows.stream().map(RawSetting::bind).toList());
      } else if (CipherText.is(setting.text(), setting.field.equals(PASSWORD))) {
        values.put(setting.name, "");
        encrypted.add(setting.name);
      } else {
        values.put(setting.name, setting.text());
        encrypted.remove(setting.name);
      }
    }
    return new Settings(
        Collections.unmodifiableMap(values),
        Collections.unmodifiableMap(tables),
        Collections.unmodifiableSet(encrypted));
  }

  private Stream<RawSetting> unpacked() {
    return name.equals("PROPERTIES") && value.startsWith("{")
        ? GenericProperties.flatten(value).stream()
        : Stream.of(this);
  }

  private String text() {
    return field.equals("HEX")
        ? new String(HexFormat.of().parseHex(value), StandardCharsets.UTF_8)
        : value;
  }
}
