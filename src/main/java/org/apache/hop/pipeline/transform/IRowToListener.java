package org.apache.hop.pipeline.transform;

import org.apache.hop.core.IRowSet;
import org.apache.hop.core.exception.HopTransformException;
import org.apache.hop.core.row.IRowMeta;

public interface IRowToListener {
  void rowWrittenTo(IRowMeta layout, Object[] row, IRowSet target) throws HopTransformException;
}
