package org.apache.hop.core.logging;

public abstract class HopLogStore {
  public static native LoggingBuffer getAppender();
}
