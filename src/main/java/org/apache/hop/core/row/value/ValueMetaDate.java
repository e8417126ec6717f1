package org.apache.hop.core.row.value;

import org.apache.hop.core.row.IValueMeta;

public class ValueMetaDate implements IValueMeta {
  public ValueMetaDate(String name) {}

  public native Object cloneValueData(Object value);

  @Override
  public native String getName();

  @Override
  public native void setName(String name);

  @Override
  public native Object convertToNormalStorageType(Object value);

  @Override
  public native boolean isStorageNormal();
}
