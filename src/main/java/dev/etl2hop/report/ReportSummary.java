package dev.etl2hop.report;

import com.google.common.escape.Escaper;
import com.google.common.html.HtmlEscapers;
import dev.etl2hop.hop.project.Template;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The report in brief, for a mail or a pull request. */
public final class ReportSummary {
  private static final Escaper HTML = HtmlEscapers.htmlEscaper();

  /** An underscore within a word is no markup. */
  private static final Pattern MARKUP =
      Pattern.compile("[\\\\`*\\[\\]<>|~&$!]|(?<![\\p{L}\\p{N}])_|_(?![\\p{L}\\p{N}])");

  /** Hosts of pull requests make a mention of an at sign, and links of the others. */
  private static final Pattern LINK_START = Pattern.compile("[@#]|:(?=//)|(?<=www)\\.");

  private ReportSummary() {}

  /** One line, free of control characters. */
  public static String subject(ProjectReport report) {
    Digest digest = Digest.of(report);
    return digest.project() + ": " + digest.headline();
  }

  public static String text(ProjectReport report) {
    Digest digest = Digest.of(report);
    return digest.project()
        + ": "
        + digest.headline()
        + "\n"
        + sections(digest, "\n%s\n%s", "  %s: %s\n", text -> text);
  }

  public static String html(ProjectReport report) {
    Digest digest = Digest.of(report);
    Totals totals = digest.totals();
    return Template.fill(
        "report/mail.html",
        Map.of(
            "PROJECT", HTML.escape(digest.project()),
            "HEADLINE", digest.headline(),
            "BAR",
                share(totals.ready(), totals, "#2e9e5b")
                    + share(totals.waiting(), totals, "#d9a21b")
                    + share(totals.unfinished(), totals, "#d6453d"),
            "SECTIONS",
                sections(
                    digest,
                    "<h2 style=\"font-size:17px;margin:24px 0 6px\">%s</h2>\n%s",
                    "<p style=\"margin:6px 0\"><b>%s:</b> %s</p>\n",
                    HTML::escape)));
  }

  static String markdown(ProjectReport report) {
    Digest digest = Digest.of(report);
    return "# "
        + inMarkdown(digest.project())
        + ": "
        + digest.headline()
        + "\n"
        + sections(digest, "\n## %s\n\n%s", "- **%s:** %s\n", ReportSummary::inMarkdown)
        + "\nEvery job and finding is in `report.html`.\n";
  }

  private static String sections(
      Digest digest, String sectionFormat, String lineFormat, UnaryOperator<String> escape) {
    StringBuilder text = new StringBuilder();
    for (Digest.Section section : digest.sections()) {
      String lines =
          section.lines().stream()
              .map(line ->
                  lineFormat.formatted(escape.apply(line.lead()), escape.apply(line.rest())))
              .collect(Collectors.joining());
      text.append(sectionFormat.formatted(section.heading(), lines));
    }
    return text.toString();
  }

  private static String share(int jobs, Totals totals, String colour) {
    return jobs == 0
        ? ""
        : "<td width=\"%s%%\" height=\"12\" bgcolor=\"%s\"></td>"
            .formatted(Math.max(1, 100 * jobs / totals.jobs()), colour);
  }

  private static String inMarkdown(String text) {
    return LINK_START.matcher(MARKUP.matcher(text).replaceAll("\\\\$0")).replaceAll("$0&#8203;");
  }
}
