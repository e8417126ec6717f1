package org.apache.hop.pipeline.engine;

import java.util.List;
import org.apache.hop.core.IExtensionData;
import org.apache.hop.core.logging.ILoggingObject;
import org.apache.hop.core.variables.IVariables;
import org.apache.hop.pipeline.IExecutionFinishedListener;
import org.apache.hop.pipeline.IExecutionStartedListener;
import org.apache.hop.pipeline.PipelineMeta;
import org.apache.hop.workflow.engine.IWorkflowEngine;

public interface IPipelineEngine extends IVariables, IExtensionData, ILoggingObject {
  PipelineMeta getPipelineMeta();

  List<IEngineComponent> getComponents();

  List<IEngineComponent> getComponentCopies(String name);

  IPipelineEngine getParentPipeline();

  IWorkflowEngine getParentWorkflow();

  boolean isStopped();

  void addExecutionStartedListener(IExecutionStartedListener<Object> listener);

  void stopAll();

  void addExecutionFinishedListener(IExecutionFinishedListener<Object> listener);
}
