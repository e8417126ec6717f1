package dev.etl2hop.talend.plan;

import static dev.etl2hop.talend.model.Link.Kind.COMPONENT_OK;
import static dev.etl2hop.talend.model.Link.Kind.SUBJOB_OK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.report.Status;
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
