package dev.etl2hop.report;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.hash.Hashing;
import com.google.common.html.HtmlEscapers;
import dev.etl2hop.hop.project.Template;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** report.html: one file, whose script draws each view from the data inside it. */
final class ReportPage {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final List<String> SCRIPTS =
      List.of("elements", "data", "overview", "set-up", "jobs", "canvas", "job", "estate", "main");

  private ReportPage() {}

  static String html(ProjectReport report) {
    String style = Template.text("report/report.css");
    String script =
        SCRIPTS.stream()
            .map(name -> Template.text("report/" + name + ".js"))
            .collect(Collectors.joining("\n", "'use strict';\n", ""));
    return Template.fill(
        "report/report.html",
        Map.of(
            "PROJECT",
            HtmlEscapers.htmlEscaper().escape(report.project()),
            "POLICY",
            "default-src 'none'; style-src " + hash(style) + "; script-src " + hash(script),
            "SUMMARY",
            HtmlEscapers.htmlEscaper().escape(ReportSummary.text(report)),
            "STYLE",
            style,
            "SCRIPT",
            script,
            "DATA",
            data(report)));
  }

  /** Without a less-than sign, nothing in the data can end its element. */
  private static String data(ProjectReport report) {
    try {
      return JSON.writeValueAsString(PageData.of(report)).replace("<", "\\u003c");
    } catch (JsonProcessingException e) {
      throw new IllegalStateException(e);
    }
  }

  private static String hash(String text) {
    byte[] hash = Hashing.sha256().hashString(text, StandardCharsets.UTF_8).asBytes();
    return "'sha256-" + Base64.getEncoder().encodeToString(hash) + "'";
  }
}
