package org.apache.hop.pipeline.transform;

import org.apache.hop.core.exception.HopTransformException;
import org.apache.hop.core.row.IRowMeta;

public interface IRowListener {
  void rowReadEvent(IRowMeta layout, Object[] row) throws HopTransformException;

  void rowWrittenEvent(IRowMeta layout, Object[] row) throws HopTransformException;

  void errorRowWrittenEvent(IRowMeta layout, Object[] row) throws HopTransformException;
}
