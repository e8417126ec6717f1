package dev.etl2hop.report;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import java.util.Comparator;
import java.util.stream.Collectors;

/**
 * Identifies a job within a project.
 *
 * @param version empty where the source tool has none
 * @param folder the source's folders, joined by slashes; empty at the top
 * @param stem the path of the job's files in the project, less suffix and extension: safe on every
 *     file system, and unique even where letter case is ignored
 */
public record JobName(String name, String version, String folder, String stem) {
  /** Version 0.10 is after 0.9. */
  public static final Comparator<String> VERSIONS =
      Comparator.comparing(version ->
          Splitter.on('.')
              .splitToStream(version)
              .map(part -> Strings.padStart(part, 10, '0'))
              .collect(Collectors.joining(".")));

  /** By folder and name, with a job's latest version last. */
  public static final Comparator<JobName> ORDER =
      Comparator.comparing(JobName::folder)
          .thenComparing(JobName::name)
          .thenComparing(JobName::version, VERSIONS)
          .thenComparing(JobName::stem);

  /** The last part of the stem, which also starts the name of each pipeline and workflow. */
  public String baseName() {
    return stem.substring(stem.lastIndexOf('/') + 1);
  }
}
