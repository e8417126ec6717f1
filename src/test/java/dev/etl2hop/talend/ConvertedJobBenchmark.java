package dev.etl2hop.talend;

import static dev.etl2hop.talend.model.Link.Kind.ITERATE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.Scripts;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import org.junit.jupiter.api.Test;

/**
 * Times loops with hop-run, and watches their heap. No part of the test suite; run it with {@code
 * mvn -q test -Dtest=ConvertedJobBenchmark}.
 */
class ConvertedJobBenchmark {
  /** Every 2,000th turn prints the time per turn since the last such, and the live heap. */
  private static final String PROBE =
      """
      int turn = (Integer) globalMap.get("tLoop_1_CURRENT_ITERATION");
      if (turn % 2000 == 0 || turn == 1) {
        Long since = (Long) globalMap.get("since");
        long now = System.nanoTime();
        System.gc();
        long heap = Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
        if (since != null)
          System.out.println("turn " + turn + ": " + (now - since) / 2000000 + " us a turn, heap " + (heap >> 10) + " KB");
        globalMap.put("since", System.nanoTime());
      }
      """;

  private final TestJob job = new TestJob();

  @Test
  void turns() {
    loop("one subjob", job.add("tJava").set("CODE", PROBE));
  }

  @Test
  void turnsWithTriggers() {
    TestComponent first = job.add("tJava").set("CODE", PROBE);
    first.runIf("true", job.add("tJava").set("CODE", "globalMap.put(\"seen\", 1);"));
    loop("with a trigger", first);
  }

  private void loop(String name, TestComponent turn) {
    job.add("tLoop").set("FORLOOP", true).set("TO", "10000").on(ITERATE, turn);
    Scripts.Result result = new Scripts(job.convert().isAuto(), "-Xmx2048m").run("Job");
    assertThat(result.exit()).isZero();
    result
        .output()
        .lines()
        .filter(line -> line.startsWith("turn "))
        .forEach(line -> System.out.println(name + ", " + line));
  }
}
