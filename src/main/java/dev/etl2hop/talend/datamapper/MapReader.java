package dev.etl2hop.talend.datamapper;

import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.datamapper.MapFiles.Source;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Reads a map, with what it inherits from other maps and what its structures say today. */
final class MapReader {
  static final FindingKind MISSING =
      FindingKind.manual(
          "hmap-missing",
          "The map %s is not in the export.",
          "Export the job again, with its dependencies.");
  static final FindingKind STRUCTURE_MISSING =
      FindingKind.partial(
          "hmap-structure-missing",
          "%s is not in the export, so the map's own copy of it is used.",
          "Export the job again, with its dependencies.");

  private static final int MAX_ELEMENTS = 200_000;
  private static final List<String> LAYOUT =
      List.of("dataType", "dataFormat", "occurMinTimes", "occurMaxTimes", "minSize", "maxSize");

  /**
   * The input or output of a map.
   *
   * @param representation that of the whole document
   */
  record Side(Place document, Supplier<Representation> representation) {
    Place root() {
      return document.children().getFirst();
    }
  }

  /** A map, ready to be translated. */
  record Mapping(Source file, Side input, Side output) {
    /** Whether its elements have the file format of Talend's reference outputs, or an older one. */
    boolean isOfCheckedRelease() {
      return file.root().parts("outputMapElem").stream()
          .allMatch(root -> root.attribute("V200").matches("[0-7]?"));
    }
  }

  private final MapFiles files;
  private final Notes notes;
  private final Deque<String> reading = new ArrayDeque<>();
  private int elements;

  MapReader(MapFiles files, Notes notes) {
    this.files = files;
    this.notes = notes;
  }

  Mapping read(String path) {
    Source map = files.find(path, "").orElseThrow(() -> new CannotConvert(MISSING.with(path)));
    for (String followUp : List.of("report", "nextMap")) {
      if (!map.root().attribute(followUp).isEmpty()) {
        throw new CannotConvert(
            Translation.UNTRANSLATED.with(
                map.name(), "it hands its document on to " + map.root().attribute(followUp)));
      }
    }
    if (path.startsWith("Maps/") && !map.name().startsWith("Maps/")) {
      notes.relyOn(Rule.OTHER_PROJECT, map.name());
    }
    return new Mapping(map, side(map, "in"), side(map, "out"));
  }

  private Side side(Source map, String side) {
    Optional<Source> structure = referred(map.root().attribute(side + "Struct"), map);
    Optional<Element> current = structure.flatMap(this::rootOf);
    Element root =
        copyIn(map, side)
            .map(copy -> current.map(each -> refreshed(each, copy)).orElse(copy))
            .or(() -> current)
            .orElseThrow(() ->
                new CannotConvert(MapFiles.UNREADABLE.with(map.name(), "it has no elements.")));
    return new Side(
        Place.document(side + "$", root),
        () ->
            Representation.of(
                map.root().attribute(side + "putRep"),
                map.root().part(side + "putRepRuntime"),
                structure.orElse(map),
                files));
  }

  private Optional<Source> referred(String path, Source referrer) {
    Optional<Source> found = path.isEmpty() ? Optional.empty() : files.find(path, referrer.name());
    if (found.isEmpty() && !path.isEmpty()) {
      notes.add(STRUCTURE_MISSING.with(path));
    }
    return found;
  }

  /** A map that uses its parent for a part of its trees has only its own copy of that part. */
  private Optional<Element> copyIn(Source map, String side) {
    Optional<Element> own =
        map.root()
            .part(side + "putMapElem")
            .map(root -> Element.of(root, map.root().parts(side + "putNsList")));
    List<Dump> links =
        map.root().parts("child").stream()
            .flatMap(branch -> branch.parts("child").stream())
            .filter(link -> !link.attribute("parentMap").isEmpty())
            .toList();
    for (Dump link : links) {
      notes.relyOn(Rule.MAP_INHERITANCE, map.name());
      Optional<Element> heir = own;
      own =
          referred(link.attribute("parentMap"), map)
              .filter(_ -> joinsRoots(link, map))
              .flatMap(parent -> within(map, _ -> copyIn(parent, side)))
              .map(inherited -> heir.map(each -> overridden(inherited, each)).orElse(inherited))
              .or(() -> heir);
    }
    return own;
  }

  private static boolean joinsRoots(Dump link, Source map) {
    return Stream.of("inputMapElem", "outputMapElem")
        .allMatch(tag ->
            link.part(tag)
                .map(anchor -> anchor.attribute("idref"))
                .orElse("")
                .equals(map.root().part(tag).map(root -> root.attribute("id")).orElse("")));
  }

  private Optional<Element> rootOf(Source structure) {
    return within(
        structure,
        _ ->
            structure
                .root()
                .part("rootElem")
                .map(root ->
                    expanded(
                        Element.of(root, structure.root().parts("namespaceList")), structure)));
  }

  private Optional<Element> within(Source file, Function<Source, Optional<Element>> reader) {
    if (reading.contains(file.name())) {
      throw new CannotConvert(MapFiles.UNREADABLE.with(file.name(), "it inherits from itself."));
    }
    reading.push(file.name());
    Optional<Element> result = reader.apply(file);
    reading.pop();
    return result;
  }

  /** A structure that holds itself stays as deep as the map's copy of it. */
  private Element expanded(Element element, Source file) {
    if (++elements > MAX_ELEMENTS) {
      throw new CannotConvert(
          MapFiles.UNREADABLE.with(file.name(), "it has over " + MAX_ELEMENTS + " elements."));
    }
    Element own =
        element.withChildren(
            element.children().stream().map(each -> expanded(each, file)).toList());
    return referred(element.attribute("inheritsFrom"), file)
        .filter(base -> !reading.contains(base.name()))
        .flatMap(this::rootOf)
        .map(base -> overridden(base, own))
        .orElse(own);
  }

  /** An heir keeps each text that it has not changed. */
  private static Element overridden(Element base, Element heir) {
    Map<String, String> texts = new HashMap<>(base.texts());
    texts.keySet().removeIf(tag -> heir.flag("modifiedFromParent_" + tag));
    heir.texts()
        .forEach((tag, text) ->
            texts.merge(tag, text, (kept, own) -> Element.EXPRESSIONS.contains(tag) ? kept : own));
    return new Element(
        heir.key(),
        heir.attributes(),
        texts,
        heir.representation().or(base::representation),
        base.childrenWith(heir, MapReader::overridden));
  }

  /** The layout is the structure's, and the expressions are the map's. */
  private Element refreshed(Element current, Element copy) {
    if (LAYOUT.stream().anyMatch(name -> current.number(name) != copy.number(name))) {
      notes.relyOn(Rule.STALE_COPY, copy.name());
    }
    Map<String, String> texts = new HashMap<>(copy.texts());
    current
        .texts()
        .forEach((tag, text) ->
            texts.compute(tag, (_, own) -> Element.EXPRESSIONS.contains(tag) ? own : text));
    boolean unrolled =
        copy.children().stream()
            .anyMatch(child -> child.key().endsWith("]") && current.child(child.key()).isEmpty());
    List<Element> children =
        unrolled
            ? copy.children().stream().map(child -> unrolled(current, child)).toList()
            : current.childrenWith(copy, this::refreshed);
    return new Element(copy.key(), current.attributes(), texts, copy.representation(), children);
  }

  /** A map that unrolls or splits a loop has several copies of it, which only the map describes. */
  private Element unrolled(Element parent, Element copy) {
    return parent
        .child(copy.key())
        .filter(current -> !current.repeats())
        .map(current -> refreshed(current, copy))
        .orElse(copy);
  }
}
