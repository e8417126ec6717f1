package dev.etl2hop.report;

import com.google.common.base.Stopwatch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Prints the size of large reports, and how long Chromium takes to open them. */
public final class ReportBenchmark {
  private ReportBenchmark() {}

  public static void main(String[] arguments) throws IOException {
    Path page = Files.createTempFile("report", ".html");
    try (Browser browser = Browser.start()) {
      for (int jobs : List.of(400, 2_000)) {
        Files.writeString(page, Reports.file(Reports.large(jobs), "report.html"));
        for (String view : List.of("#overview", "#jobs", "#jobs?search=tjava")) {
          Stopwatch watch = Stopwatch.createStarted();
          browser.open(page, view);
          browser.settle();
          System.out.printf("%d jobs, %d bytes, %s: %s%n", jobs, Files.size(page), view, watch);
        }
      }
    } finally {
      Files.delete(page);
    }
  }
}
