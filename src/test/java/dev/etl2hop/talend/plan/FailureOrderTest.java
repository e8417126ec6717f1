package dev.etl2hop.talend.plan;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.Converted;
import dev.etl2hop.fixture.Run;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A flow that fails at a row has written every row before it, and none after it. */
class FailureOrderTest {
  private static final int FAULTY = 30_000;

  private final TestJob job = new TestJob();
  private final TestComponent input = job.input("in.csv", "int id");

  private static String numbers(int count) {
    return IntStream.range(0, count).mapToObj(number -> number + "\n").collect(joining());
  }

  private TestComponent failingMap(TestComponent source, String link) {
    TestComponent map = source.to("tMap");
    map.mapper().output("out", "", "int id = %s.id + 0 / (%1$s.id - %d)".formatted(link, FAULTY));
    return map;
  }

  private Run run(Converted converted) {
    return converted.isAuto().file("in.csv", numbers(2 * FAULTY)).run().fails();
  }

  @Test
  void rowsInTheQueuesBehindTheFailureAreStillWritten() {
    TestComponent copies = failingMap(input, "row1").to("out", job.add("tReplicate"));
    copies.to("tFilterColumns").toFile("native.csv");
    copies.toFile("class.csv").set("FILE_EXIST_EXCEPTION", true);
    Converted converted = job.convert();
    assertThat(converted.typesOf("tFileOutputDelimited_1")).containsExactly("TextFileOutput");
    Run run = run(converted);
    assertThat(run.text("native.csv")).isEqualTo(numbers(FAULTY));
    assertThat(run.text("class.csv")).isEqualTo(numbers(FAULTY));
  }

  @Test
  void aSortBehindTheFailureSendsNothing() {
    failingMap(input, "row1")
        .to("out", job.add("tSortRow"))
        .row("CRITERIA", "COLNAME", "id", "SORT", "num", "ORDER", "asc")
        .toFile("sorted.csv");
    assertThat(run(job.convert()).work().resolve("sorted.csv")).doesNotExist();
  }

  @Test
  void anOutputBesideTheFailureDoesNotRunAhead() {
    TestComponent copies = input.to("tReplicate");
    copies.toFile("beside.csv");
    failingMap(copies, "row3").to("out", job.output("behind.csv"));
    Run run = run(job.convert());
    assertThat(run.text("beside.csv")).isEqualTo(numbers(FAULTY + 1));
    assertThat(run.text("behind.csv")).isEqualTo(numbers(FAULTY));
  }
}
