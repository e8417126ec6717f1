package dev.etl2hop.talend;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Stopwatch;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.report.ComponentReport;
import dev.etl2hop.report.JobName;
import dev.etl2hop.report.JobReport;
import dev.etl2hop.talend.component.Converters;
import dev.etl2hop.talend.model.Link;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/**
 * Times the conversion of one job of 2,000 components, without reading or writing its files. No
 * part of the test suite; run it with {@code mvn -q test -Dtest=LargeJobBenchmark}.
 */
class LargeJobBenchmark {
  private final TestJob job = new TestJob();

  @Test
  void subjobs() {
    TestComponent previous = job.add("tJava").set("CODE", "");
    for (int number = 0; number < 500; number++) {
      TestComponent input = job.input("in" + number + ".csv", "int id, String name");
      step(input).to("tUniqRow").toFile("out" + number + ".csv");
      previous = previous.on(Link.Kind.SUBJOB_OK, input);
    }
    time("500 subjobs of 4 components");
  }

  @Test
  void flow() {
    TestComponent last = job.input("in.csv", "int id, String name");
    for (int number = 0; number < 2000; number++) {
      last = step(last);
    }
    last.toFile("out.csv");
    time("one flow of 2,000 components");
  }

  private static TestComponent step(TestComponent source) {
    return source.to("tJavaRow").set("CODE", "output_row.id = input_row.id + 1;");
  }

  private void time(String name) {
    Stopwatch watch = Stopwatch.createStarted();
    JobName jobName = new JobName("Job", "0.1", "", "jobs/Job_0_1");
    JobReport report =
        TalendJobConverter.convert(jobName, job.model(), job.project(), Converters.builtIn())
            .report();
    System.out.printf(Locale.ROOT, "%s: %.1f s%n", name, watch.elapsed().toMillis() / 1000.0);
    assertThat(report.components()).flatMap(ComponentReport::findings).isEmpty();
  }
}
