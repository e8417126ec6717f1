package dev.etl2hop.talend.component.database;

import static dev.etl2hop.talend.model.Link.Kind.ITERATE;
import static dev.etl2hop.talend.model.Link.Kind.SUBJOB_OK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.Converted;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestDatabase;
import dev.etl2hop.fixture.TestDatabase.Kind;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.report.Status;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.TalendType;
import java.util.List;
import org.junit.jupiter.api.Test;

class StatementsTest {
  private final TestJob job = new TestJob();

  private static TestDatabase shop(Kind kind) {
    return new TestDatabase(kind)
        .execute(
            "CREATE TABLE item (id INT PRIMARY KEY, name VARCHAR(9))",
            "INSERT INTO item VALUES (1, ' pen '), (2, 'ink')");
  }

  private TestComponent print(String java) {
    return job.add("tJava").set("CODE", "System.out.println(" + java + ");");
  }

  @Test
  void aStatementRunsForEachRowAndRejectsThoseThatFail() {
    TestDatabase shop = shop(Kind.SQLITE);
    TestComponent row =
        job.input("in.csv", "int id")
            .to(shop.add(job, "Row"))
            .set("QUERY", "\"INSERT INTO item VALUES (\" + row1.id + \", 'new')\"");
    row.columns("REJECT", "int id").to("REJECT", job.output("refused.csv"));
    job.convert().isAuto().file("in.csv", "3\n1\n").run().succeeds().wrote("refused.csv", "1");
    assertThat(shop.rows("SELECT id FROM item WHERE name = 'new'")).containsExactly("3");
  }

  @Test
  void aFailedStatementStopsNothingUnlessItIsToDie() {
    TestDatabase shop = shop(Kind.POSTGRESQL);
    TestComponent first = shop.add(job, "Row").text("QUERY", "DROP TABLE absent");
    TestComponent second = shop.add(job, "Row").text("QUERY", "DELETE FROM item WHERE id = 1");
    first.on(SUBJOB_OK, second);
    second.on(SUBJOB_OK, shop.add(job, "Row").text("QUERY", "DROP TABLE absent"));
    Converted converted = job.convert().isAuto();
    assertThat(converted.typesOf(first.name())).containsExactly("CHECK_DB_CONNECTIONS", "SQL");
    converted.run().succeeds();
    assertThat(shop.rows("SELECT id FROM item")).containsExactly("2");
  }

  @Test
  void aRefusedLoginFailsTheJobEvenSo() {
    shop(Kind.POSTGRESQL).add(job, "Row").text("PASS", "wrong").text("QUERY", "DELETE FROM item");
    job.convert().run().fails();
  }

  @Test
  void aPreparedQueryGivesARecordSet() {
    job.input("in.csv", "int least")
        .to(shop(Kind.H2).add(job, "Row"))
        .columns("int least, Object found")
        .text("QUERY", "SELECT * FROM item WHERE id >= ? ORDER BY id")
        .set("USE_PREPAREDSTATEMENT", true)
        .row(
            "SET_PREPAREDSTATEMENT_PARAMETERS",
            "PARAMETER_INDEX",
            "1",
            "PARAMETER_TYPE",
            "Int",
            "PARAMETER_VALUE",
            "row1.least")
        .set("PROPAGATE_RECORD_SET", true)
        .set("RECORD_SET_COLUMN", "found")
        .to("tParseRecordSet")
        .columns("int least, Long id, String label")
        .set("RECORDSET_FIELD", "found")
        .row("ATTRIBUTE_TABLE", "SCHEMA_COLUMN", "id", "VALUE", "\"id\"")
        .row("ATTRIBUTE_TABLE", "SCHEMA_COLUMN", "label", "VALUE", "2")
        .toFile("out.csv");
    job.convert()
        .isAuto()
        .file("in.csv", "1\n2\n3\n")
        .run()
        .succeeds()
        .wrote("out.csv", "1;1;pen", "1;2;ink", "2;2;ink");
  }

  @Test
  void aProcedureTakesAndGivesValues() {
    TestDatabase shop =
        shop(Kind.MYSQL)
            .execute(
                "CREATE PROCEDURE find(IN wanted INT, OUT label TEXT, INOUT n INT) BEGIN SET label = (SELECT name FROM item WHERE id = wanted), n = n * 2; END");
    job.input("in.csv", "int id, Integer n")
        .to(shop.add(job, "SP"))
        .columns("int id, String label, Integer n")
        .text("SP_NAME", "find")
        .row("SP_ARGS", "COLUMN", "id", "TYPE", "IN")
        .row("SP_ARGS", "COLUMN", "label", "TYPE", "OUT")
        .row("SP_ARGS", "COLUMN", "n", "TYPE", "INOUT")
        .toFile("out.csv");
    job.convert().file("in.csv", "2;4\n7;\n").run().succeeds().wrote("out.csv", "2;ink;8", "7;;");
  }

  @Test
  void eachInsertedRowGetsItsGeneratedKey() {
    TestDatabase shop =
        new TestDatabase(Kind.MYSQL)
            .execute("CREATE TABLE item (id INT AUTO_INCREMENT PRIMARY KEY, name TEXT)");
    TestComponent connection = shop.add(job, "Connection").set("AUTO_COMMIT", true);
    TestComponent file = job.input("in.csv", "String name");
    file.to(shop.add(job, "Output", connection))
        .text("TABLE", "item")
        .set("EXTENDINSERT", false)
        .to(shop.add(job, "LastInsertId", connection))
        .columns("String name, Integer last_insert_id")
        .toFile("out.csv");
    connection.on(SUBJOB_OK, file);
    job.convert().file("in.csv", "a\nb\n").run().succeeds().wrote("out.csv", "a;1", "b;2");
  }

  @Test
  void tablesAndTheirColumnsAreListedOnceRowsAreThere() {
    TestDatabase shop = shop(Kind.MYSQL);
    TestComponent connection = shop.add(job, "Connection");
    TestComponent waiting =
        job.add("tWaitForSqlData")
            .set("CONNECTION", connection.name())
            .text("TABLE", "item")
            .set("OPERATOR", ">=")
            .set("VALUE", 2);
    TestComponent tables = shop.add(job, "TableList", connection);
    TestComponent columns =
        shop.add(job, "ColumnList", connection)
            .set("TABLE_NAME", "globalMap.get(\"tMysqlTableList_1_CURRENT_TABLE\")");
    connection.on(SUBJOB_OK, waiting);
    waiting.on(ITERATE, tables);
    tables.on(ITERATE, columns);
    columns.on(
        ITERATE,
        print(
            "globalMap.get(\"tMysqlColumnList_1_COLUMN_NAME\") + \" is \" + globalMap.get(\"tMysqlColumnList_1_DATA_TYPE\")"));
    job.convert().run().succeeds().logged("id is int", "name is varchar");
  }

  @Test
  void aDynamicColumnIsWrittenToAFileAndTheLog() {
    shop(Kind.POSTGRESQL)
        .add(job, "Input")
        .text("QUERY", "SELECT id, NULL AS none, DATE '2026-01-05' AS day, 7 FROM item ORDER BY id")
        .schema(
            new Schema(
                "FLOW",
                "FLOW",
                List.of(
                    Column.of("key", TalendType.INTEGER, false),
                    new Column(
                        "rest",
                        TalendType.DYNAMIC,
                        true,
                        false,
                        -1,
                        -1,
                        "\"dd.MM.yy\"",
                        "",
                        "rest",
                        ""),
                    Column.of("last", TalendType.INTEGER, false))))
        .to("tLogRow")
        .toFile("out.csv")
        .set("INCLUDEHEADER", true);
    job.convert()
        .hasStatus(Status.PARTIAL)
        .run()
        .succeeds()
        .wrote("out.csv", "key;none;day;last", "1;;05.01.26;7", "2;;05.01.26;7")
        .logged("1||05.01.26|7");
  }

  @Test
  void aDynamicColumnCarriesWhatTheQueryGives() {
    TestDatabase source = shop(Kind.SQLITE);
    TestDatabase target =
        new TestDatabase(Kind.POSTGRESQL)
            .execute(
                "CREATE TABLE item (name TEXT, twice INT, id INT, last INT)",
                "INSERT INTO item VALUES ('old', 0, 2, 0)");
    source
        .add(job, "Input")
        .text("QUERY", "SELECT id, name, id * 2 AS twice, 7 FROM item")
        .columns("int id key, Dynamic rest, int last")
        .to(target.add(job, "Output"))
        .text("TABLE", "item")
        .set("DATA_ACTION", "UPDATE_OR_INSERT")
        .set("DIE_ON_ERROR", true);
    job.convert().run().succeeds();
    assertThat(target.rows("SELECT * FROM item ORDER BY id"))
        .containsExactly(" pen ;2;1;7", "ink;4;2;7");
  }

  @Test
  void tableInputTrimsAsJavaDoes() {
    TestComponent input =
        shop(Kind.POSTGRESQL)
            .execute(
                "INSERT INTO item VALUES (3, chr(1) || chr(8195) || chr(10)), (4, '  '), (5, NULL)")
            .add(job, "Input")
            .text("QUERY", "SELECT name FROM item ORDER BY id")
            .set("TRIM_ALL_COLUMN", true)
            .columns("String name");
    input
        .to("tJavaRow")
        .set(
            "CODE",
            "System.out.println(input_row.name == null ? \"none\" : \"length \" + input_row.name.length());");
    Converted converted = job.convert().isAuto();
    assertThat(converted.typesOf(input.name())).contains("TableInput");
    assertThat(converted.run().succeeds().log())
        .containsSubsequence("length 3", "length 3", "length 1", "length 0", "none");
  }
}
