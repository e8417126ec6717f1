package dev.etl2hop.talend.component.map;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.Converted;
import dev.etl2hop.fixture.Run;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.talend.model.Mapper.Match;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A random map of plain references gives the same rows as Hop's own transforms and as a class. */
class NativeMapAgreementTest {
  private static final List<String> TYPES =
      List.of(
          "int",
          "Integer",
          "String",
          "long",
          "double",
          "Float",
          "boolean",
          "BigDecimal",
          "Character");

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("etl2hop.seeds", 6));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void bothFormsAgree(int seed) {
    Converted plain = job(seed, false);
    Converted computing = job(seed, true);
    assertThat(plain.typesOf("tMap_1")).contains("StreamLookup");
    assertThat(computing.typesOf("tMap_1")).containsExactly("UserDefinedJavaClass");
    Run expected = computing.run().succeeds();
    Run actual = plain.run().succeeds();
    assertThat(actual.text("out.csv")).isEqualTo(expected.text("out.csv"));
    assertThat(actual.text("other.csv")).isEqualTo(expected.text("other.csv"));
  }

  private static Converted job(int seed, boolean withVariable) {
    Random random = new Random(seed);
    TestJob job = new TestJob();
    TestComponent map = job.input("row1.csv", "Integer id, String key").to("tMap");
    List<String> columns = new ArrayList<>(List.of("Integer id = row1.id"));
    Map<String, String> files = new HashMap<>();
    files.put("row1.csv", rows(random, 30, List.of("Integer", "String")));
    boolean anyInner = false;
    for (String link : List.of("row2", "row3").subList(0, 1 + random.nextInt(2))) {
      String key = List.of("int", "Integer", "String").get(random.nextInt(3));
      String value = TYPES.get(random.nextInt(TYPES.size()));
      boolean inner = random.nextBoolean();
      job.input(link + ".csv", key + " key, " + value + " value").lookupOf(map);
      String source = key.equals("String") ? "row1.key" : "row1.id";
      map.mapper().lookup(link, Match.UNIQUE_MATCH, inner, "", key + " key = " + source);
      columns.add("%s %sValue = %2$s.value".formatted(value, link));
      if (random.nextBoolean()) {
        columns.add("%s %sKey = %2$s.key".formatted(key, link));
      }
      files.put(link + ".csv", rows(random, 5, List.of(key, value)));
      anyInner |= inner;
    }
    if (withVariable) {
      map.mapper().variables("int unused = 0");
    }
    map.mapper()
        .output("out", "", columns.toArray(String[]::new))
        .output("other", anyInner ? "innerReject" : "", "String key = row1.key", "int one = 1");
    Stream.of("out", "other").forEach(name -> map.to(name, job.output(name + ".csv")));
    Converted converted = job.convert().isAuto();
    files.forEach(converted::file);
    return converted;
  }

  private static String rows(Random random, int count, List<String> types) {
    return IntStream.range(0, count)
        .mapToObj(
            row -> types.stream().map(type -> cell(random, type)).collect(joining(";")) + "\n")
        .collect(joining());
  }

  private static String cell(Random random, String type) {
    List<String> values =
        switch (type) {
          case "String" -> List.of("", " ", "a", "A", "a ");
          case "boolean" -> List.of("true", "false");
          case "double", "Float", "BigDecimal" -> List.of("", "0", "0.10", "-2.5");
          default -> List.of("", "0", "1", "2", "3");
        };
    return values.get(random.nextInt(values.size()));
  }
}
