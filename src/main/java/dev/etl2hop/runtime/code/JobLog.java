package dev.etl2hop.runtime.code;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.apache.hop.pipeline.transforms.userdefinedjavaclass.TransformClassBase;

/** The {@code log} of a Talend job's code, which writes to the transform's log in Hop. */
public final class JobLog {
  private final TransformClassBase transform;

  public JobLog(TransformClassBase transform) {
    this.transform = transform;
  }

  public void trace(Object message) {
    transform.logRowlevel(String.valueOf(message));
  }

  public void debug(Object message) {
    transform.logDebug(String.valueOf(message));
  }

  public void debug(Object message, Throwable cause) {
    debug(withTrace(message, cause));
  }

  public void info(Object message) {
    transform.logBasic(String.valueOf(message));
  }

  public void info(Object message, Throwable cause) {
    info(withTrace(message, cause));
  }

  public void warn(Object message) {
    transform.logMinimal("WARN: " + message);
  }

  public void warn(Object message, Throwable cause) {
    warn(withTrace(message, cause));
  }

  public void error(Object message) {
    transform.logError(String.valueOf(message));
  }

  public void error(Object message, Throwable cause) {
    error(withTrace(message, cause));
  }

  public void fatal(Object message) {
    error(message);
  }

  public void fatal(Object message, Throwable cause) {
    error(message, cause);
  }

  /** Hop drops by itself what its log level leaves out. */
  public boolean isInfoEnabled() {
    return true;
  }

  public boolean isDebugEnabled() {
    return true;
  }

  public String getName() {
    return transform.getPipelineMeta().getName();
  }

  private static String withTrace(Object message, Throwable cause) {
    StringWriter text = new StringWriter();
    cause.printStackTrace(new PrintWriter(text, true));
    return message + "\n" + text;
  }
}
