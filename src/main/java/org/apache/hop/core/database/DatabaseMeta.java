package org.apache.hop.core.database;

public abstract class DatabaseMeta {}
