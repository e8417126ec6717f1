package dev.etl2hop.talend.component.control;

import static dev.etl2hop.talend.model.Link.Kind.SUBJOB_OK;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.Run;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.talend.model.Mapper;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StateTest {
  private final TestJob job = new TestJob();

  @Test
  void aLoadedContextHasItsTypesInLaterSubjobs() {
    job.context("Integer size", "1").context("String city", "Lyon");
    TestComponent input = job.input("context.csv", "String key, String value");
    input.to("tContextLoad");
    input.on(SUBJOB_OK, job.trace("(context.size + 1) + context.city"));

    job.convert().isAuto().file("context.csv", "size;41\n").run().wrote("trace.txt", "42Lyon");
  }

  @Test
  void theImplicitContextIsLoadedFirst() {
    job.context("String city", "Lyon").trace("context.city");
    job.set("IMPLICIT_TCONTEXTLOAD", true)
        .set("IMPLICIT_TCONTEXTLOAD_FILE", "\"job.conf\"")
        .set("FIELDSEPARATOR", "\"=\"");

    job.convert().isAuto().file("job.conf", "city=Oslo\n").run().wrote("trace.txt", "Oslo");
  }

  @Test
  void aDumpListsTheContext() {
    job.context("String city", "Lyon");
    job.add("tContextDump").columns("String key, String value").toFile("dump.csv");

    job.convert().isAuto().run().succeeds().wrote("dump.csv", "city;Lyon");
  }

  @Test
  void linkedHashOutputsFillOneStore() {
    TestComponent first = job.input("a.csv", "int id");
    first.to("tHashOutput");
    TestComponent second = first.on(SUBJOB_OK, job.input("b.csv", "int id"));
    second.to("tHashOutput").set("LINK_WITH", true).set("LIST", "tHashOutput_1");
    second.on(SUBJOB_OK, hash("tHashOutput_1")).toFile("out.csv");

    job.convert()
        .isAuto()
        .file("a.csv", "1\n2\n")
        .file("b.csv", "3\n")
        .run()
        .succeeds()
        .wrote("out.csv", "1", "2", "3");
  }

  @Test
  void aValueSetUpstreamIsSeenDownstreamOnTheSameRow() {
    job.input("in.csv", "int id")
        .to("tJavaRow")
        .set("CODE", "output_row.id = 0; globalMap.put(\"id\", input_row.id);")
        .to("tReplicate")
        .to("tJavaRow")
        .set("CODE", "output_row.id = (Integer) globalMap.get(\"id\");")
        .toFile("out.csv");
    String rows = numbers(20_000);

    assertThat(job.convert().isAuto().file("in.csv", rows).run().succeeds().text("out.csv"))
        .isEqualTo(rows);
  }

  @Test
  void aFlowThatSplitsAndMeetsAgainThroughHashesDoesNotHang() {
    TestComponent input = job.input("in.csv", "int id");
    TestComponent split = input.to("tReplicate");
    split.to("tHashOutput");
    split.to("tHashOutput");
    TestComponent unite = job.add("tUnite");
    input.on(SUBJOB_OK, hash("tHashOutput_1")).to(unite);
    hash("tHashOutput_2").to(unite).toFile("out.csv");

    Run run = job.convert().isAuto().file("in.csv", numbers(100_000)).run();
    assertThat(run.succeeds().text("out.csv")).hasLineCount(200_000);
  }

  @Test
  void aFlowThatMeetsAgainInAUniteDoesNotHang() {
    TestComponent split = job.input("in.csv", "int id").to("tReplicate");
    TestComponent unite = job.add("tUnite");
    split.to(unite);
    split.to("tUniqRow").to(unite).toFile("out.csv");
    String rows = numbers(120_000);

    String written = job.convert().isAuto().file("in.csv", rows).run().succeeds().text("out.csv");
    assertThat(written.equals(rows + rows)).as("each input's rows, in order").isTrue();
  }

  /** The moves between classes are compiled after 20,000 rows. */
  @Test
  void lateRowsPassBetweenClassesAsEarlyOnesDo() {
    String columns =
        "int a, Integer b, long c, short d, byte e, float f, double g, boolean h, char i,"
            + " Character j, String k, BigDecimal l, byte[] m, Object n, Float o";
    job.input("in.csv", columns).to("tJavaRow").set("CODE", copyOf(columns)).toFile("out.csv");
    String rows =
        "1;2;3;4;5;6.5;7.5;true;x;y;text;8.10;bytes;object;9.5\n-1;;0;0;0;0.0;0.0;false;z;;;;b;o;\n"
            .repeat(10_100);

    String written = job.convert().file("in.csv", rows).run().succeeds().text("out.csv");
    assertThat(written.lines().distinct())
        .containsExactlyElementsOf(rows.lines().limit(2).toList());
    assertThat(written).hasLineCount(20_200);
  }

  private static String copyOf(String columns) {
    return columns.replaceAll("\\S+ (\\w),?", "output_row.$1 = input_row.$1;");
  }

  @Test
  void aFlowThatLooksItselfUpDoesNotHang() {
    TestComponent split =
        job.input("in.csv", "int id")
            .to("tJavaRow")
            .set("CODE", "output_row.id = input_row.id;")
            .to("tReplicate");
    TestComponent map = split.to("tMap");
    split.lookupOf(map);
    map.mapper()
        .lookup("row4", Mapper.Match.UNIQUE_MATCH, true, "", "int id = row3.id + 1")
        .output("out", "", "int id = row3.id");
    map.to("out", job.output("out.csv"));

    Run run = job.convert().isAuto().file("in.csv", numbers(100_000)).run();
    assertThat(run.succeeds().text("out.csv")).hasLineCount(99_999);
  }

  private TestComponent hash(String output) {
    return job.add("tHashInput").columns("int id").set("LIST", output);
  }

  private static String numbers(int count) {
    return IntStream.range(0, count).mapToObj(number -> number + "\n").collect(joining());
  }
}
