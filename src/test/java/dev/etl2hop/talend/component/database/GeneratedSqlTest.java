package dev.etl2hop.talend.component.database;

import static dev.etl2hop.talend.model.Link.Kind.SUBJOB_OK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.etl2hop.fixture.Converted;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestDatabase;
import dev.etl2hop.fixture.TestDatabase.Kind;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The statements that Talend makes of ELT maps and SQL templates. */
class GeneratedSqlTest {
  private final TestJob job = new TestJob();

  @Test
  void anEltMapBecomesOneStatement() {
    TestDatabase shop =
        new TestDatabase(Kind.POSTGRESQL)
            .execute(
                "CREATE TABLE staff (id INT, boss INT)",
                "CREATE TABLE item (id INT, top INT)",
                "INSERT INTO staff VALUES (1, NULL), (2, 1), (3, 2)");
    job.context("int least", "1");
    Settings joined =
        table(
            Map.of("tableName", "staff", "alias", "bosses", "joinType", "LEFT_OUTER_JOIN"),
            Map.of("name", "id", "operator", "=", "expression", "staff.boss", "join", "true"));
    Settings staff =
        table(
            Map.of("tableName", "staff"),
            Map.of("name", "id", "operator", ">", "expression", "context.least"));
    TestComponent map = shop.connect(job.add("tELTPostgresqlMap"));
    Settings output =
        table(
            Map.of("name", "TABLE", "tableName", "item"),
            Map.of("name", "id", "expression", "staff.id"),
            Map.of("name", "top", "expression", "bosses.boss"));
    map.row(
        "nodeData",
        new Settings(
            Map.of(),
            Map.of("InputTables", List.of(staff, joined), "OutputTables", List.of(output))));

    job.add("tELTPostgresqlInput").on(Link.Kind.TABLE, map);
    TestComponent target = job.add("tELTPostgresqlOutput");
    map.on(Link.Kind.TABLE, target);
    Converted converted = job.convert().isAuto();
    assertThat(converted.typesOf(target.name())).containsExactly("SQL");
    converted.run().succeeds();
    assertThat(shop.rows("SELECT * FROM item ORDER BY 1")).containsExactly("2;null", "3;1");
  }

  @Test
  void anEltMergeUpdatesAndInsertsTheChosenColumns() {
    TestDatabase shop =
        new TestDatabase(Kind.POSTGRESQL)
            .execute(
                "CREATE TABLE news (id INT, size INT)",
                "CREATE TABLE item (id INT, size INT)",
                "INSERT INTO news VALUES (1, 5), (2, 6)",
                "INSERT INTO item VALUES (1, 0)");
    assumeTrue(Integer.parseInt(shop.rows("SHOW server_version_num").getFirst()) >= 150000);
    Settings output =
        table(
            Map.of("name", "TABLE", "tableName", "item"),
            Map.of("name", "id", "expression", "news.id"),
            Map.of("name", "size", "expression", "news.size"));
    List<Settings> inputs = List.of(table(Map.of("tableName", "news")));
    job.add("tELTPostgresqlInput")
        .on(Link.Kind.TABLE, shop.connect(job.add("tELTPostgresqlMap")))
        .row(
            "nodeData",
            new Settings(Map.of(), Map.of("InputTables", inputs, "OutputTables", List.of(output))))
        .on(Link.Kind.TABLE, job.add("tELTPostgresqlOutput"))
        .columns("int id key, Integer size")
        .set("DATA_ACTION", "MERGE")
        .set("USE_MERGE_UPDATE", true)
        .set("USE_MERGE_INSERT", true)
        .row("SCHEMA_UPDATE", "SCHEMA_COLUMN", "size", "UPDATE", "true")
        .row("SCHEMA_INSERT", "SCHEMA_COLUMN", "id", "INSERT", "true")
        .row("SCHEMA_INSERT", "SCHEMA_COLUMN", "size", "INSERT", "false");
    job.convert().isAuto().run().succeeds();
    assertThat(shop.rows("SELECT * FROM item ORDER BY 1")).containsExactly("1;5", "2;null");
  }

  @Test
  void anEltOutputMergesIntoATableOfAnotherSchema() {
    TestDatabase shop =
        new TestDatabase(Kind.POSTGRESQL)
            .execute(
                "CREATE SCHEMA mart",
                "CREATE TABLE mart.\"Item\" AS VALUES (1, 0), (3, 0)",
                "ALTER TABLE mart.\"Item\" RENAME column1 TO id",
                "ALTER TABLE mart.\"Item\" RENAME column2 TO boss");
    eltCopy(shop, "Postgresql")
        .text("ELT_SCHEMA_NAME", "mart")
        .set("DATA_ACTION", "MERGE")
        .set("USE_MERGE_UPDATE", true)
        .set("USE_MERGE_INSERT", true)
        .row("SCHEMA_UPDATE", "SCHEMA_COLUMN", "boss", "UPDATE", "true")
        .row("SCHEMA_INSERT", "SCHEMA_COLUMN", "id", "INSERT", "true");
    job.convert().isAuto().run().succeeds();
    assertThat(shop.rows("SELECT * FROM mart.\"Item\" ORDER BY 1"))
        .containsExactly("1;7", "2;null", "3;0");
  }

  @Test
  void anEltOutputCreatesItsTable() {
    TestDatabase shop = new TestDatabase(Kind.MYSQL);
    eltCopy(shop, "Mysql").set("TABLE_ACTION", "DROP_IF_EXISTS_AND_CREATE");
    Converted converted = job.convert();
    converted.run().succeeds();
    converted.run().succeeds();
    assertThat(shop.rows("SELECT * FROM Item ORDER BY 1")).containsExactly("1;7", "2;8");
  }

  @Test
  void templatesAggregateAndMerge() {
    TestDatabase shop =
        new TestDatabase(Kind.MYSQL)
            .execute(
                "CREATE TABLE sale (id INT, n INT)",
                "CREATE TABLE sums (id INT, n INT)",
                "CREATE TABLE item (id INT, n INT)",
                "INSERT INTO sale VALUES (1, 2), (1, 3), (2, 4)",
                "INSERT INTO item VALUES (1, 0), (9, 9)");
    TestComponent connection = shop.add(job, "Connection");
    TestComponent sums =
        template("Aggregate", connection, "Aggregate")
            .text("TABLE_NAME", "sale")
            .text("TABLE_NAME_TARGET", "sums")
            .row("OPERATION", "OUTPUT_COLUMN", "n", "FUNCTION", "sum", "INPUT_COLUMN", "n")
            .row("GROUPBY", "OUTPUT_COLUMN", "id", "INPUT_COLUMN", "id");
    TestComponent merge =
        template("Merge", connection, "MergeUpdate")
            .row("SQLPATTERN_VALUE", "SQLPATTERNLIST", "id--MergeInsert")
            .text("SOURCE_TABLE", "sums")
            .text("TARGET_TABLE", "item")
            .row("MERGE_ON", "TRG_COLUMN", "id", "SRC_COLUMN", "id")
            .set("USE_UPDATE", true)
            .row("UPDATE_MAPPING", "TRG_COLUMN", "n", "SRC_COLUMN", "n")
            .set("USE_INSERT", true)
            .row("INSERT_MAPPING", "TRG_COLUMN", "id", "SRC_COLUMN", "id");
    connection.on(SUBJOB_OK, sums);
    sums.on(SUBJOB_OK, merge);
    merge.on(SUBJOB_OK, template("Commit", connection, "Commit"));
    job.convert().run().succeeds();
    assertThat(shop.rows("SELECT * FROM item ORDER BY 1")).containsExactly("1;5", "2;null", "9;9");
  }

  private TestComponent eltCopy(TestDatabase shop, String vendor) {
    shop.execute(
        "CREATE TABLE staff (id INT, boss INT)", "INSERT INTO staff VALUES (1, 7), (2, 8)");
    TestComponent map = shop.connect(job.add("tELT" + vendor + "Map"));
    Settings output =
        table(
            Map.of("name", "TABLE", "tableName", "Item"),
            Map.of("name", "id", "expression", "staff.id"),
            Map.of("name", "boss", "expression", "staff.boss"));
    map.row(
        "nodeData",
        new Settings(
            Map.of(),
            Map.of(
                "InputTables",
                List.of(table(Map.of("tableName", "staff"))),
                "OutputTables",
                List.of(output))));
    TestComponent target = job.add("tELT" + vendor + "Output").columns("int id key, Integer boss");
    map.on(Link.Kind.TABLE, target);
    return target;
  }

  @SafeVarargs
  private static Settings table(Map<String, String> attributes, Map<String, String>... entries) {
    List<Settings> rows = new ArrayList<>();
    for (Map<String, String> entry : entries) {
      rows.add(new Settings(entry, Map.of()));
    }
    return new Settings(attributes, Map.of("DBMapperTableEntries", rows));
  }

  private TestComponent template(String component, TestComponent connection, String template) {
    return job.add("tSQLTemplate" + component)
        .set("DBTYPE", "MYSQL")
        .set("CONNECTION_MYSQL", connection.name())
        .row("SQLPATTERN_VALUE", "SQLPATTERNLIST", "id--" + template);
  }
}
