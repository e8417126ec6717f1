package dev.etl2hop.hop.project;

import com.google.common.io.ByteSource;
import dev.etl2hop.report.CallGraph;
import dev.etl2hop.report.JobName;
import dev.etl2hop.report.JobNames;
import dev.etl2hop.report.JobReport;
import dev.etl2hop.report.ProjectReport;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The files that make a folder of pipelines and workflows a Hop project. */
public final class ProjectScaffold {
  private ProjectScaffold() {}

  public static List<ProjectFile> files(
      String projectName, List<Variable> variables, List<JobReport> jobs) {
    Environments environments = new Environments(variables);
    JobList jobList = new JobList(jobs);
    // The templates quote nothing, so each value is one that shells and Markdown leave alone.
    Map<String, String> values =
        Map.of(
            "PROJECT", JobNames.safe(projectName),
            "ENVIRONMENTS", String.join(", ", environments.names()),
            "JOB", firstToRun(jobs).map(jobList::runName).orElse("JOB"),
            "JAVA", Template.text("project/java-check.sh"),
            "SETTINGS",
                ProjectReport.hopSettings(jobs).entrySet().stream()
                    .map(setting -> '"' + setting.getKey() + "=" + setting.getValue() + '"')
                    .collect(Collectors.joining(" ")));
    List<ProjectFile> files = new ArrayList<>(environments.files());
    files.add(ProjectFile.of("job-list.txt", jobList.text(environments.names())));
    files.add(ProjectFile.of("README.md", Template.fill("project/README.md", values)));
    for (String script : List.of("setup", "run")) {
      byte[] shell =
          Template.fill("project/" + script + ".sh", values).getBytes(StandardCharsets.UTF_8);
      files.add(
          new ProjectFile(script + ".sh", ByteSource.wrap(shell), ProjectFile.Access.EXECUTABLE));
      String batch = Template.fill("project/" + script + ".bat", values);
      files.add(ProjectFile.of(script + ".bat", batch.replace("\n", "\r\n")));
    }
    files.add(copy("project-config.json", "project-config.json"));
    files.add(copy("pipeline-local.json", "metadata/pipeline-run-configuration/local.json"));
    files.add(copy("workflow-local.json", "metadata/workflow-run-configuration/local.json"));
    files.add(copy("gitignore", ".gitignore"));
    return files;
  }

  private static Optional<JobName> firstToRun(List<JobReport> jobs) {
    CallGraph graph = new CallGraph(jobs);
    return graph.jobs().stream()
        .filter(job -> graph.isReady(job) && graph.parents(job).isEmpty())
        .map(JobReport::job)
        .findFirst();
  }

  private static ProjectFile copy(String resource, String path) {
    return ProjectFile.of(path, Template.text("project/" + resource));
  }
}
