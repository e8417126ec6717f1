package dev.etl2hop.report;

import dev.etl2hop.hop.project.ProjectFile;
import dev.etl2hop.hop.project.StoredJson;
import java.util.List;
import tools.jackson.core.StreamWriteFeature;

/** The files of a project's report folder. */
public final class ReportFiles {
  public static final String FOLDER = "report/";

  /** Relative to the project. */
  public static final String PAGE = FOLDER + "report.html";

  private ReportFiles() {}

  public static List<ProjectFile> of(ProjectReport report) {
    return List.of(
        ProjectFile.streamed(
            FOLDER + "report.json",
            ProjectFile.Access.PLAIN,
            output ->
                StoredJson.writer()
                    .without(StreamWriteFeature.AUTO_CLOSE_TARGET)
                    .writeValue(output, ReportJson.of(report))),
        ProjectFile.streamed(
            PAGE, ProjectFile.Access.PLAIN, output -> ReportPage.write(report, output)),
        ProjectFile.of(FOLDER + "report.md", ReportSummary.markdown(report)),
        ProjectFile.streamed(
            FOLDER + "components.csv",
            ProjectFile.Access.PLAIN,
            output -> ComponentsCsv.write(report, output)));
  }
}
