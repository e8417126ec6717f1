package dev.etl2hop.talend.plan;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.Converted;
import dev.etl2hop.fixture.Run;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.talend.model.Mapper.Match;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A random flow that may fail leaves the same files with queues in it as with none. */
class FailureAgreementTest {
  private static final int ROWS = 25_000;

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("etl2hop.seeds", 8));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void bothFormsLeaveTheSame(int seed) {
    Flow queued = new Flow(seed);
    Run actual = queued.convert(false).run();
    Run expected = new Flow(seed).convert(true).run();
    assertThat(actual.answer().succeeded()).isEqualTo(expected.answer().succeeded());
    for (int file = 1; file <= queued.files; file++) {
      assertThat(summary(actual, file)).as("out%d.csv", file).isEqualTo(summary(expected, file));
    }
  }

  private static Optional<String> summary(Run run, int file) {
    return Optional.of("out" + file + ".csv")
        .filter(name -> Files.exists(run.work().resolve(name)))
        .map(run::text)
        .map(text -> text.lines().count() + " lines with the hash " + text.hashCode());
  }

  private static final class Flow {
    private final TestJob job = new TestJob();
    private final SplittableRandom random;
    private final int blockedEvery;

    /** A third of the flows only copy and filter, and so keep most of their queues. */
    private final int cases;

    private int files;
    private int rowLinks;
    private int maps;
    private boolean merged;

    Flow(int seed) {
      random = new SplittableRandom(seed);
      cases = seed % 3 == 0 ? 5 : 10;
      blockedEvery = seed % 2 == 0 ? 3 : Integer.MAX_VALUE;
    }

    /** A tDie, even one that no row reaches, puts the whole flow in step. */
    Converted convert(boolean inStep) {
      TestComponent copies = next(job.input("in.csv", "int id"), "tReplicate");
      grow(cases < 10 || random.nextInt(3) == 0 ? copies : map(copies, true), 3);
      if (inStep) {
        below(next(copies, "tFilterRow"), "0").to("tDie");
      }
      return job.convert().isAuto().file("in.csv", numbers(ROWS)).file("keys.csv", numbers(ROWS));
    }

    private void grow(TestComponent source, int depth) {
      switch (depth == 0 ? 0 : random.nextInt(cases)) {
        case 0 -> {
          rowLinks++;
          // A file cannot be made in what is a file itself.
          source
              .toFile((random.nextInt(blockedEvery) == 0 ? "in.csv/out" : "out") + ++files + ".csv")
              .set("INCLUDEHEADER", true)
              .set("FILE_EXIST_EXCEPTION", random.nextBoolean());
        }
        case 1, 2, 3 -> {
          TestComponent copies = next(source, "tReplicate");
          grow(copies, depth - 1);
          grow(copies, depth - 1);
        }
        case 4 -> grow(below(next(source, "tFilterRow"), someRow()), depth - 1);
        case 5 ->
            grow(
                next(source, "tSortRow")
                    .row("CRITERIA", "COLNAME", "id", "SORT", "num", "ORDER", "desc"),
                depth - 1);
        case 6 -> grow(map(source, false), depth - 1);
        case 7 -> grow(merged ? source : merge(source), depth - 1);
        default -> grow(map(source, true), depth - 1);
      }
    }

    /** Studio allows one merge in a subjob. */
    private TestComponent merge(TestComponent source) {
      merged = true;
      TestComponent united = job.add("tUnite");
      List<TestComponent> inputs = List.of(source, job.input("keys.csv", "int id"));
      (random.nextBoolean() ? inputs : inputs.reversed()).forEach(input -> input.to(united));
      rowLinks += 2;
      return united;
    }

    /** Either fails at some row, or joins a lookup. */
    private TestComponent map(TestComponent source, boolean fails) {
      TestComponent map = next(source, "tMap");
      String id = "row" + rowLinks + ".id";
      if (!fails) {
        job.input("keys.csv", "int id").lookupOf(map);
        map.mapper().lookup("row" + ++rowLinks, Match.UNIQUE_MATCH, true, "", "int id = " + id);
      }
      String output = "mapped" + ++maps;
      String value = fails ? "%s + 0 / (%1$s - %s)".formatted(id, someRow()) : id;
      map.mapper().output(output, "", "int id = " + value);
      return map.to(output, job.add("tFilterColumns"));
    }

    private TestComponent next(TestComponent source, String type) {
      rowLinks++;
      return source.to(type);
    }

    private String someRow() {
      return String.valueOf(random.nextInt(3) == 0 ? 0 : random.nextInt(ROWS));
    }

    private static TestComponent below(TestComponent filter, String limit) {
      return filter.row("CONDITIONS", "INPUT_COLUMN", "id", "OPERATOR", "<", "RVALUE", limit);
    }

    private static String numbers(int count) {
      return IntStream.range(0, count).mapToObj(number -> number + "\n").collect(joining());
    }
  }
}
