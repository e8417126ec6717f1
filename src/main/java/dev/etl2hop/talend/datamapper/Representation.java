package dev.etl2hop.talend.datamapper;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.datamapper.MapFiles.Source;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The form that a structure's documents take.
 *
 * @param namespaces the addresses of its namespaces, by prefix; the default one has none
 */
record Representation(
    Kind kind, NavigableMap<String, String> settings, NavigableMap<String, String> namespaces) {
  static final FindingKind UNKNOWN =
      FindingKind.manual(
          "hmap-representation",
          "%s has the representation %s. Only columns, XML, JSON, CSV and flat files are converted.",
          "Rebuild the map in Hop.");

  static final Representation COLUMNS =
      new Representation(
          Kind.COLUMNS, Collections.emptyNavigableMap(), Collections.emptyNavigableMap());

  /** Each has a name, a class code in a structure, and another for a map's own settings. */
  enum Kind {
    COLUMNS("Map", "178", "698"),
    XML("XML", "172", "692"),
    JSON("JSON", "177", "697"),
    CSV("CSV", "183", "706"),
    FLAT("Flat", "173", "693");

    private final ImmutableList<String> names;

    Kind(String... names) {
      this.names = ImmutableList.copyOf(names);
    }

    static Optional<Kind> of(String name) {
      return Arrays.stream(values()).filter(kind -> kind.names.contains(name)).findFirst();
    }
  }

  /**
   * The representation that a map uses.
   *
   * @param stated its name or code; empty for the structure's default
   * @param own the map's settings, which overrule the structure's
   */
  static Representation of(String stated, Optional<Dump> own, Source structure, MapFiles files) {
    List<Dump> offered =
        Stream.concat(
                structure.root().parts("defaultRep").stream(),
                structure.root().parts("child").stream()
                    .filter(branch -> branch.attribute("name").equals("Representations"))
                    .flatMap(branch -> branch.parts().stream()))
            .toList();
    String name =
        Stream.of(
                Stream.of(stated),
                own.stream().map(Dump::code).filter(code -> Kind.of(code).isPresent()),
                offered.stream().map(Dump::code))
            .flatMap(names -> names)
            .filter(each -> !each.isEmpty())
            .findFirst()
            .orElse("none");
    Kind kind = Kind.of(name).orElseThrow(() -> unknown(name, offered, structure));
    NavigableMap<String, String> settings = new TreeMap<>();
    NavigableMap<String, String> namespaces = new TreeMap<>();
    structure.root().parts("namespaceList").stream()
        .filter(entry -> !entry.attribute("namespacePrefix").isEmpty())
        .forEach(entry ->
            namespaces.put(entry.attribute("namespacePrefix"), entry.attribute("namespaceUri")));
    for (Dump each : Stream.concat(offered.stream(), own.stream()).toList()) {
      if (Kind.of(each.code()).equals(Optional.of(kind))) {
        settings.putAll(each.attributes());
        each.parts("namespaceContainers").stream()
            .flatMap(link -> files.find(link.attribute("ref"), structure.name()).stream())
            .flatMap(container -> container.root().parts("namespaceRoot").stream())
            .flatMap(root -> root.parts("child").stream())
            .forEach(entry ->
                namespaces.put(
                    entry.attribute("name").replace("$default", ""),
                    entry.attribute("namespaceUri")));
      }
    }
    return new Representation(kind, settings, namespaces);
  }

  private static CannotConvert unknown(String code, List<Dump> offered, Source structure) {
    String name =
        offered.stream()
            .filter(each -> each.code().equals(code))
            .map(each -> each.attribute("name"))
            .findFirst()
            .orElse(code);
    return new CannotConvert(UNKNOWN.with(structure.name(), name));
  }

  Representation asXml() {
    return new Representation(Kind.XML, settings, namespaces);
  }

  boolean isFlat() {
    return kind == Kind.FLAT || kind == Kind.CSV;
  }

  String setting(String name, String fallback) {
    return Optional.ofNullable(settings.get(name)).filter(text -> !text.isEmpty()).orElse(fallback);
  }

  boolean flag(String name) {
    return setting(name, "").equals("true");
  }

  String encoding() {
    return setting("encoding", "UTF-8");
  }

  int skippedLines() {
    return Objects.requireNonNullElse(Ints.tryParse(setting("numRowsSkip", "")), 0);
  }

  String lineEnd() {
    return unescaped(setting("newLine", setting("newLineType", "").equals("3") ? "\r\n" : "\n"));
  }

  /** A delimiter as the editor shows it, with backslashes for control characters. */
  static String unescaped(String delimiter) {
    try {
      return delimiter.translateEscapes();
    } catch (IllegalArgumentException plainBackslash) {
      return delimiter;
    }
  }
}
