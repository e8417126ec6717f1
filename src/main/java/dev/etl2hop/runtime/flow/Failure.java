package dev.etl2hop.runtime.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hop.pipeline.engine.IEngineComponent;
import org.apache.hop.pipeline.transform.TransformMeta;
import org.apache.hop.pipeline.transforms.userdefinedjavaclass.TransformClassBase;

/** Stops a pipeline in which a generated class has failed. */
public final class Failure {
  private Failure() {}

  /** Whether the exception is new, and so arose in this transform and not in one that it called. */
  public static boolean claim(TransformClassBase transform, Exception cause) {
    Map<String, Object> shared = transform.getPipeline().getExtensionDataMap();
    synchronized (shared) {
      if (transform.isStopped() || shared.put("etl2hop.failure", cause) == cause) {
        return false;
      }
      shared.put("etl2hop.culprit", transform.getTransformName());
      return true;
    }
  }

  public static void stop(TransformClassBase transform, Throwable failure) {
    if (!transform.isStopped()) {
      Object culprit = transform.getPipeline().getExtensionDataMap().get("etl2hop.culprit");
      transform.logError("Exception in " + (culprit == null ? "this class" : culprit), failure);
      awaitRowsOf(transform, transform.getTransformName());
      transform.setErrors(1L);
      transform.stopAll();
    }
  }

  /** Lets the rows that a failing transform has sent arrive. */
  public static void awaitRowsOf(TransformClassBase transform, String failing) {
    try {
      awaitRest(transform, queuedBehind(transform, failing));
    } catch (InterruptedException interruption) {
      Thread.currentThread().interrupt();
    }
  }

  /**
   * The source tool takes each row to the flow's end before the next, so those before the failure
   * must get there too. Ending the queues would instead make a sort or a lookup take its rows for
   * complete. A queue that nothing reads, as behind a failed lookup, is given up after two seconds.
   */
  private static void awaitRest(TransformClassBase transform, List<String> names)
      throws InterruptedException {
    long before = 0L;
    for (int calm = 0; !names.isEmpty() && !transform.isStopped(); calm++) {
      long moved = 0L;
      long waiting = 0L;
      for (Object name : names) {
        for (Object copy : transform.getPipeline().getComponentCopies((String) name)) {
          moved += ((IEngineComponent) copy).getLinesRead();
          waiting += ((IEngineComponent) copy).getInputBufferSize();
        }
        Neighbour generated = Neighbour.named(transform, (String) name);
        calm = generated != null && generated.isBusy() ? 0 : calm;
      }
      calm = moved == before ? calm : 0;
      before = moved;
      if (calm >= (waiting == 0L ? 15 : 200)) {
        return;
      }
      Thread.sleep(10L);
    }
  }

  /** The transforms downstream, if any of them gets rows through a queue. */
  private static List<String> queuedBehind(TransformClassBase transform, String failing) {
    List<String> names = new ArrayList<String>();
    List<TransformMeta> pending = new ArrayList<TransformMeta>();
    pending.add(transform.getPipelineMeta().findTransform(failing));
    boolean queued = false;
    while (!pending.isEmpty()) {
      for (Object each :
          transform.getPipelineMeta().findNextTransforms((TransformMeta) pending.remove(0))) {
        TransformMeta next = (TransformMeta) each;
        if (!next.getTransformPluginId().endsWith("Executor") && !names.contains(next.getName())) {
          queued |= Neighbour.named(transform, next.getName()) == null;
          names.add(next.getName());
          pending.add(next);
        }
      }
    }
    return queued ? names : new ArrayList<String>();
  }
}
