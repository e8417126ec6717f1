package dev.etl2hop.talend.model;

import dev.etl2hop.report.JobName;
import java.nio.file.Path;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.function.BiConsumer;

/** What a job can learn about the rest of its project. Safe for use from several threads. */
public interface TalendProject {
  /** The value of projectName in a job's Java. */
  String name();

  /**
   * The job that a tRunJob means.
   *
   * @param id with or without a project prefix
   * @param version a pinned version, or Latest
   */
  Optional<JobName> child(String id, String version);

  /** What the item is, in words, if the export holds it but its kind is not converted. */
  default Optional<String> unconvertedKind(String id) {
    return Optional.empty();
  }

  /** Whether a tRunJob or a joblet in the export runs this job. */
  boolean isCalled(JobName job);

  /** The job's id in the repository. */
  String idOf(JobName job);

  /** Whether the job's contexts differ in any value. */
  boolean dependsOnContextName(JobName job);

  /** Reads the export's jobs again, in a fixed order, and passes over those that cannot be read. */
  void forEachJob(BiConsumer<JobName, Job> reader);

  /** The joblet that a component of this type stands for; an empty version means the latest. */
  Optional<Job> joblet(String componentType, String version);

  /** The Java source of the user's own routines, by class name. */
  NavigableMap<String, String> routines();

  /** The file names of the libraries that the routines ask for. */
  List<String> routineJars();

  /** A jar with this file name, anywhere in the export. */
  Optional<Path> jar(String fileName);

  /** The name of a connection in the repository. */
  Optional<String> repositoryName(String id);

  /** The major version of the Talend that the export says it comes from. */
  default Optional<Integer> talendVersion() {
    return Optional.empty();
  }

  /**
   * Data Mapper's files: the project's own by their paths, such as Maps/Orders.xml, and every
   * project's by its name, a colon and that path.
   */
  NavigableMap<String, Path> mapperFiles();

  /** Whether talend.project says Talend 6 or older. */
  default boolean isUpToTalend6() {
    return talendVersion().filter(version -> version < 7).isPresent();
  }
}
