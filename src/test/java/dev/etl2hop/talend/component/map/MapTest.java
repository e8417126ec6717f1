package dev.etl2hop.talend.component.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.Converted;
import dev.etl2hop.fixture.Run;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.report.Finding;
import dev.etl2hop.report.Status;
import dev.etl2hop.talend.model.Mapper;
import dev.etl2hop.talend.model.Mapper.Match;
import dev.etl2hop.talend.model.TalendType;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MapTest {
  private final TestJob job = new TestJob();
  private final TestComponent map = job.input("main.csv", "int id, String key").to("tMap");

  private Converted withLookup() {
    job.input("lookup.csv", "String key, Integer size").lookupOf(map);
    return job.convert()
        .isAuto()
        .file("main.csv", "1;a\n2;b\n3;\n")
        .file("lookup.csv", "a;1\na;2\n;9\n");
  }

  @Test
  void plainReferencesStayNativeAndAUniqueMatchKeepsTheLastRow() {
    map.mapper().lookup("row2", Match.UNIQUE_MATCH, false, "", "String key = row1.key");
    map.mapper()
        .output("out", "", "int number = row1.id", "Integer size = row2.size", "String none");
    map.to("out", job.output("out.csv"));
    Converted converted = withLookup();
    assertThat(converted.typesOf("tMap_1"))
        .containsExactly("StreamLookup", "Constant", "SelectValues");
    converted.run().succeeds().wrote("out.csv", "1;2;", "2;;", "3;9;");
  }

  @Test
  void aLookupOnDiskIsReported() {
    TestJob stored = new TestJob();
    TestComponent map = stored.input("in.csv", "int id").to("tMap");
    stored.input("all.csv", "int id").lookupOf(map);
    map.mapper()
        .input(
            new Mapper.Input(
                "row2", List.of(), "", false, Match.ALL_ROWS, Mapper.Load.ON_DISK, List.of()))
        .output("out", "", "int id = row2.id");
    map.to("out", stored.output("out.csv"));

    stored
        .convert()
        .hasStatus(Status.PARTIAL)
        .file("in.csv", "1\n")
        .file("all.csv", "7\n")
        .run()
        .wrote("out.csv", "7");
  }

  @Test
  void eachMatchThatFailsTheLookupsFilterIsAnInnerJoinReject() {
    map.mapper()
        .lookup("row2", Match.ALL_MATCHES, true, "row2.size > 1", "String key = row1.key.trim()");
    map.mapper().output("big", "row2.size > 5", "int id = row1.id", "Integer size = row2.size");
    map.mapper().output("rest", "reject", "String text = row1.key + row2.size");
    map.mapper().output("lost", "innerReject", "int id = row1.id");
    Stream.of("big", "rest", "lost").forEach(name -> map.to(name, job.output(name + ".csv")));
    Converted converted = withLookup();
    assertThat(converted.typesOf("tMap_1")).containsExactly("UserDefinedJavaClass");
    converted
        .run()
        .succeeds()
        .wrote("big.csv", "3;9")
        .wrote("rest.csv", "a2")
        .wrote("lost.csv", "1", "2");
  }

  @Test
  void variablesLastFromRowToRowAndTypesAreTalends() {
    map.mapper().variables("int sum = Var.sum + row1.id");
    map.mapper()
        .output(
            "out",
            "",
            "int sum = Var.sum + Integer.MAX_VALUE",
            "Float third = row1.id / 3f",
            "int n = Numeric.sequence(\"s\", 5, 5)");
    map.to("out", job.output("out.csv"));
    job.convert()
        .isAuto()
        .file("main.csv", "1;a\n2;b\n")
        .run()
        .succeeds()
        .wrote("out.csv", "-2147483648;0.33333334;5", "-2147483646;0.6666667;10");
  }

  @Test
  void anExceptionFailsTheJobUnlessThereIsAnErrorOutput() {
    map.mapper().output("out", "", "int n = 6 / (row1.id - 1)");
    map.mapper().output("errors", "error", "String errorMessage", "String errorStackTrace");
    map.to("out", job.output("out.csv"));
    job.convert().file("main.csv", "1;a\n2;b\n").run().fails().logged("Exception in tMap_1");
    map.set("DIE_ON_ERROR", false)
        .to("errors", job.add("tFilterColumns"))
        .columns("String errorMessage")
        .toFile("errors.csv");
    job.convert()
        .isAuto()
        .file("main.csv", "1;a\n2;b\n")
        .run()
        .succeeds()
        .wrote("out.csv", "6")
        .wrote("errors.csv", "/ by zero");
  }

  @Test
  void aStackTraceThatIsWrittenIsNamedAsADifference() {
    map.mapper().output("errors", "error", "String errorMessage", "String errorStackTrace");
    map.set("DIE_ON_ERROR", false).to("errors", job.output("errors.csv"));
    job.convert().hasOnly("stack-trace");
  }

  @Test
  void aReloadedLookupSeesTheMainRowsValues() {
    List<Mapper.Entry> values =
        List.of(new Mapper.Entry("\"id\"", "row1.id", TalendType.OBJECT, true));
    map.mapper()
        .input(
            new Mapper.Input(
                "row2", List.of(), "", false, Match.ALL_ROWS, Mapper.Load.RELOAD, values));
    map.mapper().output("out", "", "String text = row1.key + row2.n");
    map.to("out", job.output("out.csv"));
    job.add("tFixedFlowInput")
        .columns("Integer n")
        .row("VALUES", "SCHEMA_COLUMN", "n", "VALUE", "(Integer) globalMap.get(\"id\") * 10")
        .lookupOf(map);
    job.convert()
        .isAuto()
        .file("main.csv", "1;a\n2;b\n")
        .run()
        .succeeds()
        .wrote("out.csv", "a10", "b20");
  }

  @Test
  void javaThatDoesNotCompileLeavesAPlaceholderAndTheJobStopsAtItsStart() {
    map.mapper().output("out", "", "int n = row1.missing");
    map.to("out", job.output("out.csv"));
    Converted converted =
        job.convert().hasStatus(Status.MANUAL).file("main.csv", "1;a\n").file("out.csv", "old\n");
    assertThat(converted.findings())
        .extracting(Finding::source)
        .anyMatch(source -> source.contains("row1.missing"));
    converted
        .run()
        .fails()
        .logged("placeholders that do nothing yet: tMap_1")
        .wrote("out.csv", "old");
    converted.variable("ALLOW_PLACEHOLDERS", "Y").run().succeeds().wrote("out.csv", "");
  }

  @Test
  void withItsMainInputDeactivatedNeitherItsLookupNorItsOutputRuns() {
    TestJob idle = new TestJob();
    TestComponent join = idle.add("tMap");
    idle.input("lookup.csv", "int id").toFile("seen.csv").lookupOf(join);
    join.mapper().lookup("row2", Match.ALL_ROWS, false, "", "int id");
    join.mapper().output("out", "", "int id = row2.id");
    join.to("out", idle.output("out.csv"));
    idle.trace("\"other\"");
    Run run = idle.convert().isAuto().file("out.csv", "kept\n").run().succeeds();
    assertThat(run.wrote("out.csv", "kept").wrote("trace.txt", "other").work().resolve("seen.csv"))
        .doesNotExist();
  }
}
