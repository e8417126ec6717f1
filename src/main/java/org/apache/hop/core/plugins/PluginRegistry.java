package org.apache.hop.core.plugins;

import org.apache.hop.core.exception.HopException;

public abstract class PluginRegistry {
  public static native PluginRegistry getInstance();

  public native IPlugin findPluginWithId(Class<?> type, String id);

  public native ClassLoader getClassLoader(IPlugin plugin) throws HopException;
}
