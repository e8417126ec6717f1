package dev.etl2hop.hop.model;

import java.util.List;
import java.util.function.Function;

/** A setting of a transform or action: an XML element with either text or children. */
public record Tag(String name, String text, List<Tag> children) {
  public static Tag tag(String name, String text) {
    return new Tag(name, text, List.of());
  }

  public static Tag tag(String name, boolean flag) {
    return tag(name, flag ? "Y" : "N");
  }

  public static Tag tag(String name, long number) {
    return tag(name, Long.toString(number));
  }

  public static Tag tag(String name, Tag... children) {
    return tag(name, List.of(children));
  }

  public static Tag tag(String name, List<Tag> children) {
    return new Tag(name, "", List.copyOf(children));
  }

  /** A container with one child for each item. */
  public static <T> Tag each(String name, List<T> items, Function<T, Tag> child) {
    return tag(name, items.stream().map(child).toList());
  }
}
