package dev.etl2hop.report;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** components.csv: a row for each component, to open in a spreadsheet. */
final class ComponentsCsv {
  /** Excel reads UTF-8 only after a byte order mark. */
  private static final String HEADER =
      "\uFEFFfolder,job,version,job_status,component,type,status,codes,findings,hop_files,hop_elements\r\n";

  private static final Pattern FORMULA = Pattern.compile("\\s*[=+\\-@]");

  private ComponentsCsv() {}

  static void write(ProjectReport report, Writer csv) throws IOException {
    csv.write(HEADER);
    for (JobReport job : report.jobs()) {
      String jobStatus = job.status().name();
      for (ComponentReport component : job.components()) {
        csv.append(
            Stream.of(
                    job.job().folder(),
                    job.job().name(),
                    job.job().version(),
                    jobStatus,
                    component.name(),
                    component.type(),
                    component.status().name(),
                    joined(component.findings(), Finding::code),
                    joined(component.findings(), Finding::marker),
                    joined(component.hop(), HopElement::file),
                    joined(component.hop(), HopElement::name))
                .map(ComponentsCsv::cell)
                .collect(Collectors.joining(",", "", "\r\n")));
      }
    }
  }

  private static <T> String joined(List<T> items, Function<T, String> text) {
    return items.stream().map(text).distinct().collect(Collectors.joining(" | "));
  }

  /** An apostrophe keeps a spreadsheet from running a name as a formula. */
  private static String cell(String text) {
    return '"' + (FORMULA.matcher(text).lookingAt() ? "'" : "") + text.replace("\"", "\"\"") + '"';
  }
}
