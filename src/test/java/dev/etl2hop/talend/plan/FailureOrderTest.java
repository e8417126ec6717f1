package dev.etl2hop.talend.plan;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.Converted;
import dev.etl2hop.fixture.Run;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.talend.model.Mapper;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
  void aSlowReaderBehindTheQueuesGetsItsLastRow() {
    TestComponent map = input.to("tMap");
    map.mapper().output("out", "", "int id = row1.id + 0 / (row1.id - 2)");
    map.to("out", job.add("tFilterColumns"))
        .to("tJavaRow")
        .set("CODE", "Thread.sleep(400); output_row.id = input_row.id;")
        .toFile("slow.csv");
    Converted converted = job.convert();
    assertThat(converted.typesOf("tFilterColumns_1")).containsExactly("SelectValues");
    assertThat(run(converted).text("slow.csv")).isEqualTo(numbers(2));
  }

  @Test
  void anOutputThatNoRowHasReachedHasBegun() {
    input.set("DIE_ON_ERROR", true);
    input
        .to("tFilterColumns")
        .toFile("out.csv")
        .set("INCLUDEHEADER", true)
        .set("FILE_EXIST_EXCEPTION", true);
    Converted converted = job.convert().isAuto();
    assertThat(converted.typesOf("tFilterColumns_1")).containsExactly("SelectValues");
    assertThat(converted.run().fails().text("out.csv")).isEqualTo("id\n");
  }

  @Test
  void noRowPassesWhenAnOutputCannotBeOpened() {
    TestComponent copies = input.to("tLogRow").to("tReplicate");
    copies.toFile("beside.csv");
    copies.toFile("in.csv/out.csv").set("FILE_EXIST_EXCEPTION", true);
    Converted converted = job.convert();
    assertThat(converted.typesOf("tLogRow_1")).containsExactly("WriteToLog");
    assertThat(converted.typesOf("tFileOutputDelimited_2")).containsExactly("UserDefinedJavaClass");
    Run run = run(converted);
    assertThat(run.text("beside.csv")).isEmpty();
    assertThat(run.log()).doesNotContain("id = ");
  }

  @Test
  void outputsBehindQueuesAreOpenedInTheirOrder() {
    TestComponent copies = input.to("tReplicate");
    copies.toFile("first.csv");
    copies.to("tFilterColumns").toFile("second.csv");
    copies.toFile("in.csv/third.csv");
    copies.toFile("fourth.csv");
    Converted converted = job.convert();
    assertThat(converted.typesOf(copies.name())).containsExactly("Dummy");
    Stream.of("first.csv", "second.csv", "fourth.csv").forEach(name -> converted.file(name, "old"));
    Run run = run(converted);
    assertThat(Stream.of("first.csv", "second.csv", "fourth.csv").map(run::text))
        .containsExactly("", "", "old");
  }

  @Test
  void theOutputOfAMergeIsOpenedBeforeThoseBesideIt() {
    TestComponent copies = input.to("tReplicate");
    copies.toFile("in.csv/beside.csv");
    TestComponent united = copies.to("tUnite");
    job.input("in.csv", "int id").to(united);
    united.toFile("merged.csv");
    assertThat(run(job.convert().file("merged.csv", "old")).text("merged.csv")).isEmpty();
  }

  @Test
  void aMergePassesOnItsFirstInputWhenTheSecondFailsBeforeItsSort() {
    TestComponent united = input.to("tUnite");
    job.input("missing.csv", "int id")
        .set("DIE_ON_ERROR", true)
        .to("tSortRow")
        .row("CRITERIA", "COLNAME", "id", "SORT", "num", "ORDER", "asc")
        .to(united)
        .toFile("out.csv");
    assertThat(run(job.convert()).text("out.csv")).isEqualTo(numbers(2 * FAULTY));
  }

  @Test
  void anOutputBehindAFailedLookupHasNotBegun() {
    TestComponent map = input.to("tMap");
    job.input("missing.csv", "int id, String name").set("DIE_ON_ERROR", true).lookupOf(map);
    map.mapper()
        .lookup("row2", Mapper.Match.UNIQUE_MATCH, false, "", "int id = row1.id")
        .output("out", "", "String name = row2.name");
    map.to("out", job.output("out.csv"));
    Converted converted = job.convert();
    assertThat(converted.typesOf("tMap_1")).contains("StreamLookup");
    assertThat(run(converted).work().resolve("out.csv")).doesNotExist();
  }

  @Test
  void aLogBesideTheFailureStaysNativeAndGetsTheSameRows() {
    TestComponent copies = input.set("DIE_ON_ERROR", false).to("tReplicate");
    copies.to("tLogRow");
    TestComponent map = copies.to("tMap");
    map.mapper().output("out", "", "int id = 1 / (row3.id - 2)");
    map.to("out", job.add("tFilterColumns"));
    Converted converted = job.convert();
    assertThat(converted.typesOf("tLogRow_1")).containsExactly("WriteToLog");
    assertThat(run(converted).log()).contains("id = 2").doesNotContain("id = 3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"tFilterColumns", "tAggregateRow"})
  void aNullThatGoesIntoAPrimitiveStopsTheLogBeforeIt(String type) {
    TestJob nulls = new TestJob();
    nulls
        .input("in.csv", "Integer id")
        .set("DIE_ON_ERROR", false)
        .to("tLogRow")
        .to(nulls.add(type).columns("int id"))
        .row("OPERATIONS", "OUTPUT_COLUMN", "id", "FUNCTION", "last", "INPUT_COLUMN", "id")
        .to("tReplicate");
    Converted converted = nulls.convert().isAuto();
    assertThat(converted.typesOf("tLogRow_1")).containsExactly("UserDefinedJavaClass");
    Run run = converted.file("in.csv", "771\n;\n773\n").run().fails();
    assertThat(run.log()).contains("- 771").doesNotContain("- 773");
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
