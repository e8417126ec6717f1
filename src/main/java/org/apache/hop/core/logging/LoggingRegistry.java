package org.apache.hop.core.logging;

import java.util.List;
import java.util.Map;

public abstract class LoggingRegistry {
  public static native LoggingRegistry getInstance();

  public native ILoggingObject getLoggingObject(String channel);

  public native Map<String, ILoggingObject> getMap();

  public native Map<String, List<String>> getChildrenMap();

  public native List<String> getLogChannelChildren(String channel);

  public native void removeIncludingChildren(String channel);
}
