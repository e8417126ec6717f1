package org.apache.hop.core.exception;

public class HopTransformException extends HopException {
  private static final long serialVersionUID = 1L;

  public HopTransformException(Throwable cause) {
    super(cause);
  }
}
