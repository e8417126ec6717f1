package dev.etl2hop.report;

/**
 * Something that the owner of a job should know.
 *
 * @param place the setting, column or link that it is about; empty for the whole component or job
 * @param source the original expression or code; empty when there is none
 */
public record Finding(
    String code, Status level, String place, String message, String remedy, String source) {
  public Finding at(String place) {
    return new Finding(code, level, place, message, remedy, source);
  }

  public Finding quoting(String source) {
    return new Finding(code, level, place, message, remedy, source);
  }

  /** The line that stands for this finding in a Hop description. */
  public String marker() {
    String word =
        switch (level) {
          case AUTO -> "NOTE";
          case PARTIAL -> "REVIEW";
          case MANUAL, UNSUPPORTED, FAILED -> "TODO";
        };
    return (word + ": " + (place.isEmpty() ? "" : place + ": ") + message + " " + remedy).strip();
  }
}
