package dev.etl2hop.talend.component.control;

import static dev.etl2hop.talend.model.Link.Kind.SUBJOB_OK;

import dev.etl2hop.fixture.TestJob;
import org.junit.jupiter.api.Test;

class CatchersTest {
  private final TestJob job = new TestJob();

  @Test
  void aLogCatcherGetsWarningsAndDeaths() {
    catcher(
        "tLogCatcher",
        "String job, Integer priority, String type, String origin, String message, Integer code");
    job.add("tWarn")
        .text("MESSAGE", "careful")
        .on(SUBJOB_OK, job.add("tDie").text("MESSAGE", "stop").set("CODE", "9"));

    job.convert()
        .isAuto()
        .run()
        .fails()
        .wrote("caught.csv", "Job;4;tWarn;tWarn_1;careful;42", "Job;5;tDie;tDie_1;stop;9");
  }

  @Test
  void aLogCatcherGetsExceptions() {
    catcher("tLogCatcher", "String type, String origin, String message");
    job.add("tJava").set("CODE", "if (true) throw new IllegalStateException(\"broken\");");

    job.convert()
        .isAuto()
        .run()
        .fails()
        .wrote("caught.csv", "Java Exception;tJava_1;java.lang.IllegalStateException:broken");
  }

  @Test
  void anAssertCatcherGetsEachVerdict() {
    catcher("tAssertCatcher", "String origin, String status, String description");
    job.add("tAssert")
        .set("EXPRESSION", "1 < 2")
        .text("DESCRIPTION", "less")
        .on(SUBJOB_OK, job.add("tAssert").set("EXPRESSION", "1 > 2").text("DESCRIPTION", "more"));

    job.convert()
        .isAuto()
        .run()
        .succeeds()
        .wrote("caught.csv", "tAssert_1;Ok;less", "tAssert_2;Failed;more");
  }

  @Test
  void aMeterCountsItsLink() {
    catcher("tFlowMeterCatcher", "String origin, String label, Integer count");
    job.input("in.csv", "int id").to("tFlowMeter").toFile("out.csv");

    job.convert()
        .isAuto()
        .file("in.csv", "1\n2\n3\n")
        .run()
        .succeeds()
        .wrote("caught.csv", "tFlowMeter_1;row2;3")
        .wrote("out.csv", "1", "2", "3");
  }

  @Test
  void aStatCatcherGetsTheJobAndTheComponentsThatAskForIt() {
    catcher("tStatCatcher", "String origin, String message_type, String message");
    job.add("tJava").set("CODE", "").set("TSTATCATCHER_STATS", true);

    job.convert()
        .isAuto()
        .run()
        .succeeds()
        .wrote("caught.csv", ";begin;", "tJava_1;begin;", "tJava_1;end;success", ";end;success");
  }

  private void catcher(String type, String columns) {
    job.add(type).columns(columns).toFile("caught.csv").set("APPEND", true);
  }
}
