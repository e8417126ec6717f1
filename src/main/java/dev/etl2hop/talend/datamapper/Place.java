package dev.etl2hop.talend.datamapper;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An element at its place in a map's input or output. Two places are equal only if identical. */
final class Place {
  private final @Nullable Place parent;
  private final Element element;
  private final String path;
  private final List<Place> children = new ArrayList<>();

  private Place(@Nullable Place parent, Element element) {
    this.parent = parent;
    this.element = element;
    path = parent == null ? element.key() : parent.path + "/" + element.key();
    element.children().forEach(child -> children.add(new Place(this, child)));
  }

  /**
   * The document that holds a root element.
   *
   * @param side how its paths start: in$ or out$
   */
  static Place document(String side, Element root) {
    return new Place(null, new Element(side, Map.of(), Map.of(), Optional.empty(), List.of(root)));
  }

  Element element() {
    return element;
  }

  String key() {
    return element.key();
  }

  /** As an expression names it. */
  String path() {
    return path;
  }

  List<Place> children() {
    return children;
  }

  Optional<Place> parent() {
    return Optional.ofNullable(parent);
  }

  /** The document first, and itself last. */
  List<Place> line() {
    List<Place> line = new ArrayList<>();
    for (Place place = this; place != null; place = place.parent) {
      line.add(place);
    }
    Collections.reverse(line);
    return line;
  }

  /** Itself and all within it, in the document's order. */
  Stream<Place> tree() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(Place::tree));
  }

  Optional<Place> find(String relativePath) {
    Optional<Place> found = Optional.of(this);
    for (String step : Splitter.on('/').omitEmptyStrings().split(relativePath)) {
      String key = step.endsWith("[1]") ? step.substring(0, step.length() - 3) : step;
      found =
          found.flatMap(place ->
              place.children.stream()
                  .filter(child -> key.equals(child.key()) || key.equals("@" + child.key()))
                  .findFirst());
    }
    return found;
  }

  /** How many ancestors the two have in common, counting each as its own. */
  int sharedDepth(Place other) {
    List<Place> others = other.line();
    return (int) line().stream().filter(others::contains).count();
  }

  /** The relative path that leads to the other, such as ../Line/Id. */
  String pathTo(Place other) {
    int shared = sharedDepth(other);
    List<String> steps = new ArrayList<>(Collections.nCopies(line().size() - shared, ".."));
    other.line().stream().skip(shared).forEach(place -> steps.add(place.key()));
    return String.join("/", steps);
  }

  /** The child that stands for itself again, one level deeper. */
  Optional<Place> recursion() {
    return children.stream()
        .filter(child -> child.element.recurs() && child.key().equals(key()))
        .findFirst();
  }
}
