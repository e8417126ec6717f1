package dev.etl2hop.talend.component.database;

import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.Converted;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestDatabase;
import dev.etl2hop.fixture.TestDatabase.Kind;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.talend.model.Link;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class QueryInputTest {
  private final TestJob job = new TestJob();

  private static TestDatabase shop(Kind kind) {
    return new TestDatabase(kind)
        .execute(
            "CREATE TABLE item (id INT, name VARCHAR(20), price DECIMAL(6,2))",
            "INSERT INTO item VALUES (1, ' pen ', 1.25), (2, '', NULL), (NULL, NULL, 3.75)");
  }

  @ParameterizedTest
  @EnumSource
  void columnsAreReadByPositionWithTheSchemasTypes(Kind kind) {
    shop(kind)
        .add(job, "Input")
        .set("QUERY", "\"SELECT * FROM item\nWHERE COALESCE(id, 0) < \" + (1 + 2)")
        .set("TRIM_ALL_COLUMN", true)
        .columns("String code, String label, Double cost, int absent")
        .toFile("out.csv");
    job.convert().run().succeeds().wrote("out.csv", "1;pen;1.25;0", "2;;;0", ";;3.75;0");
  }

  @ParameterizedTest
  @EnumSource(names = {"POSTGRESQL", "MYSQL", "MARIADB"})
  void plainColumnsOfAKnownTableAreReadByTableInput(Kind kind) {
    job.context("int least", "0");
    TestComponent input =
        shop(kind)
            .add(job, "Input")
            .set(
                "QUERY",
                "\"SELECT item.id AS b, name a, id, price FROM item WHERE COALESCE(id, 9) > \" + context.least")
            .schema(Tables.retrieved("Integer a, String b, String c", "INT", "VARCHAR", "VARCHAR"));
    input.to("tLogRow");
    input.toFile("out.csv");
    Converted converted = job.convert();
    assertThat(converted.typesOf(input.name())).containsExactly("TableInput", "SelectValues");
    converted.run().succeeds().wrote("out.csv", "1; pen ;1", "2;;2", ";;");
  }

  @ParameterizedTest
  @EnumSource(names = {"POSTGRESQL", "MYSQL"})
  void tableInputTakesEachTurnsContextAheadOfAClass(Kind kind) {
    job.context("int id", "0");
    TestComponent input =
        shop(kind)
            .add(job, "Input")
            .set("QUERY", "\"SELECT name FROM item WHERE id = \" + context.id")
            .schema(Tables.retrieved("String name", "VARCHAR"));
    job.input("in.csv", "int id")
        .to("tFlowToIterate")
        .set("DEFAULT_MAP", true)
        .on(
            Link.Kind.ITERATE,
            job.add("tJava").set("CODE", "context.id = (Integer) globalMap.get(\"row1.id\");"))
        .on(Link.Kind.COMPONENT_OK, input);
    input
        .to("tFilterRow")
        .set("USE_ADVANCED", true)
        .set("ADVANCED_COND", "input_row.name != null")
        .toFile("out.csv")
        .set("APPEND", true);

    Converted converted = job.convert();
    assertThat(converted.typesOf(input.name())).contains("TableInput");
    converted.file("in.csv", "1\n2\n").run().succeeds().wrote("out.csv", " pen ", "");
  }

  @Test
  void aNullInAPrimitiveFailsTheJob() {
    shop(Kind.SQLITE)
        .add(job, "Input")
        .text("QUERY", "SELECT id FROM item")
        .columns("int id")
        .toFile("out.csv");
    job.convert().isAuto().run().fails().logged("Null value in non-Nullable column");
  }

  @Test
  void aDecimalKeepsItsScaleAndADateIsAPlainDate() {
    new TestDatabase(Kind.POSTGRESQL)
        .add(job, "Input")
        .text("QUERY", "SELECT 1.50::numeric(5,2), timestamp '2020-01-02 03:04:05.678901'")
        .set("USE_CURSOR", true)
        .columns("BigDecimal sum, Date moment")
        .to("tJavaRow")
        .set("CODE", "System.out.println(input_row.sum + \" on \" + input_row.moment);");
    job.convert().isAuto().run().succeeds().logged("1.50 on Thu Jan 02 03:04:05 UTC 2020");
  }

  @Test
  void theZeroDateOfMysqlIsRead() {
    new TestDatabase(Kind.MYSQL)
        .execute(
            "CREATE TABLE item (day DATE)",
            "INSERT IGNORE INTO item VALUES ('0000-00-00'), ('2020-02-03')")
        .add(job, "Input")
        .text("QUERY", "SELECT day FROM item")
        .columns("Date day yyyy-MM-dd")
        .toFile("out.csv");
    job.convert().run().succeeds().wrote("out.csv", "0002-12-31", "2020-02-03");
  }

  @Test
  void theJobSeesTheQueryAndTheCount() {
    TestComponent input =
        shop(Kind.H2).add(job, "Input").text("QUERY", "SELECT id FROM item").columns("Integer id");
    input.toFile("out.csv");
    input.on(
        Link.Kind.SUBJOB_OK,
        job.add("tJava")
            .set(
                "CODE",
                "System.out.println(globalMap.get(\"tJDBCInput_1_NB_LINE\") + \" of \" + globalMap.get(\"tJDBCInput_1_QUERY\"));"));
    job.convert().isAuto().run().succeeds().logged("3 of SELECT id FROM item");
  }
}
