package org.apache.hop.core.row;

public interface IRowMeta {
  int size();

  IValueMeta getValueMeta(int index);

  void removeValueMeta(int index);

  int indexOfValue(String name);

  String[] getFieldNames();
}
