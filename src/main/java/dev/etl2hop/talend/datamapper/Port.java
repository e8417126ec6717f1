package dev.etl2hop.talend.datamapper;

import dev.etl2hop.talend.datamapper.Expression.Call;
import dev.etl2hop.talend.datamapper.MapFiles.Source;
import dev.etl2hop.talend.datamapper.MapReader.Side;
import dev.etl2hop.talend.datamapper.Representation.Kind;
import dev.etl2hop.talend.model.Link;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Where a link meets a map.
 *
 * @param element the root of the document in the link's single column, or the parent of its rows
 */
record Port(Link link, Place element, Representation representation) {
  /**
   * With several links, the map's root has a child for each, in which ReadURL or WriteURL marks the
   * document.
   *
   * @param columns whether the component takes a lone link as columns
   */
  static List<Port> of(
      List<Link> links, Side side, boolean columns, Translation translation, MapFiles files) {
    if (links.size() == 1 && !columns && holdsDocuments(side.root())) {
      translation.relyOn(Rule.NESTED_DOCUMENTS, side.root());
      return List.of(new Port(links.getFirst(), side.root(), side.representation().get().asXml()));
    }
    List<Place> marked = side.root().tree().filter(place -> place.element().has("io")).toList();
    if (marked.isEmpty()) {
      if (links.size() > 1) {
        throw translation.refusal(
            side.root(), "it has one document for the component's " + links.size() + " links");
      }
      return links.stream()
          .map(link ->
              new Port(
                  link,
                  side.root(),
                  columns ? Representation.COLUMNS : document(side, translation)))
          .toList();
    }
    List<Port> ports =
        marked.stream()
            .map(place -> marked(place, marked, links, translation, files))
            .flatMap(Optional::stream)
            .toList();
    for (Link link : links) {
      if (ports.stream().noneMatch(port -> port.link.equals(link))) {
        throw translation.refusal(side.root(), "it has no element for the link " + link.name());
      }
    }
    return ports;
  }

  private static Representation document(Side side, Translation translation) {
    Representation representation = side.representation().get();
    if (representation.kind() == Kind.COLUMNS) {
      throw translation.refusal(
          side.root(), "it takes columns here, and the component a single column");
    } else if (representation.kind() == Kind.FLAT
        && side.equals(translation.mapping().input())
        && side.root().tree().anyMatch(Port::hasEndlessFields)) {
      translation.relyOn(Rule.NOT_FLAT, side.root());
      return representation.asXml();
    }
    return representation;
  }

  /** Whether the first of a group's several fields would take all the rest of a flat file. */
  private static boolean hasEndlessFields(Place group) {
    return group.children().size() > 1
        && !group.element().repeats()
        && group.children().getFirst().element().isLeaf()
        && group.children().getFirst().element().number("maxSize") < 0
        && group.children().getFirst().line().stream()
            .allMatch(place -> place.element().text("delimTerminator").isEmpty());
  }

  private static Optional<Port> marked(
      Place place, List<Place> marked, List<Link> links, Translation translation, MapFiles files) {
    Expression io = translation.expression(place, "io").orElseThrow();
    if (!(io instanceof Call call)
        || !List.of("ReadURL", "WriteURL").contains(call.function())
        || !call.property("url").isEmpty()
        || call.arguments().stream().anyMatch(argument -> !(argument instanceof Expression.Unset))
        || place.line().size() < 3) {
      throw translation.refusal(
          place, Expression.nameOf(io) + " is supported only for the rows of a link");
    }
    translation.relyOn(Rule.SEVERAL_FLOWS, place);
    Source map = translation.mapping().file();
    Source structure =
        files.find(place.element().attribute("inheritsFrom"), map.name()).orElse(map);
    Representation representation =
        Representation.of(
            call.property("repName"), place.element().representation(), structure, files);
    Optional<Link> link = links.stream().filter(each -> isFor(each, place)).findFirst();
    List<Link> unnamed =
        links.stream()
            .filter(each -> marked.stream().noneMatch(other -> isFor(each, other)))
            .toList();
    if (link.isEmpty() && unnamed.size() == 1 && marked.size() == links.size()) {
      translation.relyOn(Rule.RENAMED_LINK, place);
      link = Optional.of(unnamed.getFirst());
    } else if (link.isEmpty() && place.path().startsWith("in$")) {
      throw translation.refusal(place, "the component has no input named " + flowOf(place));
    }
    return link.map(each -> new Port(each, place, representation));
  }

  /** Within a joblet, a link's name follows that of the joblet's use, which ends in a number. */
  private static boolean isFor(Link link, Place place) {
    return link.name().matches("(\\w+_\\d+_)?" + Pattern.quote(flowOf(place)));
  }

  private static String flowOf(Place place) {
    return place.line().get(2).key();
  }

  /** Whether its input is nothing but XML documents, one after another. */
  boolean holdsDocuments() {
    return holdsDocuments(element);
  }

  private static boolean holdsDocuments(Place root) {
    return root.element().text("io").startsWith("ReadMapInput({Start Offset},{Length}")
        && root.children().stream()
            .allMatch(
                child -> child.element().text("io").startsWith("ReadNested([repName=\"XML\"]"));
  }

  boolean hasColumns() {
    return representation.kind() == Kind.COLUMNS;
  }

  /** The element that stands for a row. */
  Place row() {
    Place row = element;
    while (row.children().size() == 1 && !row.children().getFirst().children().isEmpty()) {
      row = row.children().getFirst();
    }
    return row;
  }
}
