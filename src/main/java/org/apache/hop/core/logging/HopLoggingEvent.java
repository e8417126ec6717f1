package org.apache.hop.core.logging;

public abstract class HopLoggingEvent {
  public native Object getMessage();

  public native void setMessage(Object message);
}
