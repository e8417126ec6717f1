package dev.etl2hop.service.convert;

import static java.util.stream.Collectors.joining;

import com.google.common.io.ByteSource;
import dev.etl2hop.report.JobReport;
import dev.etl2hop.report.ProjectReport;
import dev.etl2hop.report.Status;
import java.nio.file.Path;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** How a conversion ended. */
public sealed interface ExportOutcome {
  /** One sentence. */
  String summary();

  /**
   * The project is in its folder.
   *
   * @param page the content of its report.html
   */
  record Converted(ProjectReport report, Path project, ByteSource page) implements ExportOutcome {
    /** Such as "3 jobs: 2 AUTO, 1 MANUAL". */
    @Override
    public String summary() {
      int count = report.jobs().size();
      String statuses =
          statuses().entrySet().stream()
              .map(entry -> entry.getValue() + " " + entry.getKey())
              .collect(joining(", "));
      return count + (count == 1 ? " job" : " jobs") + (count == 0 ? "" : ": " + statuses);
    }

    /** The number of jobs of each status that occurs. */
    public NavigableMap<Status, Long> statuses() {
      return report.jobs().stream()
          .collect(Collectors.groupingBy(JobReport::status, TreeMap::new, Collectors.counting()));
    }
  }

  /** The export is at fault, so trying again would not help. */
  record Refused(String summary) implements ExportOutcome {}

  /** The machine is at fault, as with a full disk, so trying again may help. */
  record Unwritten(String summary) implements ExportOutcome {}
}
