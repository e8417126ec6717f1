package org.apache.hop.core.plugins;

public interface IPlugin {}
