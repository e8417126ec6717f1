package org.apache.hop.pipeline.transforms.userdefinedjavaclass;

public abstract class TargetTransformDefinition {
  public String tag;
  public String transformName;
}
