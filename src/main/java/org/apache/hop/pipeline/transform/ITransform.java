package org.apache.hop.pipeline.transform;

public interface ITransform {
  void setErrors(long errors);
}
