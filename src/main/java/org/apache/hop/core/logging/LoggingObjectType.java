package org.apache.hop.core.logging;

public enum LoggingObjectType {
  PIPELINE,
  WORKFLOW,
  ACTION
}
