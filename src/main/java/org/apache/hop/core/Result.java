package org.apache.hop.core;

public abstract class Result {
  public native void setResult(boolean result);

  public native void setNrErrors(long errors);
}
