package org.apache.hop.pipeline.transform;

import java.util.Date;
import java.util.List;
import org.apache.hop.core.IRowSet;
import org.apache.hop.pipeline.engine.IEngineComponent;

public abstract class BaseTransform implements IEngineComponent {
  public abstract Object getData();

  public abstract IRowHandler getRowHandler();

  public abstract void setRowHandler(IRowHandler handler);

  public abstract List<IRowSet> getInputRowSets();

  public abstract List<IRowSet> getOutputRowSets();

  public abstract String getTransformPluginId();

  public abstract boolean isStopped();

  public abstract void pauseRunning();

  public abstract Date getExecutionEndDate();
}
