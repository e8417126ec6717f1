package org.apache.hop.core.logging;

public enum LogLevel {
  BASIC
}
