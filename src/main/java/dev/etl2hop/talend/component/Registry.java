package dev.etl2hop.talend.component;

import com.google.common.base.Splitter;
import dev.etl2hop.talend.model.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds a component's converter: by its exact type first, then by its family. */
public final class Registry {
  /**
   * A converter as it is registered.
   *
   * @param becomes what the component becomes in Hop, for the manual
   * @param loop whether the converter takes the turns of ITERATE links itself
   */
  public record Entry(String types, String becomes, ComponentConverter converter, boolean loop) {}

  private final Map<String, Entry> exact = new LinkedHashMap<>();
  private final Map<Pattern, Entry> families = new LinkedHashMap<>();

  /** Registers one type, or several aliases with blanks between them. */
  public void add(String types, String becomes, ComponentConverter converter) {
    register(new Entry(types, becomes, converter, false));
  }

  /** As {@link #add}, for a converter that calls {@link TalendClass#iterate}. */
  public void addLoop(String types, String becomes, ComponentConverter converter) {
    register(new Entry(types, becomes, converter, true));
  }

  /** Registers every type that matches a regular expression. */
  public void addFamily(String types, String becomes, ComponentConverter converter) {
    families.put(Pattern.compile(types), new Entry(types, becomes, converter, false));
  }

  public Optional<Entry> find(String type) {
    return Optional.ofNullable(exact.get(type))
        .or(() ->
            families.entrySet().stream()
                .filter(family -> family.getKey().matcher(type).matches())
                .map(Map.Entry::getValue)
                .findFirst());
  }

  public boolean isLoop(Node node) {
    return find(node.type()).filter(Entry::loop).isPresent();
  }

  public List<Entry> entries() {
    return Stream.concat(exact.values().stream(), families.values().stream()).distinct().toList();
  }

  private void register(Entry entry) {
    Splitter.on(' ').split(entry.types()).forEach(type -> exact.put(type, entry));
  }
}
