package dev.etl2hop.service.mail;

import static java.util.stream.Collectors.joining;

import com.google.common.html.HtmlEscapers;
import dev.etl2hop.report.ProjectReport;
import dev.etl2hop.report.ReportSummary;
import dev.etl2hop.service.convert.ExportOutcome;
import dev.etl2hop.service.daemon.Work;
import java.util.List;

/** The words of a mail. */
record MailText(String subject, String plain, String html) {
  private static final String PREFIX = "[etl2hop] ";

  static MailText of(Work work, ExportOutcome outcome, boolean reportAttached) {
    if (outcome instanceof ExportOutcome.Converted converted) {
      ProjectReport report = converted.report();
      String whereabouts =
          "Converted from %s into %s. %s"
              .formatted(
                  work.label(),
                  converted.project(),
                  reportAttached
                      ? "The report is attached."
                      : "The report is too large to attach; it is in the project's report folder.");
      String html = ReportSummary.html(report);
      int end = html.lastIndexOf("</body>") < 0 ? html.length() : html.lastIndexOf("</body>");
      return new MailText(
          PREFIX + ReportSummary.subject(report),
          ReportSummary.text(report) + "\n" + whereabouts + "\n",
          html.substring(0, end) + paragraph(whereabouts) + html.substring(end));
    }
    if (outcome instanceof ExportOutcome.Unwritten) {
      return brief(
          work.label() + " is held up",
          outcome.summary(),
          "Nothing is lost: etl2hop keeps trying, and mails the report once it succeeds.");
    }
    return brief(
        work.label() + " failed",
        outcome.summary(),
        switch (work.origin()) {
          case INBOX -> "It is in the inbox's folder named failed. Drop it again once it is fixed.";
          case GIT -> "The project is as it was. The next push is converted as usual.";
        });
  }

  private static MailText brief(String headline, String reason, String advice) {
    List<String> paragraphs = List.of(headline + ":", reason, advice);
    return new MailText(
        PREFIX + headline,
        String.join("\n\n", paragraphs) + "\n",
        paragraphs.stream().map(MailText::paragraph).collect(joining()));
  }

  private static String paragraph(String text) {
    return "<p>" + HtmlEscapers.htmlEscaper().escape(text) + "</p>\n";
  }
}
