package dev.etl2hop.report;

/**
 * A step that the user takes before a job runs.
 *
 * @param name the variable, driver, jar, setting or path
 * @param detail a setting's value, or else what the thing is for
 */
public record Requirement(Kind kind, String name, String detail) {
  /** The entries of the report's set-up list. */
  public enum Kind {
    PASSWORD,
    JDBC_DRIVER,
    JAR,
    HOP_SETTING,
    WINDOWS_PATH,
    /** The environment that the job runs in unless told otherwise, where that is not Default. */
    ENVIRONMENT
  }
}
