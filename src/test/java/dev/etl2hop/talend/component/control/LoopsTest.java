package dev.etl2hop.talend.component.control;

import static dev.etl2hop.talend.model.Link.Kind.ITERATE;
import static dev.etl2hop.talend.model.Link.Kind.SUBJOB_OK;

import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.talend.model.Link;
import org.junit.jupiter.api.Test;

class LoopsTest {
  private static final String VALUE = "globalMap.get(\"tLoop_1_CURRENT_VALUE\")";

  private final TestJob job = new TestJob();

  @Test
  void loopsNest() {
    TestComponent outer = loop("3", "1", "-2").set("INCREASE", false);
    TestComponent inner =
        job.add("tForeach").row("VALUES", "VALUE", "\"a\"").row("VALUES", "VALUE", "\"b\"");
    outer
        .on(ITERATE, inner)
        .on(ITERATE, job.trace(VALUE + " + globalMap.get(\"tForeach_1_CURRENT_VALUE\")"));
    outer.on(SUBJOB_OK, job.trace("\"end\""));

    job.convert().isAuto().run().succeeds().wrote("trace.txt", "3a", "3b", "1a", "1b", "end");
  }

  @Test
  void aLoopWithNoTurnRunsNothing() {
    TestComponent loop = loop("1", "0", "1");
    loop.on(ITERATE, job.trace("\"never\""));
    loop.on(SUBJOB_OK, job.trace("\"end\""));

    job.convert().isAuto().run().succeeds().wrote("trace.txt", "end");
  }

  @Test
  void aWhileLoopSeesWhatItsTurnsChange() {
    job.context("int left", "3");
    job.add("tLoop")
        .set("FORLOOP", false)
        .set("WHILELOOP", true)
        .set("DECLARATION", "int i = 0")
        .set("CONDITION", "context.left > 0")
        .set("ITERATION", "i++")
        .on(ITERATE, job.trace("context.left--"));

    job.convert().isAuto().run().succeeds().wrote("trace.txt", "3", "2", "1");
  }

  @Test
  void aFailedTurnEndsTheLoopAndFailsTheJob() {
    TestComponent loop = loop("2", "-2", "-1").set("INCREASE", false);
    loop.on(ITERATE, job.trace("(2 / (Integer) " + VALUE + ")"));
    loop.on(SUBJOB_OK, job.trace("\"never\""));

    job.convert().isAuto().run().fails().wrote("trace.txt", "1", "2");
  }

  @Test
  void theFilesOfAListAreReadIntoOneFlow() {
    files()
        .on(
            ITERATE,
            job.input("", "int id")
                .set("FILENAME", "(String) globalMap.get(\"tFileList_1_CURRENT_FILEPATH\")"))
        .to("tUnite")
        .toFile("all.csv");

    job.convert()
        .isAuto()
        .file("in/b.csv", "3\n")
        .file("in/a.csv", "1\n2\n")
        .file("in/c.txt", "4\n")
        .run()
        .succeeds()
        .wrote("all.csv", "1", "2", "3");
  }

  @Test
  void turnsBecomeRows() {
    files()
        .on(ITERATE, job.add("tIterateToFlow").columns("String name"))
        .row(
            "MAPPING",
            "SCHEMA_COLUMN",
            "name",
            "VALUE",
            "(String) globalMap.get(\"tFileList_1_CURRENT_FILE\")")
        .toFile("names.csv");

    job.convert()
        .isAuto()
        .file("in/é b.csv", "")
        .file("in/a.csv", "")
        .run()
        .succeeds()
        .wrote("names.csv", "a.csv", "é b.csv");
  }

  @Test
  void rowsBecomeTurnsWithTheirRealTypes() {
    job.input("in.csv", "int id, String name")
        .to("tFlowToIterate")
        .on(
            ITERATE,
            job.trace("((Integer) globalMap.get(\"row1.id\") + 1) + globalMap.get(\"row1.name\")"));

    job.convert().isAuto().file("in.csv", "1;a\n5;b\n").run().wrote("trace.txt", "2a", "6b");
  }

  @Test
  void aWaitEndsWithTheFileThatIsThere() {
    job.add("tWaitForFile")
        .set("WAIT", "1")
        .set("MAX_ITERATIONS", "3")
        .text("DIRECTORY", "in")
        .text("FILEMASK", "*.csv")
        .set("INCLUDE_PRESENT", true)
        .set("ACTION_ON", "filecreated")
        .set("THEN", "exitloop")
        .on(ITERATE, job.trace("globalMap.get(\"tWaitForFile_1_FILENAME\")"));

    job.convert().isAuto().file("in/a.csv", "").run().succeeds().wrote("trace.txt", "a.csv");
  }

  private TestComponent files() {
    return job.add("tFileList")
        .text("DIRECTORY", "in")
        .set("LIST_MODE", "FILES")
        .set("GLOBEXPRESSIONS", true)
        .set("ORDER_BY_FILENAME", true)
        .set("ORDER_ACTION_ASC", true)
        .row("FILES", "FILEMASK", "\"*.csv\"");
  }

  private TestComponent loop(String from, String to, String step) {
    return job.add("tLoop").set("FORLOOP", true).set("FROM", from).set("TO", to).set("STEP", step);
  }

  @Test
  void aLongLoopLeavesTheUsersLinesInHopsMemoryButNotHopsOwn() {
    TestComponent loop = job.add("tLoop").set("FORLOOP", true).set("TO", "200");
    TestComponent first = job.add("tJava").set("CODE", "log.info(\"from a class\");");
    loop.on(Link.Kind.ITERATE, first);
    first.on(Link.Kind.COMPONENT_OK, job.add("tWarn").text("MESSAGE", "from an action"));
    loop.on(
        Link.Kind.SUBJOB_OK,
        job.add("tJava")
            .set(
                "CODE",
                """
                Object root = transform.getPipeline().getParentWorkflow();
                Object channel = root.getClass().getMethod("getLogChannelId").invoke(root);
                Object store = org.apache.hop.core.logging.HopLogStore.getAppender();
                String kept = store.getClass().getMethod("getBuffer", String.class, boolean.class)
                    .invoke(store, channel, false) + ".";
                System.out.println("kept " + (kept.split("from a class").length - 1)
                    + " " + (kept.split("from an action").length - 1)
                    + " " + (kept.split("Execution started").length < 100)
                    + " " + (kept.split("Using run configuration").length < 100));
                int loaded = 0;
                for (org.apache.hop.core.logging.ILoggingObject source : org.apache.hop.core.logging.LoggingRegistry.getInstance().getMap().values())
                  if (String.valueOf(source.getObjectName()).contains("ClassMeta@")) loaded++;
                System.out.println("few channels " + (loaded < 150));
                """));
    job.convert().isAuto().run().succeeds().logged("kept 200 200 true true", "few channels true");
  }
}
