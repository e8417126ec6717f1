package dev.etl2hop.report;

/**
 * Identifies a job within a project.
 *
 * @param version empty where the source tool has none
 * @param folder the source's folders, joined by slashes; empty at the top
 * @param stem the path of the job's files in the project, less suffix and extension: safe on every
 *     file system, and unique even where letter case is ignored
 */
public record JobName(String name, String version, String folder, String stem) {
  /** The last part of the stem, which also starts the name of each pipeline and workflow. */
  public String baseName() {
    return stem.substring(stem.lastIndexOf('/') + 1);
  }
}
