package org.apache.hop.pipeline;

import org.apache.hop.core.exception.HopException;

public interface IExecutionFinishedListener<T> {
  void finished(T execution) throws HopException;
}
