package dev.etl2hop.report;

import java.util.List;
import java.util.Optional;

/**
 * What differs from the last conversion into the same project. A first conversion has none. Jobs go
 * by their folder and name, joined by a slash; every list is sorted.
 *
 * @param changed the jobs whose Hop files came out differently
 */
public record Changes(
    List<String> added,
    List<String> removed,
    List<String> changed,
    List<StatusChange> statuses,
    List<EditedFile> edited) {
  public static final Changes NONE =
      new Changes(List.of(), List.of(), List.of(), List.of(), List.of());

  /** A job that converts better or worse than it did. */
  public record StatusChange(String job, Status before, Status after) {}

  /**
   * A file that a person edited, and that was therefore left as it is.
   *
   * @param newVersion the file beside it that holds what the conversion gives now; absent when the
   *     conversion no longer gives this file
   */
  public record EditedFile(String path, Optional<String> newVersion) {}

  public boolean isEmpty() {
    return equals(NONE);
  }
}
