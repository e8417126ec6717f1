package org.apache.hop.pipeline;

import org.apache.hop.core.exception.HopException;

public interface IExecutionStartedListener<T> {
  void started(T execution) throws HopException;
}
