package dev.etl2hop.talend.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.Run;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestDatabase;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.report.Status;
import dev.etl2hop.talend.model.Link;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class JobSettingsTest {
  private final TestJob job = new TestJob();

  private void measureWarnAndFail() {
    List.of("STAT", "LOG", "METER").forEach(kind -> job.set("ON_" + kind + "CATCHER_FLAG", true));
    TestComponent input = job.input("in.csv", "int id").set("TSTATCATCHER_STATS", true);
    input.to("tFlowMeter").toFile("out.csv");
    input
        .on(Link.Kind.SUBJOB_OK, job.add("tWarn").text("MESSAGE", "café"))
        .on(Link.Kind.SUBJOB_OK, job.add("tJava").set("CODE", "Integer.parseInt(\"x\");"));
  }

  @Test
  void statsAndLogsGoToFilesAndTheConsole() {
    measureWarnAndFail();
    job.context("String folder", "watch")
        .set("ON_FILES_FLAG", true)
        .set("ON_CONSOLE_FLAG", true)
        .set("ENCODING", "UTF-8")
        .set("FILE_PATH", "context.folder + \"\\\\today\"")
        .set("FILENAME_STATS", "\"stats.txt\"")
        .set("FILENAME_METTER", "\"meter.txt\"");

    Run run =
        job.convert()
            .isAuto()
            .file("in.csv", "1\n2\n")
            .file("watch/today/meter.txt", "earlier\n")
            .run()
            .fails()
            .logged("talendLogs_CONSOLE", "talendStats_CONSOLE", "talendMeter_CONSOLE");

    assertThat(run.text("watch/today/stats.txt").replaceAll("(?m)^.*;Default;|\\d+$", "").lines())
        .containsExactly(
            ";begin;;",
            "tFileInputDelimited_1;begin;;",
            "tFileInputDelimited_1;end;success;",
            ";end;failure;");
    assertThat(run.text("watch/today/logs_file.txt").replaceAll("(?m)^.*;Job;Default;", "").lines())
        .containsExactly(
            "4;tWarn;tWarn_1;café;42",
            "6;Java Exception;tJava_1;java.lang.NumberFormatException:For input string: \"x\";1");
    assertThat(run.text("watch/today/meter.txt"))
        .matches("earlier\n\\d{4}-.*;0\\.1;Default;tFlowMeter_1;row1;2;;\n");
  }

  @ParameterizedTest
  @EnumSource(names = {"SQLITE", "POSTGRESQL", "MARIADB"})
  void statsAndLogsGoToTablesThatAreMadeAsNeeded(TestDatabase.Kind kind) {
    TestDatabase database = new TestDatabase(kind);
    measureWarnAndFail();
    name(database, "Output", "");
    job.set("ON_DATABASE_FLAG", true)
        .set("CATCH_USER_WARNING", false)
        .set("TABLE_STATS", "\"stats\"")
        .set("TABLE_LOGS", "\"logs\"")
        .set("TABLE_METER", "\"meters\"");

    job.convert()
        .hasStatus(statusOf(kind))
        .hides(TestDatabase.PASSWORD)
        .file("in.csv", "1\n2\n")
        .run()
        .fails();

    assertThat(database.rows("SELECT job, message_type, message FROM stats WHERE origin IS NULL"))
        .containsExactly("Job;begin;null", "Job;end;failure");
    assertThat(database.rows("SELECT origin, code FROM logs")).containsExactly("tJava_1;1");
    assertThat(database.rows("SELECT label, count FROM meters")).containsExactly("row1;2");
  }

  @ParameterizedTest
  @EnumSource(names = {"SQLITE", "H2", "POSTGRESQL", "MARIADB"})
  void theImplicitContextComesFromATable(TestDatabase.Kind kind) {
    TestDatabase database = new TestDatabase(kind);
    database.execute(
        "CREATE TABLE settings (\"key\" VARCHAR(9), \"value\" VARCHAR(9), stage VARCHAR(9))"
            .replace("\"", kind == TestDatabase.Kind.MARIADB ? "`" : "\""),
        "INSERT INTO settings VALUES ('city', 'Oslo', 'live'), ('days', '7', 'live'), ('days', '1', 'test')");
    job.context("String city", "Lyon").context("int days", "0").context("String stage", "live");
    job.add("tPrejob").on(Link.Kind.COMPONENT_OK, job.trace("context.city"));
    job.trace("(context.days + 1)");
    name(database, "Input", "_IMPLICIT_CONTEXT");
    job.set("IMPLICIT_TCONTEXTLOAD", true)
        .set("FROM_DATABASE_FLAG_IMPLICIT_CONTEXT", true)
        .set("DBTABLE_IMPLICIT_CONTEXT", "\"settings\"")
        .set("QUERY_CONDITION_IMPLICIT_CONTEXT", "\"stage = '\" + context.stage + \"'\"");

    job.convert().hasStatus(statusOf(kind)).run().succeeds().wrote("trace.txt", "Oslo", "8");
  }

  @Test
  void theImplicitContextsFileHasTheStatedEncoding() {
    job.context("String city", "Lyon").trace("context.city");
    job.set("IMPLICIT_TCONTEXTLOAD", true)
        .set("IMPLICIT_TCONTEXTLOAD_FILE", "\"job.conf\"")
        .set("OVERRIDE_ENCODING_FLAG", true)
        .set("OVERRIDE_ENCODING_IN_EXTRA", "UTF-8");

    job.convert().isAuto().file("job.conf", "city;Tromsø\n").run().wrote("trace.txt", "Tromsø");
  }

  /** Hop does not come with MariaDB's driver. */
  private static Status statusOf(TestDatabase.Kind kind) {
    return kind == TestDatabase.Kind.MARIADB ? Status.PARTIAL : Status.AUTO;
  }

  /** Gives the job the settings that a component for the database has. */
  private void name(TestDatabase database, String kind, String suffix) {
    TestJob other = new TestJob();
    database.add(other, kind);
    var component = other.model().nodes().getFirst();
    component.settings().values().forEach((name, value) -> job.set(name + suffix, value));
    job.set("DB_TYPE" + suffix, component.type())
        .set("DBFILE" + suffix, component.settings().text("DBNAME"));
  }
}
