package org.apache.hop.pipeline.transform;

import org.apache.hop.core.exception.HopException;
import org.apache.hop.core.exception.HopTransformException;
import org.apache.hop.core.row.IRowMeta;

public interface IRowHandler {
  Object[] getRow() throws HopException;

  void putRow(IRowMeta layout, Object[] row) throws HopTransformException;

  void putError(
      IRowMeta layout, Object[] row, long errors, String messages, String fields, String codes)
      throws HopTransformException;
}
