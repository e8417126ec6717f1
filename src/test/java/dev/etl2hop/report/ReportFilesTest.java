package dev.etl2hop.report;

import static dev.etl2hop.report.Reports.job;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReportFilesTest {
  @Test
  void theSummarySaysWhereToStart() {
    assertThat(ReportSummary.text(Reports.shop()))
        .startsWith("shop: 1 of 4 jobs ready\n")
        .contains(
            "Jobs: 1 ready, 1 waiting for a child job, 2 needing work",
            "New status: daily/Stock (AUTO to UNSUPPORTED)",
            "tSapInput: holds back 3 jobs",
            "Passwords: dw_Password");
  }

  @Test
  void namesStayText() throws IOException {
    String name = "<b>[x](y)\r\nBcc: @all";
    ProjectReport report =
        new ProjectReport(
            name, List.of(job("=1+\"1\"", List.of("tInput"))), List.of(), Changes.NONE);
    assertThat(ReportSummary.subject(report)).isEqualTo("<b>[x](y) Bcc: @all: 1 of 1 job ready");
    assertThat(ReportSummary.html(report)).contains("&lt;b&gt;[x]").doesNotContain("<b>[x]");
    assertThat(Reports.file(report, "report.md"))
        .startsWith("# \\<b\\>\\[x\\](y) Bcc: @&#8203;all");
    assertThat(Reports.file(report, "components.csv"))
        .contains("\r\n\"daily\",\"'=1+\"\"1\"\"\",\"0.1\",\"AUTO\",\"tInput_1\",");
  }

  @Test
  void noFileHoldsASecret() throws IOException {
    for (String name : List.of("report.html", "report.md", "components.csv")) {
      assertThat(Reports.file(Reports.shop(), name)).isNotEmpty().doesNotContain("hunter2");
    }
  }

  @Test
  void fourHundredJobsFitAMailAndAPullRequest() throws IOException {
    ProjectReport report = Reports.large(400);
    assertThat(Reports.file(report, "report.html").length()).isLessThan(5_000_000);
    assertThat(Reports.file(report, "report.md").lines()).hasSizeLessThan(40);
  }
}
