package dev.etl2hop.cli;

import dev.etl2hop.report.Changes;
import dev.etl2hop.report.ProjectReport;
import dev.etl2hop.report.ReportFiles;
import dev.etl2hop.report.Status;
import dev.etl2hop.service.PlainText;
import dev.etl2hop.service.convert.ConversionRequest;
import dev.etl2hop.service.convert.ExportOutcome;
import dev.etl2hop.source.Exports;
import java.util.ArrayList;
import java.util.List;

/** The few lines that `convert` prints about an export. */
final class ConsoleSummary {
  private static final int MAX_LISTED = 10;

  private ConsoleSummary() {}

  static List<String> of(ConversionRequest request, ExportOutcome outcome) {
    List<String> lines = new ArrayList<>();
    if (outcome instanceof ExportOutcome.Converted converted) {
      lines.add(request.source() + ": " + converted.summary());
      details(converted.report()).forEach(detail -> lines.add("  " + detail));
      if (!request.name().equals(Exports.nameOf(request.source()))) {
        lines.add("  An earlier export has the same name, so this one is " + request.name() + ".");
      }
      lines.add("  Project: " + converted.project());
      lines.add("  Report:  " + converted.project().resolve(ReportFiles.PAGE));
    } else {
      lines.add("etl2hop: " + request.source() + ": " + outcome.summary());
    }
    return lines.stream().map(PlainText::line).toList();
  }

  private static List<String> details(ProjectReport report) {
    Changes changes = report.changes();
    List<String> details = new ArrayList<>();
    list(
        details,
        report.jobs().stream()
            .filter(job -> job.status() == Status.FAILED)
            .flatMap(job ->
                job.findings().stream().map(finding -> job.job().name() + ": " + finding.message()))
            .toList());
    if (!report.skipped().isEmpty()) {
      details.add("Other items, left out: " + report.skipped().size());
    }
    if (changes.added().size() + changes.changed().size() + changes.removed().size() > 0) {
      details.add(
          "Since the last run: %s added, %s changed, %s removed"
              .formatted(
                  changes.added().size(), changes.changed().size(), changes.removed().size()));
    }
    list(
        details,
        changes.edited().stream()
            .map(file ->
                "Kept your edits in "
                    + file.path()
                    + file.newVersion()
                        .map(beside -> "; the new version is " + beside)
                        .orElse(", which is no longer generated"))
            .toList());
    return details;
  }

  private static void list(List<String> details, List<String> items) {
    details.addAll(items.subList(0, Math.min(items.size(), MAX_LISTED)));
    if (items.size() > MAX_LISTED) {
      details.add("... and " + (items.size() - MAX_LISTED) + " more");
    }
  }
}
