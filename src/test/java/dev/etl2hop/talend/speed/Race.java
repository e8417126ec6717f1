package dev.etl2hop.talend.speed;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.base.Stopwatch;
import com.google.common.io.Resources;
import dev.etl2hop.fixture.Converted;
import dev.etl2hop.fixture.Hop;
import dev.etl2hop.fixture.Run;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.hop.project.Variable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Times a converted job and a pipeline of Hop's own transforms that does the same work, and prints
 * a row of a table. They take turns on one running Hop, and each one's faster run of two counts.
 * The benchmarks are no part of the test suite: {@code mvn -q test -Dtest='*SpeedBenchmark'}. They
 * take a million rows, or as many as -Detl2hop.rows says.
 */
final class Race {
  static final int ROWS = Integer.getInteger("etl2hop.rows", 1_000_000);
  static final int TURNS = ROWS / 100;
  static final String COLUMNS = "int id, String city, String street, double amount";

  /**
   * The heap that Hop's scripts give, and whatever -Detl2hop.hopOptions adds, such as a profiler.
   */
  private static final List<String> HOP =
      Splitter.on(' ')
          .omitEmptyStrings()
          .splitToList("-Xmx2g " + System.getProperty("etl2hop.hopOptions", ""));

  private static final List<String> SMALL_HOP = List.of("-Xmx192m");

  static {
    System.out.println(
        "| Work | Converted | Hand-made | Ratio | In 192 MB |\n|---|---|---|---|---|");
  }

  private final Converted job;
  private boolean streams;

  Race(Converted job) {
    this.job = job;
  }

  /**
   * The rows of {@link #COLUMNS}: ids in no order, a thousand cities, and a street for each row.
   */
  static String rows(int count, String format, String separator) {
    IntFunction<String> row =
        number -> format.formatted(id(number), "city " + number % 1000, "street " + number, "1.5");
    return IntStream.range(0, count).mapToObj(row).collect(Collectors.joining(separator));
  }

  static int id(int number) {
    return (int) (number * 7919L % 1_000_003);
  }

  /** For a job that reads {@link #COLUMNS} from in.csv. */
  static Race fromRows(TestJob job) {
    return new Race(job.convert().file("in.csv", rows(ROWS, "%d;%s;%s;%s\n", "")));
  }

  Race file(String path, String content) {
    job.file(path, content);
    return this;
  }

  /** Declares that Talend holds no rows here, so the job has to run in a small heap too. */
  Race streams() {
    streams = true;
    return this;
  }

  /**
   * Writes a hand-made pipeline beside the converted job.
   *
   * @param flows each is the names of files in the resource folder benchmark, with blanks between
   */
  Race pipeline(String name, String... flows) throws IOException {
    Set<String> transforms = new LinkedHashSet<>();
    StringBuilder xml =
        new StringBuilder("<pipeline><info><name>" + name + "</name></info><order>");
    for (String flow : flows) {
      List<String> names = Splitter.on(' ').splitToList(flow);
      transforms.addAll(names);
      for (int index = 1; index < names.size(); index++) {
        xml.append(
            "<hop><from>%s</from><to>%s</to><enabled>Y</enabled></hop>"
                .formatted(names.get(index - 1), names.get(index)));
      }
    }
    xml.append("</order>");
    for (String transform : transforms) {
      xml.append(
          Resources.toString(
              Resources.getResource("benchmark/" + transform + ".xml"), StandardCharsets.UTF_8));
    }
    Files.writeString(job.project().resolve(name + ".hpl"), xml.append("</pipeline>"));
    return this;
  }

  /** The converted job writes out.EXTENSION, and the hand-made one hop.EXTENSION. */
  void against(String work, String extension, String... flows) throws IOException {
    pipeline("hand-made", flows);
    double converted = Double.MAX_VALUE;
    double handMade = Double.MAX_VALUE;
    for (int turn = 0; turn < 2; turn++) {
      converted = Math.min(converted, seconds(() -> job.runOn(HOP)));
      handMade = Math.min(handMade, seconds(this::runHandMade));
    }
    assertThat(size("out." + extension))
        .isPositive()
        .isBetween(size("hop." + extension) / 2, size("hop." + extension) * 2);
    if (streams) {
      job.runOn(SMALL_HOP).succeeds();
    }
    System.out.printf(
        Locale.ROOT,
        "| %s | %.1f s | %.1f s | %.2f | %s |%n",
        work,
        converted,
        handMade,
        converted / handMade,
        streams ? "Runs" : "");
    org.apache.commons.io.FileUtils.deleteDirectory(job.work().toFile());
  }

  private Run runHandMade() {
    Map<String, String> variables =
        Map.of(Variable.BASE_FOLDER, job.work().toString(), "TURNS", "" + TURNS);
    return new Run(Hop.run(job.project(), "hand-made.hpl", HOP, Map.of(), variables), job.work());
  }

  private long size(String file) throws IOException {
    return Files.size(job.work().resolve(file));
  }

  private static double seconds(Supplier<Run> run) {
    Stopwatch watch = Stopwatch.createStarted();
    run.get().succeeds();
    return watch.elapsed(TimeUnit.MILLISECONDS) / 1000.0;
  }
}
