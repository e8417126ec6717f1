package dev.etl2hop.report;

import com.google.common.base.CharMatcher;
import com.google.common.html.HtmlEscapers;
import java.util.stream.Collectors;

/** The report in brief, for a mail. */
public final class ReportSummary {
  private ReportSummary() {}

  /** One line, free of control characters. */
  public static String subject(ProjectReport report) {
    long ready = report.jobs().stream().filter(job -> job.status().runs()).count();
    return CharMatcher.javaIsoControl().replaceFrom(report.project(), ' ')
        + ": "
        + ready
        + " of "
        + report.jobs().size()
        + " jobs ready";
  }

  public static String text(ProjectReport report) {
    return report.jobs().stream()
        .map(job -> job.job().name() + ": " + job.status() + "\n")
        .collect(Collectors.joining("", subject(report) + "\n\n", ""));
  }

  public static String html(ProjectReport report) {
    return "<!DOCTYPE html><meta charset=\"utf-8\"><pre>"
        + HtmlEscapers.htmlEscaper().escape(text(report))
        + "</pre>\n";
  }
}
