package org.apache.hop.core.row.value;

import org.apache.hop.core.exception.HopException;
import org.apache.hop.core.row.IValueMeta;

public abstract class ValueMetaFactory {
  public static native IValueMeta createValueMeta(String name, int type) throws HopException;

  public static native int getIdForValueMeta(String type);
}
