package org.apache.hop.core.exception;

public class HopException extends Exception {
  private static final long serialVersionUID = 1L;

  public HopException(Throwable cause) {
    super(cause);
  }
}
