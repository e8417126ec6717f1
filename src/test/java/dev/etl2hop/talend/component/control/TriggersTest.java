package dev.etl2hop.talend.component.control;

import static dev.etl2hop.talend.model.Link.Kind.COMPONENT_ERROR;
import static dev.etl2hop.talend.model.Link.Kind.COMPONENT_OK;
import static dev.etl2hop.talend.model.Link.Kind.PARALLELIZE;
import static dev.etl2hop.talend.model.Link.Kind.SUBJOB_ERROR;
import static dev.etl2hop.talend.model.Link.Kind.SUBJOB_OK;
import static dev.etl2hop.talend.model.Link.Kind.SYNCHRONIZE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.Converted;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.report.Status;
import org.junit.jupiter.api.Test;

class TriggersTest {
  private final TestJob job = new TestJob();

  @Test
  void aComponentsTriggersFireBeforeItsSubjobs() {
    TestComponent first = job.trace("\"first\"");
    first.on(SUBJOB_OK, job.trace("\"subjob ok\"")).on(SUBJOB_OK, job.trace("\"last\""));
    first.on(SUBJOB_ERROR, job.trace("\"never\""));
    TestComponent code = job.add("tJava").set("CODE", "globalMap.put(\"count\", 3);");
    code.on(SUBJOB_OK, first);
    code.runIf("(Integer) globalMap.get(\"count\") > 2", job.trace("\"if\""));
    code.runIf("(Integer) globalMap.get(\"count\") > 3", job.trace("\"never\""));
    code.on(COMPONENT_OK, job.trace("\"component ok\""));

    job.convert()
        .isAuto()
        .run()
        .succeeds()
        .wrote("trace.txt", "if", "component ok", "first", "subjob ok", "last");
  }

  @Test
  void aFailedJobRunsItsPostJobAndStillFails() {
    job.add("tPostjob").on(COMPONENT_OK, job.trace("\"post\""));
    job.add("tPrejob").on(COMPONENT_OK, job.trace("\"pre\""));
    job.add("tJava").set("CODE", "Integer.parseInt(\"x\");").on(SUBJOB_OK, job.trace("\"never\""));

    job.convert().isAuto().run().fails().wrote("trace.txt", "pre", "post");
  }

  @Test
  void errorTriggersHandleAFailureTheComponentsFirst() {
    TestComponent broken = job.add("tJava").set("CODE", "Integer.parseInt(\"x\");");
    broken.on(SUBJOB_OK, job.trace("\"never\""));
    broken.on(SUBJOB_ERROR, job.trace("\"subjob error\""));
    broken.on(COMPONENT_ERROR, job.trace("globalMap.get(\"tJava_1_ERROR_MESSAGE\")"));

    job.convert()
        .isAuto()
        .run()
        .succeeds()
        .wrote("trace.txt", "For input string: \"x\"", "subjob error");
  }

  @Test
  void subjobsWithNoLinkRunInTheirOrderEvenAfterAFailure() {
    job.trace("\"one\"");
    job.add("tDie").text("MESSAGE", "stop");
    job.trace("\"two\"");
    job.trace("\"deactivated\"").deactivated();

    job.convert().isAuto().run().fails().wrote("trace.txt", "one", "two");
  }

  @Test
  void whatAParallelizeSynchronisesWaitsForAllBranches() {
    TestComponent fork = job.add("tParallelize").set("WAIT_FOR", "All");
    fork.on(PARALLELIZE, waiting("a", "b"));
    fork.on(PARALLELIZE, waiting("b", "a"));
    fork.on(SYNCHRONIZE, job.trace("globalMap.get(\"a\") + \" \" + globalMap.get(\"b\")"));

    job.convert().isAuto().run().succeeds().wrote("trace.txt", "done done");
  }

  @Test
  void theSubjobsOfAMultiThreadedJobRunSideBySide() {
    job.set("MULTI_THREAD_EXECATION", true);
    waiting("a", "b");
    waiting("b", "a");
    job.add("tPostjob")
        .on(COMPONENT_OK, job.trace("globalMap.get(\"a\") + \" \" + globalMap.get(\"b\")"));

    job.convert().isAuto().run().succeeds().wrote("trace.txt", "done done");
  }

  @Test
  void twoRunsInOneHopShareNothing() {
    job.context("int runs", "0");
    job.add("tJava")
        .set("CODE", "context.runs++; globalMap.put(\"seen\", globalMap.containsKey(\"seen\"));")
        .on(
            SUBJOB_OK,
            job.trace(
                "context.runs + \" \" + globalMap.get(\"seen\") + \" \" + Numeric.sequence(\"s\", 1, 1)"));
    Converted converted = job.convert().isAuto();

    converted.run().succeeds();
    converted.run().succeeds().wrote("trace.txt", "1 false 1", "1 false 1");
  }

  @Test
  void statsAndLogsThatWriteFilesAreReported() {
    job.set("ON_LOGCATCHER_FLAG", true).set("ON_FILES_FLAG", true).trace("1");

    assertThat(job.convert().hasStatus(Status.PARTIAL).findings().toString())
        .contains("stats-and-logs");
  }

  /** Ends only if the other one runs at the same time. */
  private TestComponent waiting(String own, String other) {
    return job.add("tJava")
        .set(
            "CODE",
            """
            globalMap.put("%1$s", "started");
            for (int i = 0; i < 3000 && globalMap.get("%2$s") == null; i++) Thread.sleep(10);
            globalMap.put("%1$s", globalMap.get("%2$s") == null ? "alone" : "done");
            """
                .formatted(own, other));
  }
}
