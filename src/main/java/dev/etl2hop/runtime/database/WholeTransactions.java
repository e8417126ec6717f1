package dev.etl2hop.runtime.database;

import dev.etl2hop.runtime.flow.Component;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.apache.hop.core.IRowSet;
import org.apache.hop.core.exception.HopException;
import org.apache.hop.core.exception.HopTransformException;
import org.apache.hop.core.row.IRowMeta;
import org.apache.hop.pipeline.IExecutionStartedListener;
import org.apache.hop.pipeline.transform.BaseTransform;
import org.apache.hop.pipeline.transform.IRowHandler;

/**
 * Gives the Table Output behind a class one whole transaction at a time, and waits until it is
 * written. By itself Table Output commits a part of one when another transform fails, and writes in
 * no fixed order with the flow's other outputs.
 */
public final class WholeTransactions {
  public int lines;

  final Component component;

  /** Table Output asks for a row when it is done with the one before. */
  final Semaphore written = new Semaphore(-1);

  IRowSet queue;
  BaseTransform output;
  int commitSize;
  private final List<Object> held = new ArrayList<Object>();

  /** To be called while Hop prepares the pipeline. */
  public WholeTransactions(Component component) {
    this.component = component;
    component.transform.getPipeline().addExecutionStartedListener(new Start());
  }

  public void add(Object row) throws Exception {
    lines++;
    held.add(row);
    if (held.size() >= commitSize) {
      int rows = release();
      while (!written.tryAcquire(rows, 20L, TimeUnit.MILLISECONDS)) {
        component.checkRunning();
      }
    }
  }

  /** Table Output commits its last rows as it ends. */
  public void finish() throws Exception {
    release();
    queue.setDone();
    while (output.getExecutionEndDate() == null) {
      Thread.sleep(1L);
    }
    component.checkRunning();
  }

  public int inserted() {
    return (int) output.getLinesOutput();
  }

  private int release() throws Exception {
    int rows = held.size();
    for (Object row : held) {
      component.send("", row);
    }
    held.clear();
    return rows;
  }

  final class Start implements IExecutionStartedListener<Object> {
    @Override
    public void started(Object pipeline) throws HopException {
      queue = (IRowSet) component.transform.getOutputRowSets().get(0);
      String name = queue.getDestinationTransformName();
      output = (BaseTransform) component.transform.getPipeline().getComponentCopies(name).get(0);
      output.setRowHandler(new Counter(output.getRowHandler(), written));
      try {
        commitSize = output.getData().getClass().getField("commitSize").getInt(output.getData());
      } catch (ReflectiveOperationException cause) {
        throw new HopException(cause);
      }
    }
  }

  static final class Counter implements IRowHandler {
    private final IRowHandler handler;
    private final Semaphore requests;

    Counter(IRowHandler handler, Semaphore requests) {
      this.handler = handler;
      this.requests = requests;
    }

    @Override
    public Object[] getRow() throws HopException {
      requests.release();
      return handler.getRow();
    }

    @Override
    public void putRow(IRowMeta layout, Object[] row) throws HopTransformException {
      handler.putRow(layout, row);
    }

    @Override
    public void putError(
        IRowMeta layout, Object[] row, long errors, String messages, String fields, String codes)
        throws HopTransformException {
      handler.putError(layout, row, errors, messages, fields, codes);
    }
  }
}
