package dev.etl2hop.talend.datamapper;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.regex.Matcher;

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

  /** The empty last field in which an imported CSV structure holds its record's end. */
  private static final String RECORD_END = "__osdtTerminator";

  private static final String RECURSION = "useChildrenOf";

  /**
   * Reads a tree.
   *
   * @param namespaces the file's list, into which an element's namespaceIndex points
   */
  static Element of(Dump dump, List<Dump> namespaces) {
    return of(dump, nameOf(dump, namespaces), namespaces);
  }

  private static Element of(Dump dump, String key, List<Dump> namespaces) {
    Map<String, String> texts = new HashMap<>();
    Map<String, Integer> counts = new HashMap<>();
    List<Element> children = new ArrayList<>();
    for (Dump part : dump.parts()) {
      if (part.code().isEmpty() && !part.text().isEmpty()) {
        texts.put(part.tag(), part.text());
      } else if (part.tag().equals(RECURSION)) {
        texts.put(RECURSION, "true");
      } else if (part.attribute("name").equals(RECORD_END)) {
        part.part("delimInitiator").ifPresent(end -> texts.put("delimTerminator", end.text()));
      } else if (part.tag().equals("child")
          && part.isElement()
          && !part.attribute("elemType").equals(CODE_VALUE)) {
        String name = nameOf(part, namespaces);
        int count = counts.merge(name, 1, Integer::sum);
        children.add(of(part, count == 1 ? name : name + "[" + count + "]", namespaces));
      }
    }
    Map<String, String> attributes = new HashMap<>(dump.attributes());
    attributes.put("name", nameOf(dump, namespaces));
    return new Element(key, attributes, texts, dump.part("repRuntime"), children);
  }

  private static String nameOf(Dump dump, List<Dump> namespaces) {
    int index = Objects.requireNonNullElse(Ints.tryParse(dump.attribute("namespaceIndex")), 0);
    String prefix =
        index > 0 && index < namespaces.size()
            ? namespaces.get(index).attribute("namespacePrefix")
            : "";
    String name = dump.attribute("name");
    return prefix.isEmpty() || name.contains(":")
        ? name
        : name.replaceFirst("^@?", "$0" + Matcher.quoteReplacement(prefix) + ":");
  }

  /** Whether it has the children of an ancestor, which the file does not spell out again. */
  boolean recurs() {
    return children.isEmpty() && has(RECURSION);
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
