package dev.etl2hop.talend.datamapper;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BinaryOperator;

/**
 * An element of a structure, or a map's copy of one.
 *
 * @param key its name, with a number in brackets when an earlier sibling has that name too
 * @param texts its expressions and delimiters, by tag
 * @param representation the settings of the document that it reads or writes, if it does
 */
record Element(
    String key,
    Map<String, String> attributes,
    Map<String, String> texts,
    Optional<Dump> representation,
    List<Element> children) {
  static final List<String> EXPRESSIONS =
      List.of("value", "loop", "emit", "util", "validate", "io", "ispresent", "null", "consume");

  /** One of the values that its parent may have, which the editor lists as a child. */
  private static final String CODE_VALUE = "5";

  static Element of(Dump dump) {
    return of(dump, dump.attribute("name"));
  }

  private static Element of(Dump dump, String key) {
    Map<String, String> texts = new HashMap<>();
    Map<String, Integer> counts = new HashMap<>();
    List<Element> children = new ArrayList<>();
    for (Dump part : dump.parts()) {
      if (part.code().isEmpty() && !part.text().isEmpty()) {
        texts.put(part.tag(), part.text());
      } else if (part.tag().equals("child")
          && part.isElement()
          && !part.attribute("elemType").equals(CODE_VALUE)) {
        String name = part.attribute("name");
        int count = counts.merge(name, 1, Integer::sum);
        children.add(of(part, count == 1 ? name : name + "[" + count + "]"));
      }
    }
    return new Element(key, dump.attributes(), texts, dump.part("repRuntime"), children);
  }

  String name() {
    return attribute("name");
  }

  String attribute(String name) {
    return attributes.getOrDefault(name, "");
  }

  boolean flag(String name) {
    return attribute(name).equals("true");
  }

  /** Zero when absent. */
  int number(String name) {
    return Objects.requireNonNullElse(Ints.tryParse(attribute(name)), 0);
  }

  String text(String tag) {
    return texts.getOrDefault(tag, "");
  }

  boolean has(String expression) {
    return !text(expression).isBlank();
  }

  boolean isRequired() {
    return number("occurMinTimes") > 0;
  }

  boolean repeats() {
    return number("occurMaxTimes") < 0 || number("occurMaxTimes") > 1;
  }

  boolean isChoice() {
    return number("groupType") == 2;
  }

  boolean isLeaf() {
    return children.isEmpty() && number("groupType") == 0;
  }

  Optional<Element> child(String childKey) {
    return children.stream().filter(child -> child.key.equals(childKey)).findFirst();
  }

  Element withChildren(List<Element> others) {
    return new Element(key, attributes, texts, representation, others);
  }

  /**
   * Its children in their order, each merged with the other element's child of the same key. A
   * child that only the other has follows the one that it follows there; if none is shared, they
   * come last.
   */
  List<Element> childrenWith(Element other, BinaryOperator<Element> merge) {
    List<Element> merged = new ArrayList<>(children);
    List<String> keys = new ArrayList<>(children.stream().map(Element::key).toList());
    int next = isOnlyNew(other) ? keys.size() : 0;
    for (Element child : other.children) {
      int index = keys.indexOf(child.key);
      if (index >= 0) {
        merged.set(index, merge.apply(merged.get(index), child));
        next = index + 1;
      } else {
        keys.add(next, child.key);
        merged.add(next++, child);
      }
    }
    return merged.stream().filter(child -> !child.flag("deleted")).toList();
  }

  private boolean isOnlyNew(Element other) {
    return other.children.stream().allMatch(child -> child(child.key).isEmpty());
  }
}
