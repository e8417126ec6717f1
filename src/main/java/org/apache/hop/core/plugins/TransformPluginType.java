package org.apache.hop.core.plugins;

public abstract class TransformPluginType {}
