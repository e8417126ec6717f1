package dev.etl2hop.hop.project;

import com.google.common.io.Resources;
import dev.etl2hop.report.JobReport;
import java.util.ArrayList;
import java.util.List;

/** The files that make a folder of pipelines and workflows a Hop project. */
public final class ProjectScaffold {
  private ProjectScaffold() {}

  public static List<ProjectFile> files(
      String projectName, List<Variable> variables, List<JobReport> jobs) {
    List<ProjectFile> files = new ArrayList<>(new Environments(variables).files());
    files.add(copy("project-config.json", "project-config.json"));
    files.add(copy("pipeline-local.json", "metadata/pipeline-run-configuration/local.json"));
    files.add(copy("workflow-local.json", "metadata/workflow-run-configuration/local.json"));
    files.add(copy("gitignore", ".gitignore"));
    return files;
  }

  private static ProjectFile copy(String resource, String path) {
    return new ProjectFile(
        path,
        Resources.asByteSource(Resources.getResource("project/" + resource)),
        ProjectFile.Access.PLAIN);
  }
}
