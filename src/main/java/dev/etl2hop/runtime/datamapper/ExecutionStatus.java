package dev.etl2hop.runtime.datamapper;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;

/**
 * What went wrong in one execution of a map, under the names that users' Java knows from Talend.
 * Transforms can share only classes of the JDK, so globalMap holds its text.
 */
public final class ExecutionStatus {
  public static final int SEVERITY_OK = 0;
  public static final int SEVERITY_INFO = 1;
  public static final int SEVERITY_WARNING = 2;
  public static final int SEVERITY_ERROR = 4;
  public static final int SEVERITY_FATAL = 64;

  private static final int MOST_MESSAGES = 100;
  private static final String HEADING = "Overall: ";

  private final List<String> messages = new ArrayList<String>();
  private int severity;

  /** The status whose text this is; null for null. */
  public static ExecutionStatus of(Object text) {
    if (text == null || text instanceof ExecutionStatus) {
      return (ExecutionStatus) text;
    }
    ExecutionStatus status = new ExecutionStatus();
    String[] lines = text.toString().split("\n", -1);
    for (int level = SEVERITY_FATAL; level > 0; level /= 2) {
      status.severity = lines[0].equals(HEADING + word(level)) ? level : status.severity;
    }
    for (int index = 1; index < lines.length; index++) {
      status.messages.add(lines[index]);
    }
    return status;
  }

  public void report(int level, String message) {
    if (messages.size() < MOST_MESSAGES || level > severity) {
      messages.add(word(level) + ": " + message.replaceAll("\\R", " "));
    }
    severity = Math.max(severity, level);
  }

  /** Records the exception that ended the execution. */
  public void abort(Exception cause) {
    report(SEVERITY_FATAL, cause.getMessage() == null ? cause.toString() : cause.getMessage());
  }

  /** Throws from this severity on. Below it, Talend prints warnings and errors and goes on. */
  public void enforce(int threshold) {
    if (severity >= threshold) {
      throw new IllegalStateException(toString());
    } else if (!isOK()) {
      System.err.println(toString());
    }
  }

  public int getOverallSeverity() {
    return severity;
  }

  public boolean isOK() {
    return severity <= SEVERITY_INFO;
  }

  public void exportToXml(Writer target) throws IOException {
    target.write("<ExecutionStatus severity=\"" + word(severity) + "\">\n");
    for (String message : messages) {
      String text = message.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
      target.write("  <Message>" + text.replaceAll("\\p{Cntrl}", " ") + "</Message>\n");
    }
    target.write("</ExecutionStatus>\n");
  }

  @Override
  public String toString() {
    return HEADING
        + word(severity)
        + (messages.isEmpty() ? "" : "\n")
        + String.join("\n", messages);
  }

  private static String word(int level) {
    if (level >= SEVERITY_ERROR) {
      return level >= SEVERITY_FATAL ? "Fatal" : "Error";
    }
    return level >= SEVERITY_WARNING ? "Warning" : level == SEVERITY_INFO ? "Info" : "OK";
  }
}
