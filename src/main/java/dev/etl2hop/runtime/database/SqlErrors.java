package dev.etl2hop.runtime.database;

import java.sql.SQLException;
import org.apache.hop.pipeline.transforms.userdefinedjavaclass.TransformClassBase;

/** What a component does about a failed statement: die, reject the row, or say so and go on. */
public final class SqlErrors {
  public static final int DIE = 0;
  public static final int REJECT = 1;
  public static final int LOG = 2;

  /** Of the last failure; null before the first. */
  public String message;

  public String code;
  public int rejected;

  private final TransformClassBase transform;
  private final int policy;

  public SqlErrors(TransformClassBase transform, int policy) {
    this.transform = transform;
    this.policy = policy;
  }

  public void handle(Exception cause) throws Exception {
    if (policy == DIE) {
      throw cause;
    }
    message = cause.getMessage();
    code = cause instanceof SQLException ? ((SQLException) cause).getSQLState() : null;
    if (policy == REJECT) {
      rejected++;
    } else {
      transform.logError(String.valueOf(message));
    }
  }
}
