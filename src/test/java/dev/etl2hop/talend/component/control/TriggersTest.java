package dev.etl2hop.talend.component.control;

import static dev.etl2hop.talend.model.Link.Kind.COMPONENT_ERROR;
import static dev.etl2hop.talend.model.Link.Kind.COMPONENT_OK;
import static dev.etl2hop.talend.model.Link.Kind.PARALLELIZE;
import static dev.etl2hop.talend.model.Link.Kind.SUBJOB_ERROR;
import static dev.etl2hop.talend.model.Link.Kind.SUBJOB_OK;
import static dev.etl2hop.talend.model.Link.Kind.SYNCHRONIZE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.Converted;
import dev.etl2hop.fixture.Scripts;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.talend.model.Link;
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
  void theRunScriptEndsWithTheCodeOfATDie() {
    job.context("int code", "0");
    TestComponent first = job.trace("1");
    first.runIf("context.code == 0", job.add("tDie").text("MESSAGE", "plain").set("CODE", "7"));
    first.runIf(
        "context.code > 0", job.add("tDie").text("MESSAGE", "coded").set("CODE", "context.code"));
    Converted converted = job.convert().isAuto();
    Scripts scripts = new Scripts(converted, "-XX:TieredStopAtLevel=1");

    assertThat(converted.typesOf("tDie_1")).contains("ABORT");
    assertThat(scripts.run("Job").exit()).isEqualTo(7);
    assertThat(scripts.run("Job", "code=42").exit()).isEqualTo(42);
  }

  @Test
  void aTDieThatExitsTheJvmStopsItsParentAndThePostJob() {
    TestJob child = job.project().addChild("Child");
    child
        .trace("\"child\"")
        .on(SUBJOB_OK, child.add("tDie").text("MESSAGE", "all over").set("EXIT_JVM", true));
    child.add("tPostjob").on(Link.Kind.COMPONENT_OK, child.trace("\"child's post-job\""));
    TestComponent call = job.add("tRunJob").set("PROCESS:PROCESS_TYPE_PROCESS", "Child");
    call.on(SUBJOB_OK, job.trace("\"next\""));
    call.on(Link.Kind.SUBJOB_ERROR, job.trace("\"handler\""));
    job.add("tPostjob").on(Link.Kind.COMPONENT_OK, job.trace("\"post-job\""));

    job.convert().isAuto().run().fails().logged("all over").wrote("trace.txt", "child");
  }

  @Test
  void aTDieThatExitsTheJvmFailsAParentThatIgnoresErrors() {
    TestJob child = job.project().addChild("Child");
    child.add("tDie").text("MESSAGE", "all over").set("EXIT_JVM", true);
    job.add("tRunJob")
        .set("PROCESS:PROCESS_TYPE_PROCESS", "Child")
        .set("DIE_ON_CHILD_ERROR", false);

    job.convert().isAuto().run().fails().logged("all over");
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
