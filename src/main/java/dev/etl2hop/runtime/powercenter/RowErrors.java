package dev.etl2hop.runtime.powercenter;

import org.apache.hop.pipeline.transforms.userdefinedjavaclass.TransformClassBase;

/** PowerCenter logs and skips a row that causes an error, until the session's limit is reached. */
public final class RowErrors {
  /** An error that costs one row, not the session. */
  public static final class Skip extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public Skip(String message) {
      super(message);
    }
  }

  private final TransformClassBase transform;
  private final int limit;
  private int count;

  /** The limit is the session's "Stop on errors"; 0 never stops. */
  public RowErrors(TransformClassBase transform, int limit) {
    this.transform = transform;
    this.limit = limit;
  }

  public void skip(RuntimeException error) {
    transform.logBasic("Skipped a row: " + error.getMessage());
    if (++count == limit) {
      throw new IllegalStateException("The session stops on " + limit + " errors", error);
    }
  }

  @SuppressWarnings("DoNotCallSuggester")
  public static Object error(String message) {
    throw new Skip(message);
  }

  @SuppressWarnings("DoNotCallSuggester")
  public static Object abort(String message) {
    throw new IllegalStateException("ABORT: " + message);
  }
}
