package dev.etl2hop.talend.component.database;

import static dev.etl2hop.talend.model.Link.Kind.SUBJOB_OK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.etl2hop.fixture.Converted;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestDatabase;
import dev.etl2hop.fixture.TestDatabase.Kind;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.report.Status;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Slowly changing dimensions, bulk loads, and SQL that Talend generates. */
class WarehouseTest {
  private final TestJob job = new TestJob();

  @ParameterizedTest
  @EnumSource(names = {"POSTGRESQL", "MYSQL"})
  void aDimensionTreatsEachColumnByItsType(Kind kind) {
    TestDatabase shop =
        new TestDatabase(kind)
            .execute(
                "CREATE TABLE item (sk INT, id INT, born TEXT, name TEXT, city TEXT, pay INT, paid INT, since DATE, till DATE, active INT, version INT)");
    Tables.load(
            job,
            shop.add(job, "SCD"),
            "int id, String born, String name, String city, Integer pay, Date day yyyy-MM-dd")
        .columns("int sk, int id, Integer active")
        .set("SURROGATE_KEY", "sk")
        .set("SK_CREATION", "TABLE_MAX")
        .row("SOURCE_KEYS", "NAME", "id")
        .set("USE_L0", true)
        .row("L0_FIELDS", "NAME", "born")
        .set("USE_L1", true)
        .row("L1_FIELDS", "NAME", "name")
        .set("USE_L2", true)
        .row("L2_FIELDS", "NAME", "city")
        .set("L2_STARTDATE_FIELD", "since")
        .set("L2_STARTDATE_VALUE", "INPUT_FIELD")
        .set("L2_STARTDATE_INPUT_FIELD", "day")
        .set("L2_ENDDATE_FIELD", "till")
        .set("L2_ENDDATE_VALUE", kind == Kind.MYSQL ? "FIXED_VALUE" : "NULL_VALUE")
        .set("L2_ENDDATE_FIXED_VALUE", 2500)
        .set("USE_L2_ACTIVE", true)
        .set("L2_ACTIVE_FIELD", "active")
        .set("USE_L2_VERSION", true)
        .set("L2_VERSION_FIELD", "version")
        .set("USE_L3", true)
        .row("L3_FIELDS", "CURRENT_VALUE", "pay", "PREV_VALUE", "paid")
        .set("DIE_ON_ERROR", true);
    Converted converted = job.convert();
    converted
        .file("in.csv", "1;a;Ann;Oslo;10;2020-01-01\n2;b;Bo;Rome;20;2020-01-01\n")
        .run()
        .succeeds();
    converted
        .file("in.csv", "1;x;Anne;Bern;10;2021-01-01\n2;x;Bo;Rome;25;2021-01-01\n")
        .run()
        .succeeds();
    String open = kind == Kind.MYSQL ? "2500-01-01" : "null";
    assertThat(shop.rows("SELECT * FROM item ORDER BY sk"))
        .containsExactly(
            "1;1;a;Anne;Oslo;10;null;2020-01-01;2021-01-01;0;1",
            "2;2;b;Bo;Rome;25;20;2020-01-01;" + open + ";1;1",
            "3;1;x;Anne;Bern;10;null;2021-01-01;" + open + ";1;2");
  }

  @ParameterizedTest
  @EnumSource(names = {"POSTGRESQL", "MYSQL", "MARIADB"})
  void aBulkLoadInsertsAndUpdates(Kind kind) {
    TestDatabase shop = new TestDatabase(kind);
    String columns = "int id key, String name 9.0, Boolean sold";
    TestComponent first = job.input("in.csv", columns);
    first
        .to(shop.add(job, "OutputBulkExec"))
        .text("TABLE", "item")
        .text("FILENAME", "bulk.txt")
        .text("ENCODING", "UTF-8")
        .set("LOCAL_FILE", true)
        .set("TABLE_ACTION", "CREATE");
    TestComponent second = job.input("changes.csv", columns);
    second.to(shop.add(job, "OutputBulk")).text("FILENAME", "more.txt");
    first.on(SUBJOB_OK, second);
    second.on(
        SUBJOB_OK,
        shop.add(job, "BulkExec")
            .columns(columns)
            .text("TABLE", "item")
            .text("FILENAME", "more.txt")
            .set("LOCAL_FILE", true)
            .set("DATA_ACTION", "UPDATE"));
    job.convert()
        .file("in.csv", "1;é\"\\x;true\n2;old;\n")
        .file("changes.csv", "2;new;false\n3;absent;\n")
        .run()
        .succeeds();
    assertThat(shop.rows("SELECT id, name, CASE WHEN sold THEN 1 ELSE 0 END FROM item ORDER BY id"))
        .containsExactly("1;é\"\\x;1", "2;new;0");
  }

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
    assumeTrue(Integer.parseInt(shop.rows("SHOW server_version_num").get(0)) >= 150000);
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

  @ParameterizedTest
  @EnumSource(names = {"POSTGRESQL", "MYSQL"})
  void aDimensionFollowsItsSourceTableByStatements(Kind kind) {
    TestDatabase shop =
        new TestDatabase(kind)
            .execute(
                "CREATE SEQUENCE numbers",
                "CREATE TABLE staff (id INT, name VARCHAR(9), town VARCHAR(9))",
                "INSERT INTO staff VALUES (1, 'Ann', 'Rome'), (2, 'Bob', 'Oslo')");
    shop.add(job, "SCDELT")
        .columns(
            "int sk key, Integer id, String name 9.0, String town 9.0, Date born, Date ended, Integer live, Integer version")
        .text("TABLE", "item")
        .text("TABLE_SRC", "staff")
        .set("TABLE_ACTION", "CREATE_IF_NOT_EXISTS")
        .set("SURROGATE_KEY", "sk")
        .set("SK_CREATION", kind == Kind.MYSQL ? "AUTO_INCREMENT" : "DB_SEQUENCE")
        .text("SK_DB_SEQUENCE", "numbers")
        .row("SOURCE_KEYS", "NAME", "id")
        .set("USE_L1", true)
        .row("L1_FIELDS", "NAME", "name")
        .set("USE_L2", true)
        .row("L2_FIELDS", "NAME", "town")
        .set("L2_STARTDATE_FIELD", "born")
        .set("L2_ENDDATE_FIELD", "ended")
        .set("USE_L2_ACTIVE", true)
        .set("L2_ACTIVE_FIELD", "live")
        .set("USE_L2_VERSION", true)
        .set("L2_VERSION_FIELD", "version");
    Converted converted = job.convert();
    converted.run().succeeds();
    shop.execute(
        "UPDATE staff SET name = 'Anne' WHERE id = 1",
        "UPDATE staff SET town = 'Bern' WHERE id = 2",
        "INSERT INTO staff VALUES (3, 'Cy', NULL)");
    converted.run().succeeds();
    assertThat(
            shop.rows(
                "SELECT id, name, town, live, version, CASE WHEN ended IS NULL THEN 1 ELSE 0 END FROM item ORDER BY id, sk"))
        .containsExactly(
            "1;Anne;Rome;1;1;1", "2;Bob;Oslo;0;1;0", "2;Bob;Bern;1;2;1", "3;Cy;null;1;1;1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Oracle", "DB2", "Sybase"})
  void theOtherVendorsDimensionStatementsAndLoadersCompile(String vendor) {
    job.add("t" + vendor + "SCDELT")
        .columns("int sk key, Integer id, String name")
        .text("TABLE", "item")
        .text("TABLE_SRC", "staff")
        .set("SURROGATE_KEY", "sk")
        .row("SOURCE_KEYS", "NAME", "id")
        .set("USE_L1", true)
        .row("L1_FIELDS", "NAME", "name");
    job.add("tOracleBulkExec").set("USE_EXISTING_CLT_FILE", true).text("CLT_FILE", "load.ctl");
    assertThat(job.convert().report().status()).isEqualTo(Status.PARTIAL);
  }

  /** Here echo stands in for bcp. */
  @Test
  @DisabledOnOs(OS.WINDOWS)
  void anExportRunsBcp() {
    job.add("tMSSqlBulkExec")
        .set("ACTION", "EXPORT")
        .text("BCP_UTILITY", "echo")
        .text("QUERY", "SELECT id FROM item")
        .text("OUTPUT_FILE_NAME", "/data/out.txt")
        .text("SERVER", "sales");
    job.convert()
        .run()
        .succeeds()
        .logged("SELECT id FROM item queryout /data/out.txt -c -Ssales -T -t;");
  }

  @SafeVarargs
  private static Settings table(Map<String, String> attributes, Map<String, String>... entries) {
    List<Settings> rows = new ArrayList<>();
    for (Map<String, String> entry : entries) {
      rows.add(new Settings(entry, Map.of()));
    }
    return new Settings(attributes, Map.of("DBMapperTableEntries", rows));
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

  private TestComponent template(String component, TestComponent connection, String template) {
    return job.add("tSQLTemplate" + component)
        .set("DBTYPE", "MYSQL")
        .set("CONNECTION_MYSQL", connection.name())
        .row("SQLPATTERN_VALUE", "SQLPATTERNLIST", "id--" + template);
  }
}
