package org.apache.hop.pipeline.transforms.userdefinedjavaclass;

import java.util.Map;

public abstract class UserDefinedJavaClassData {
  public Map<String, String> parameterMap;
}
