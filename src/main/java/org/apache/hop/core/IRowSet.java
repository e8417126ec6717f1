package org.apache.hop.core;

import java.util.concurrent.TimeUnit;
import org.apache.hop.core.row.IRowMeta;

public interface IRowSet {
  String getOriginTransformName();

  String getDestinationTransformName();

  IRowMeta getRowMeta();

  Object[] getRowImmediate();

  Object[] getRowWait(long timeout, TimeUnit unit);

  boolean isDone();

  void setDone();

  int size();
}
