package dev.etl2hop.hop.model;

import java.util.List;
import java.util.Optional;

/**
 * A step of a pipeline.
 *
 * @param needs the fields that its settings name, which its input must have
 * @param java the class that it runs, for a User Defined Java Class
 */
public record Transform(
    String name,
    String type,
    Position position,
    String description,
    List<Tag> settings,
    List<String> needs,
    Optional<JavaClass> java)
    implements Element {
  /** The settings of a Blocking transform that takes every row before it gives the first. */
  public static final List<Tag> HOLD_ALL_ROWS =
      List.of(
          Tag.tag("pass_all_rows", true),
          Tag.tag("directory", "${java.io.tmpdir}"),
          Tag.tag("prefix", "held"),
          Tag.tag("cache_size", 100_000));

  public static Transform of(String name, String type, Position position, List<Tag> settings) {
    return new Transform(name, type, position, "", settings, List.of(), Optional.empty());
  }

  public static Transform of(String name, Position position, JavaClass java) {
    return new Transform(
        name, "UserDefinedJavaClass", position, "", List.of(), List.of(), Optional.of(java));
  }

  public Transform describedAs(String description) {
    return new Transform(name, type, position, description, settings, needs, java);
  }

  public Transform needing(List<String> needs) {
    return new Transform(name, type, position, description, settings, needs, java);
  }
}
