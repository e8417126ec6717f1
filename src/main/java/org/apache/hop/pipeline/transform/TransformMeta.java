package org.apache.hop.pipeline.transform;

import org.apache.hop.pipeline.PipelineMeta;

public abstract class TransformMeta {
  public abstract String getName();

  public abstract String getTransformPluginId();

  public abstract PipelineMeta getParentPipelineMeta();

  public abstract ITransformMeta getTransform();
}
