package dev.etl2hop.talend.component.database;

import com.google.common.base.Stopwatch;
import com.google.common.io.Resources;
import dev.etl2hop.fixture.Converted;
import dev.etl2hop.fixture.Hop;
import dev.etl2hop.fixture.TestDatabase;
import dev.etl2hop.fixture.TestJob;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Copies a million rows between two PostgreSQL tables: with a converted job, and with Table Input
 * and Table Output alone. Run it through .ci/databases.
 */
class CopyBenchmark {
  private static final int ROWS = 1_000_000;
  private static final int ROUNDS = 3;
  private static final Map<String, String> SETTINGS =
      Map.of("HOP_EMPTY_STRING_DIFFERS_FROM_NULL", "Y");

  private record Variant(String name, Converted converted, String entry, List<Duration> times) {}

  @Test
  void copyAMillionRows() throws IOException {
    TestDatabase shop =
        new TestDatabase(TestDatabase.Kind.POSTGRESQL)
            .execute(
                "CREATE TABLE source (id INT, name VARCHAR(20), price NUMERIC(9,2), made TIMESTAMP)",
                "INSERT INTO source SELECT n, 'item ' || n, n / 100.0, timestamp '2020-01-01' + n * interval '1 second' FROM generate_series(1, "
                    + ROWS
                    + ") n",
                "CREATE TABLE item (LIKE source)",
                "VACUUM ANALYZE");
    TestJob job = new TestJob();
    shop.add(job, "Input")
        .text("QUERY", "SELECT id, name, price, made FROM source")
        .columns("Integer id, String name, BigDecimal price, Date made")
        .to(shop.add(job, "Output"))
        .text("TABLE", "item");
    Converted converted = job.convert();
    List<Variant> variants =
        List.of(
            new Variant(
                "converted",
                converted,
                converted.report().entry().orElseThrow(),
                new ArrayList<>()),
            new Variant("hand-made", converted, handMade(converted.project()), new ArrayList<>()));
    // The first round warms Hop up.
    for (int round = 0; round <= ROUNDS; round++) {
      for (Variant variant : variants) {
        variant.times().add(copy(shop, variant));
      }
    }
    for (Variant variant : variants) {
      List<Duration> times = variant.times().stream().skip(1).sorted().toList();
      System.out.printf("%s: median %s of %s%n", variant.name(), times.get(ROUNDS / 2), times);
    }
  }

  private static Duration copy(TestDatabase shop, Variant variant) {
    shop.execute("TRUNCATE item");
    Stopwatch watch = Stopwatch.createStarted();
    Hop.Answer answer = Hop.run(variant.converted().project(), variant.entry(), SETTINGS, Map.of());
    Duration time = watch.elapsed();
    if (!shop.rows("SELECT COUNT(*) FROM item").equals(List.of(String.valueOf(ROWS)))) {
      throw new IllegalStateException(answer.log());
    }
    return time;
  }

  private static String handMade(Path project) throws IOException {
    try (Stream<Path> files = Files.list(project.resolve("metadata/rdbms"))) {
      String connection =
          files.findFirst().orElseThrow().getFileName().toString().replace(".json", "");
      String pipeline =
          Resources.toString(Resources.getResource("hop/copy.hpl"), StandardCharsets.UTF_8);
      Files.writeString(project.resolve("copy.hpl"), pipeline.replace("CONNECTION", connection));
      return "copy.hpl";
    }
  }
}
