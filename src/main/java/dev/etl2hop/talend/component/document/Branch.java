package dev.etl2hop.talend.component.document;

import java.util.List;

/**
 * An element of the tree that a component writes.
 *
 * @param value Java for its text; empty for none
 * @param traits as the runtime's XmlShape takes them
 */
public record Branch(
    String name, String value, String traits, List<Attribute> attributes, List<Branch> children) {
  /** An attribute or a namespace declaration. The value is Java, or empty for none. */
  public record Attribute(String name, String value) {
    public static Attribute namespace(String prefix, String value) {
      return new Attribute(prefix.isEmpty() ? "xmlns" : "xmlns:" + prefix, value);
    }

    boolean isNamespace() {
      return name.equals("xmlns") || name.startsWith("xmlns:");
    }
  }
}
