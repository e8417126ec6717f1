package org.apache.hop.pipeline.engine;

public interface IEngineComponent {
  String getName();

  long getLinesRead();

  long getLinesWritten();

  long getLinesInput();

  long getLinesOutput();

  long getLinesUpdated();

  long getLinesRejected();

  long getErrors();
}
