package org.apache.hop.core.row;

import org.apache.hop.core.exception.HopException;

public interface IValueMeta {
  String getName();

  void setName(String name);

  Object convertToNormalStorageType(Object value) throws HopException;

  boolean isStorageNormal();
}
