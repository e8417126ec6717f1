package dev.etl2hop.runtime.flow;

import java.util.List;
import org.apache.hop.core.IRowSet;
import org.apache.hop.core.exception.HopTransformException;
import org.apache.hop.core.row.IRowMeta;
import org.apache.hop.core.row.IValueMeta;
import org.apache.hop.pipeline.PipelineMeta;
import org.apache.hop.pipeline.transform.IRowListener;
import org.apache.hop.pipeline.transform.TransformMeta;
import org.apache.hop.pipeline.transforms.userdefinedjavaclass.TargetTransformDefinition;
import org.apache.hop.pipeline.transforms.userdefinedjavaclass.TransformClassBase;
import org.apache.hop.pipeline.transforms.userdefinedjavaclass.UserDefinedJavaClassMeta;

/** A hop out of a generated class. */
public final class Outlet {
  /** Set when a generated class is at the other end: rows then reach it by a call. */
  public final Neighbour neighbour;

  /** Null for a hop that is not in the Target transforms tab. */
  private final String tag;

  private final IRowSet queue;
  private final TransformClassBase transform;
  private final IRowListener receiver;
  private final IRowMeta layout;
  private Class<?> sourceType;
  private RowClass rowClass;

  public Outlet(TransformClassBase transform, IRowSet queue) throws Exception {
    String target = queue.getDestinationTransformName();
    this.transform = transform;
    this.queue = queue;
    neighbour = Neighbour.named(transform, target);
    receiver = neighbour == null ? null : neighbour.receiver();
    tag = tagOf(transform.getMeta(), target);
    PipelineMeta pipeline = transform.getPipelineMeta();
    synchronized (pipeline) {
      layout =
          pipeline.getTransformFields(
              transform.getPipeline(),
              transform.getTransformMeta(),
              pipeline.findTransform(target),
              null);
    }
  }

  private static String tagOf(UserDefinedJavaClassMeta meta, String target) {
    for (Object each : meta.getTargetTransformDefinitions()) {
      if (target.equals(((TargetTransformDefinition) each).getTransformName())) {
        return ((TargetTransformDefinition) each).getTag();
      }
    }
    return null;
  }

  /** Of fields named "tag.column", keeps those that are meant for the next transform. */
  public static void keepFieldsFor(TransformMeta next, String self, IRowMeta fields) {
    if (next == null) {
      return;
    }
    Object meta = next.getParentPipelineMeta().findTransform(self).getTransform();
    String prefix = tagOf((UserDefinedJavaClassMeta) meta, next.getName()) + ".";
    for (int i = fields.size() - 1; i >= 0; i--) {
      IValueMeta field = fields.getValueMeta(i);
      if (field.getName().startsWith(prefix)) {
        field.setName(field.getName().substring(prefix.length()));
      } else {
        fields.removeValueMeta(i);
      }
    }
  }

  /** Has the classes behind the queue begin, and ends this one's work if one of them cannot. */
  public void awaitBeginning() {
    Drain.beforeFirstRow(transform, queue);
    Inlets.checkRunning(transform);
  }

  /** A hop without a tag takes every row. */
  public boolean takes(String rowTag) {
    return tag == null || tag.equals(rowTag);
  }

  /** Whether the receiver follows the sender's phases, and does not ask for rows itself. */
  public boolean follows() {
    return neighbour != null && !neighbour.pulls(transform.getTransformName());
  }

  /** Takes an object with a public field for each column, or a Hop row. */
  public void send(Object source) throws Exception {
    Object[] row;
    if (source instanceof Object[]) {
      row = (Object[]) ((Object[]) source).clone();
    } else {
      if (source.getClass() != sourceType) {
        sourceType = source.getClass();
        rowClass = new RowClass(source.getClass(), layout);
      }
      row = rowClass.write(source);
    }
    List<IRowListener> watchers = transform.getRowListeners();
    for (int i = 0; i < watchers.size(); i++) {
      ((IRowListener) watchers.get(i)).rowWrittenEvent(layout, row);
    }
    if (receiver == null) {
      transform.putRowTo(layout, row, queue);
      return;
    }
    transform.incrementLinesWritten();
    try {
      receiver.rowWrittenEvent(layout, row);
    } catch (HopTransformException carrier) {
      throw (Exception) carrier.getCause();
    }
  }
}
