package org.apache.hop.core.row;

public class RowMeta implements IRowMeta {
  public native void addValueMeta(IValueMeta field);

  @Override
  public native int size();

  @Override
  public native IValueMeta getValueMeta(int index);

  @Override
  public native void removeValueMeta(int index);

  @Override
  public native int indexOfValue(String name);

  @Override
  public native String[] getFieldNames();
}
