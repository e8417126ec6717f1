package dev.etl2hop.powercenter.model;

import com.google.common.base.Splitter;

/** A port of a transformation, a column of a source or target, or a declared variable. */
public record Port(String name, PortType type, Attributes attributes) {
  /** Whether its port type holds this word, such as INPUT, MASTER or LOCAL VARIABLE. */
  public boolean is(String word) {
    return Splitter.on('/').splitToList(attributes.text("PORTTYPE")).contains(word);
  }

  public boolean hasRole(String expressionType) {
    return attributes.text("EXPRESSIONTYPE").contains(expressionType);
  }

  public String expression() {
    return attributes.text("EXPRESSION");
  }

  public String defaultValue() {
    return attributes.text("DEFAULTVALUE");
  }

  public String group() {
    return attributes.text("GROUP");
  }
}
