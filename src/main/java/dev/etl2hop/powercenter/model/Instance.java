package dev.etl2hop.powercenter.model;

import java.util.List;
import java.util.Optional;

/**
 * A source, target or transformation in a mapping, with the session's settings for it.
 *
 * @param definition the name of what it is an instance of; empty when the export lacks that
 * @param mapplet the mapplet instance that it was copied from, or empty
 * @param sources the source instances that a qualifier reads
 */
public record Instance(
    String name,
    String type,
    String definition,
    String mapplet,
    Attributes settings,
    List<Port> ports,
    List<Group> groups,
    List<String> sources) {
  public static final String SOURCE = "Source Definition";
  public static final String TARGET = "Target Definition";

  /** A group of a Router's or Union's ports. */
  public record Group(String name, String type, String condition) {}

  public boolean is(String type) {
    return this.type.equals(type);
  }

  public Optional<Port> port(String name) {
    return ports.stream().filter(port -> port.name().equalsIgnoreCase(name)).findFirst();
  }

  public List<Port> ports(String word) {
    return ports.stream().filter(port -> port.is(word)).toList();
  }

  public String databaseType() {
    return settings.text("DATABASETYPE");
  }

  /** A session may write a relational definition to a file. */
  public boolean isFile() {
    return (settings.has("SUBTYPE") && !databaseType().startsWith("PWX"))
        ? settings.text("SUBTYPE").startsWith("File ")
        : databaseType().matches("Flat File|VSAM|PWX_SEQ.*");
  }
}
