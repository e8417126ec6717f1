package org.apache.hop.core.exception;

public class HopDatabaseException extends HopException {
  private static final long serialVersionUID = 1L;

  public HopDatabaseException(Throwable cause) {
    super(cause);
  }
}
