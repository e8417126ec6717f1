package dev.etl2hop.runtime.job;

import java.io.Closeable;
import java.io.IOException;
import org.apache.hop.core.IExtensionData;
import org.apache.hop.core.exception.HopException;
import org.apache.hop.pipeline.IExecutionFinishedListener;
import org.apache.hop.pipeline.engine.IPipelineEngine;
import org.apache.hop.pipeline.transforms.userdefinedjavaclass.TransformClassBase;
import org.apache.hop.workflow.engine.IWorkflowEngine;

/** What ends with Talend's process ends here with the outermost workflow or pipeline. */
public final class RunEnd {
  private RunEnd() {}

  public static void closes(TransformClassBase transform, Closeable resource) {
    Object scope = transform.getPipeline();
    while (JobRun.parentOf(scope) != null) {
      scope = JobRun.parentOf(scope);
    }
    closesWith(scope, resource);
  }

  /** Closes the resource when this workflow or pipeline ends, failed or not. */
  public static void closesWith(Object scope, Closeable resource) {
    synchronized (((IExtensionData) scope).getExtensionDataMap()) {
      if (scope instanceof IPipelineEngine) {
        ((IPipelineEngine) scope).addExecutionFinishedListener(new Closing(resource));
      } else {
        ((IWorkflowEngine) scope).addExecutionFinishedListener(new Closing(resource));
      }
    }
  }

  static final class Closing implements IExecutionFinishedListener<Object> {
    private final Closeable resource;

    Closing(Closeable resource) {
      this.resource = resource;
    }

    @Override
    public void finished(Object execution) throws HopException {
      try {
        resource.close();
      } catch (IOException failure) {
        System.err.println(failure);
      }
    }
  }
}
