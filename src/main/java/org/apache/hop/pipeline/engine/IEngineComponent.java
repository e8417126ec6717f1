package org.apache.hop.pipeline.engine;

import org.apache.hop.pipeline.transform.IRowToListener;

public interface IEngineComponent {
  String getName();

  long getLinesRead();

  long getInputBufferSize();

  long getLinesWritten();

  long getLinesInput();

  long getLinesOutput();

  long getLinesUpdated();

  long getLinesRejected();

  long getErrors();

  String getLogText();

  String getLogChannelId();

  void addRowToListener(IRowToListener listener);
}
