package org.apache.hop.workflow.engine;

import org.apache.hop.core.IExtensionData;
import org.apache.hop.core.Result;
import org.apache.hop.core.variables.IVariables;
import org.apache.hop.pipeline.IExecutionFinishedListener;
import org.apache.hop.pipeline.engine.IPipelineEngine;

public interface IWorkflowEngine extends IVariables, IExtensionData {
  String getWorkflowName();

  Result getResult();

  void stopExecution();

  IPipelineEngine getParentPipeline();

  IWorkflowEngine getParentWorkflow();

  void addExecutionFinishedListener(IExecutionFinishedListener<Object> listener);
}
