package dev.etl2hop.runtime.job;

import dev.etl2hop.runtime.flow.Component;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.apache.hop.core.IRowSet;
import org.apache.hop.core.row.IRowMeta;
import org.apache.hop.pipeline.engine.IEngineComponent;
import org.apache.hop.pipeline.transform.IRowToListener;
import org.apache.hop.pipeline.transforms.userdefinedjavaclass.TargetTransformDefinition;
import org.apache.hop.pipeline.transforms.userdefinedjavaclass.TransformClassBase;

/**
 * Has a Pipeline Executor or Workflow Executor run its file, and waits for the end. Without the
 * wait, the next turn's values would reach globalMap while this turn still reads them.
 */
public final class Executor {
  private final Component caller;
  private final TransformClassBase transform;
  private final String tag;
  private final BlockingQueue<Boolean> results = new LinkedBlockingQueue<Boolean>();
  private IEngineComponent executor;

  /** The executor is the caller's target with this tag, or its only one. */
  public Executor(Component caller, TransformClassBase transform, String tag) {
    this.caller = caller;
    this.transform = transform;
    this.tag = tag;
  }

  /** Runs the file, and fails as it does. */
  public void run() throws Exception {
    start("");
    if (!await()) {
      throw new RuntimeException(tag + " failed");
    }
  }

  /** The file matters only to an executor that takes its file's name from the row. */
  public void start(String file) throws Exception {
    if (executor == null) {
      executor = (IEngineComponent) transform.getPipeline().getComponentCopies(targetName()).get(0);
      executor.addRowToListener(new Listener(results));
    }
    RunLogs.trim(executor.getLogChannelId());
    caller.send(tag, new Object[] {file});
  }

  /** Whether the run that was started has succeeded. */
  public boolean await() throws Exception {
    Boolean result = null;
    while (result == null) {
      caller.checkRunning();
      result = (Boolean) results.poll(20L, TimeUnit.MILLISECONDS);
    }
    caller.enter();
    return result.booleanValue();
  }

  private String targetName() {
    for (Object each : transform.getMeta().getTargetTransformDefinitions()) {
      if (tag.equals(((TargetTransformDefinition) each).getTag())) {
        return ((TargetTransformDefinition) each).getTransformName();
      }
    }
    return ((IRowSet) transform.getOutputRowSets().get(0)).getDestinationTransformName();
  }

  static final class Listener implements IRowToListener {
    private final BlockingQueue<Boolean> results;

    Listener(BlockingQueue<Boolean> results) {
      this.results = results;
    }

    @Override
    public void rowWrittenTo(IRowMeta layout, Object[] row, IRowSet target) {
      // A pipeline's result stays true when a transform fails; only its error count tells.
      results.add(
          Boolean.valueOf(
              Boolean.TRUE.equals(row[layout.indexOfValue("succeeded")])
                  && ((Number) row[layout.indexOfValue("errors")]).longValue() == 0L));
    }
  }
}
