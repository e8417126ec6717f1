package dev.etl2hop.report;

import dev.etl2hop.hop.project.ProjectFile;
import java.util.List;

/** The files of a project's report folder, apart from report.json. */
public final class ReportFiles {
  private ReportFiles() {}

  public static List<ProjectFile> of(ProjectReport report) {
    return List.of(
        ProjectFile.streamed(
            "report/report.html",
            ProjectFile.Access.PLAIN,
            output -> ReportPage.write(report, output)),
        ProjectFile.of("report/report.md", ReportSummary.markdown(report)),
        ProjectFile.streamed(
            "report/components.csv",
            ProjectFile.Access.PLAIN,
            output -> ComponentsCsv.write(report, output)));
  }
}
