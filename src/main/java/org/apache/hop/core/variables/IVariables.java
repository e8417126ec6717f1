package org.apache.hop.core.variables;

public interface IVariables {
  String getVariable(String name);

  void setVariable(String name, String value);

  String resolve(String text);
}
