package dev.etl2hop.report;

import com.google.common.hash.Hashing;
import com.google.common.html.HtmlEscapers;
import dev.etl2hop.hop.project.Template;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tools.jackson.databind.json.JsonMapper;

/** report.html: one file, whose script draws each view from the data inside it. */
final class ReportPage {
  private static final JsonMapper JSON = new JsonMapper();
  private static final List<String> SCRIPTS =
      List.of("elements", "data", "overview", "set-up", "jobs", "canvas", "job", "estate", "main");

  /** Marks the place of the data. No escaped text can hold it. */
  private static final String DATA = "<data/>";

  private ReportPage() {}

  static void write(ProjectReport report, Writer output) throws IOException {
    String style = Template.text("report/report.css");
    String script =
        SCRIPTS.stream()
            .map(name -> Template.text("report/" + name + ".js"))
            .collect(Collectors.joining("\n", "'use strict';\n", ""));
    String page =
        Template.fill(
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
                DATA));
    int place = page.indexOf(DATA);
    output.write(page, 0, place);
    JSON.writeValue(new WithoutTags(output), PageData.of(report));
    output.write(page.substring(place + DATA.length()));
  }

  /** Without a less-than sign, nothing in the data can end its element. */
  private static final class WithoutTags extends Writer {
    private final Writer output;

    WithoutTags(Writer output) {
      this.output = output;
    }

    @Override
    public void write(char[] text, int offset, int length) throws IOException {
      output.write(new String(text, offset, length).replace("<", "\\u003c"));
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
  }

  private static String hash(String text) {
    byte[] hash = Hashing.sha256().hashString(text, StandardCharsets.UTF_8).asBytes();
    return "'sha256-" + Base64.getEncoder().encodeToString(hash) + "'";
  }
}
