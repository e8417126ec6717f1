package org.apache.hop.core.logging;

import java.util.List;

public abstract class LoggingBuffer {
  public native List<HopLoggingEvent> getLogBufferFromTo(
      List<String> channels, boolean includeGeneral, int from, int to);

  public native void removeChannelFromBuffer(String channel);
}
