package dev.etl2hop.runtime.flow;

import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.apache.hop.core.IRowSet;
import org.apache.hop.pipeline.transform.BaseTransform;
import org.apache.hop.pipeline.transforms.userdefinedjavaclass.TransformClassBase;

/**
 * Brings the transforms behind another to where the source tool has them: begun, and done with each
 * row that was sent. Ending the queues would instead make a sort or a lookup take its rows for
 * complete.
 */
public final class Drain {
  private final TransformClassBase transform;
  private final long patience;
  private final Set<String> seen = new HashSet<String>();

  private Drain(TransformClassBase transform, long patience) {
    this.transform = transform;
    this.patience = patience;
  }

  /**
   * The caller has to stop the pipeline next. The wait ends when no row has moved for five minutes,
   * so that the run does end.
   */
  public static void afterFailure(TransformClassBase transform, String failed) {
    new Drain(transform, TimeUnit.MINUTES.toNanos(5L)).behind(failed);
    // Hop stops one transform after the other, and each ends its hops. One that is still running
    // would take that for the end of its rows, and send what it has sorted or goes on to.
    for (Object each : transform.getPipeline().getComponents()) {
      ((BaseTransform) each).pauseRunning();
    }
  }

  public static void beforeFirstRow(TransformClassBase transform, String source) {
    new Drain(transform, Long.MAX_VALUE).behind(source);
  }

  public static void beforeFirstRow(TransformClassBase transform, IRowSet hop) {
    Drain drain = new Drain(transform, Long.MAX_VALUE);
    drain.seen.add(hop.getOriginTransformName());
    drain.along(hop);
  }

  /** The named transform must be at rest, and so are the classes that share its thread. */
  private void behind(String name) {
    if (!seen.add(name)) {
      return;
    }
    for (Object output : named(name).getOutputRowSets().toArray()) {
      along((IRowSet) output);
    }
    for (Object input : named(name).getInputRowSets().toArray()) {
      if (isCall((IRowSet) input)) {
        behind(((IRowSet) input).getOriginTransformName());
      }
    }
  }

  private void along(IRowSet hop) {
    BaseTransform reader = named(hop.getDestinationTransformName());
    // Hop drops a hop from the inputs when it has read it to its end.
    if (isCall(hop)
        || (reader.getInputRowSets().contains(hop) && isOpen(hop) && await(hop, reader))) {
      behind(reader.getName());
    }
  }

  private boolean isCall(IRowSet hop) {
    return isClass(hop.getOriginTransformName()) && isClass(hop.getDestinationTransformName());
  }

  private BaseTransform named(String name) {
    return (BaseTransform) transform.getPipeline().getComponentCopies(name).get(0);
  }

  private long rowsRead() {
    long rows = 0L;
    for (Object each : transform.getPipeline().getComponents()) {
      rows += ((BaseTransform) each).getLinesRead();
    }
    return rows;
  }

  private boolean isClass(String name) {
    return Neighbour.named(transform, name) != null;
  }

  /** Whether the source tool has begun what the hop leads to. */
  private boolean isOpen(IRowSet hop) {
    String name = hop.getOriginTransformName();
    if (isClass(name)) {
      return Neighbour.named(transform, name).is(Neighbour.SENDING);
    }
    BaseTransform sender = named(name);
    String type = sender.getTransformPluginId();
    // Hop drops a lookup's hop from the inputs when it has read it.
    boolean waits =
        type.matches("SortRows|BlockingTransform")
            || (type.equals("StreamLookup") && sender.getInputRowSets().size() > 1);
    return !waits || hop.getRowMeta() != null;
  }

  private boolean await(IRowSet hop, BaseTransform reader) {
    if (isClass(reader.getName()) && !transform.isStopped()) {
      Neighbour.named(transform, reader.getName()).mark(Neighbour.DUE);
    }
    try {
      QueueWatch watch = new QueueWatch(hop);
      long read = -1L;
      long moved = 0L;
      while (!watch.drained && !transform.isStopped() && reader.getExecutionEndDate() == null) {
        if (read != rowsRead()) {
          read = rowsRead();
          moved = System.nanoTime();
        } else if (System.nanoTime() - moved > patience) {
          throw new IllegalStateException("No row has moved for minutes");
        }
        Thread.sleep(1L);
      }
      watch.end();
      return true;
    } catch (Exception cause) {
      transform.logError("Going on without waiting for " + reader.getName(), cause);
      return false;
    }
  }
}
