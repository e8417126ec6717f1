package org.apache.hop.pipeline.transforms.userdefinedjavaclass;

public abstract class InfoTransformDefinition {
  public abstract String getTag();

  public abstract String getTransformName();
}
