package org.apache.hop.pipeline.transforms.userdefinedjavaclass;

import java.util.List;
import org.apache.hop.pipeline.transform.ITransformMeta;

public abstract class UserDefinedJavaClassMeta implements ITransformMeta {
  public abstract List<InfoTransformDefinition> getInfoTransformDefinitions();

  public abstract List<TargetTransformDefinition> getTargetTransformDefinitions();
}
