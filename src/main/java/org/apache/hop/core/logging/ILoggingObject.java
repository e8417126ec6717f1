package org.apache.hop.core.logging;

public interface ILoggingObject {
  LoggingObjectType getObjectType();

  String getObjectName();

  String getLogChannelId();
}
