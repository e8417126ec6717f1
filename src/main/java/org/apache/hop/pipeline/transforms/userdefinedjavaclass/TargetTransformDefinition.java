package org.apache.hop.pipeline.transforms.userdefinedjavaclass;

public abstract class TargetTransformDefinition {
  public abstract String getTag();

  public abstract String getTransformName();
}
