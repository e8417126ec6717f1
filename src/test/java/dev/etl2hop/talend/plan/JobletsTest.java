package dev.etl2hop.talend.plan;

import static dev.etl2hop.talend.model.Link.Kind.COMPONENT_OK;
import static dev.etl2hop.talend.model.Link.Kind.SUBJOB_OK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.report.Status;
import dev.etl2hop.talend.model.Settings;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class JobletsTest {
  private final TestJob job = new TestJob();

  @Test
  void rowsPassThroughNestedJobletsThatAreUsedTwice() {
    job.context("int step", "10");
    TestJob inner = job.project().addJoblet("AddStep");
    inner
        .add("INPUT")
        .columns("int id")
        .to("tJavaRow")
        .set("CODE", "output_row.id = row1.id + context.step;")
        .to("OUTPUT");
    job.project()
        .addJoblet("AddTwice")
        .add("INPUT")
        .columns("int id")
        .to("AddStep")
        .to("AddStep")
        .to("OUTPUT");
    job.input("in.csv", "int id").to("AddTwice").toFile("out.csv");

    job.convert().isAuto().file("in.csv", "1\n2\n").run().succeeds().wrote("out.csv", "21", "22");
  }

  @Test
  void aTriggeredJobletRunsBetweenItsNeighbours() {
    TestJob joblet = job.project().addJoblet("Audit");
    joblet.add("TRIGGER_INPUT").on(COMPONENT_OK, joblet.trace("\"audit of \" + jobName"));
    job.trace("\"before\"").on(SUBJOB_OK, job.add("Audit")).on(SUBJOB_OK, job.trace("\"after\""));

    job.convert().isAuto().run().succeeds().wrote("trace.txt", "before", "audit of Job", "after");
  }

  @Test
  void namesChangeInCodeAndKeysButNotInOtherTexts() {
    TestJob joblet = job.project().addJoblet("Halve");
    TestComponent code =
        joblet
            .add("INPUT")
            .columns("int row1, String text")
            .to("tJavaRow")
            .set(
                "CODE",
                """
                // It's the "share
                row2.row1 = row1 == null ? '"' : 12/row1.row1;
                row2.text = "row1.csv of tJavaRow_1";\
                """);
    code.to("OUTPUT");
    code.on(COMPONENT_OK, joblet.trace("globalMap.get(\"tJavaRow_1_NB_LINE\")"));
    job.input("in.csv", "int row1, String text").to("Halve").toFile("out.csv");

    job.convert()
        .isAuto()
        .file("in.csv", "4;a\n")
        .run()
        .succeeds()
        .wrote("out.csv", "3;row1.csv of tJavaRow_1")
        .wrote("trace.txt", "1");
  }

  @Test
  void theTreesOfAnXmlMapFollowTheirLinks() {
    TestJob joblet = job.project().addJoblet("Doubling");
    Settings column =
        new Settings(
            Map.of("name", "id", "type", "id_Integer", "expression", "2 * row1.id"), Map.of());
    Settings input = new Settings(Map.of("name", "row1"), Map.of());
    Settings output = new Settings(Map.of("name", "row2"), Map.of("nodes", List.of(column)));
    joblet
        .add("INPUT")
        .columns("Integer id")
        .to("tXMLMap")
        .row(
            "nodeData",
            new Settings(
                Map.of(), Map.of("inputTrees", List.of(input), "outputTrees", List.of(output))))
        .to("OUTPUT");
    job.input("in.csv", "Integer id").to("Doubling").toFile("out.csv");

    job.convert().isAuto().file("in.csv", "4\n").run().succeeds().wrote("out.csv", "8");
  }

  @Test
  void aNestedUseKeepsEachLinkOnItsOwnInput() {
    TestJob pair = job.project().addJoblet("Pair");
    pair.add("INPUT").columns("int id").toFile("first.csv");
    pair.add("INPUT").columns("int id").toFile("second.csv");
    TestJob outer = job.project().addJoblet("Outer");
    TestComponent use =
        outer.add("Pair").set("INPUT_1:CONNECTION", "row2").set("INPUT_2:CONNECTION", "row1");
    outer.input("a.csv", "int id").to(use);
    outer.input("b.csv", "int id").to(use);
    job.add("Outer");

    job.convert()
        .file("a.csv", "1\n")
        .file("b.csv", "2\n")
        .run()
        .succeeds()
        .wrote("first.csv", "2")
        .wrote("second.csv", "1");
  }

  @Test
  void theSubjobsOfAnUnlinkedUseRunAsTheJobsOwn() {
    TestJob joblet = job.project().addJoblet("Steps");
    joblet.add("tDie").text("MESSAGE", "first");
    joblet.trace("\"second\"");
    job.add("Steps");

    job.convert().isAuto().run().wrote("trace.txt", "second");
  }

  @Test
  void aUseOfCatchersLeavesTheJobsFailureAsItIs() {
    job.project().addJoblet("Logs").add("tLogCatcher").columns("String message").toFile("log.csv");
    job.project().addJoblet("Empty");
    job.add("tDie").text("MESSAGE", "stop");
    job.add("Logs");
    job.add("Empty");

    job.convert().isAuto().run().fails().wrote("log.csv", "stop");
  }

  @Test
  void aUseTakesTheVersionThatItNames() {
    job.project().addJoblet("Audit").trace("\"latest\"");
    job.project().addJoblet("Audit 0.1").trace("\"first\"");
    TestComponent use = job.add("Audit").set("PROCESS_TYPE_VERSION", "0.1");
    job.convert().isAuto().run().succeeds().wrote("trace.txt", "first");

    use.set("PROCESS_TYPE_VERSION", "0.2");
    assertThat(job.convert().hasStatus(Status.MANUAL).findings().toString())
        .contains("Audit 0.2 is not in the export");
  }

  @Test
  void aJobletThatContainsItselfIsRefused() {
    job.project().addJoblet("Again").add("Again");
    job.add("Again");

    assertThat(job.convert().hasStatus(Status.MANUAL).findings().toString())
        .contains("contain themselves");
  }

  @Test
  void jobletsThatMultiplyPastTheLimitAreRefusedAtTheirUse() {
    for (int level = 0; level < 9; level++) {
      TestJob joblet = job.project().addJoblet("Level" + level);
      for (int count = 0; count < 10; count++) {
        joblet.add(level < 8 ? "Level" + (level + 1) : "tJava");
      }
    }
    job.add("Level0");

    assertThat(job.convert().hasStatus(Status.MANUAL).findings().toString())
        .containsOnlyOnce("over 20000 components");
  }
}
