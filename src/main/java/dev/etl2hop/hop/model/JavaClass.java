package dev.etl2hop.hop.model;

import java.util.List;

/**
 * The content of a User Defined Java Class.
 *
 * @param source the body of the transform's own class
 * @param helpers the classes that it uses, each after those that it depends on
 * @param parameters the entries of the Parameters tab, whose values are Hop text
 */
public record JavaClass(String source, List<Helper> helpers, List<Parameter> parameters) {
  /** A class definition that comes before the transform's own. */
  public record Helper(String name, String source) {}
}
