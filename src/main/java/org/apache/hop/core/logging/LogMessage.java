package org.apache.hop.core.logging;

public class LogMessage {
  public LogMessage(String message, String channel, LogLevel level) {}

  public native String getLogChannelId();

  public native LogLevel getLevel();

  public native String getMessage();

  public native String getStackTrace();
}
