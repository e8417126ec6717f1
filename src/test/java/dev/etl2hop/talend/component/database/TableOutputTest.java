package dev.etl2hop.talend.component.database;

import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.Converted;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestDatabase;
import dev.etl2hop.fixture.TestDatabase.Kind;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.talend.model.Link;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TableOutputTest {
  private static final String ALL = "SELECT * FROM item ORDER BY 1";
  private static final String COLUMNS = "int id key, String name 9.0";

  private final TestJob job = new TestJob();

  private static TestDatabase shop(Kind kind) {
    return new TestDatabase(kind)
        .execute(
            "CREATE TABLE item (id INT PRIMARY KEY, name VARCHAR(9))",
            "INSERT INTO item VALUES (1, 'old'), (2, 'kept')");
  }

  private void printCounters(TestComponent output) {
    String counters =
        Stream.of("", "_INSERTED", "_UPDATED", "_DELETED", "_REJECTED")
            .map(entry -> "globalMap.get(\"" + output.name() + "_NB_LINE" + entry + "\")")
            .collect(Collectors.joining(" + \"/\" + "));
    output.on(
        Link.Kind.COMPONENT_OK,
        job.add("tJava").set("CODE", "System.out.println(\"counted \" + " + counters + ");"));
  }

  @ParameterizedTest
  @EnumSource
  void aNewTableTakesEveryTypeAndTellsEmptyFromNull(Kind kind) {
    TestDatabase shop = shop(kind);
    Tables.load(
            job,
            shop.add(job, "Output"),
            COLUMNS
                + ", Long big, BigDecimal price 6.2, Boolean sold, Character grade 1.0, Date made yyyy-MM-dd")
        .set("TABLE_ACTION", "DROP_IF_EXISTS_AND_CREATE")
        .set("DIE_ON_ERROR", true);
    job.convert()
        .file("in.csv", "1;é'x;12345678901;1.25;true;A;2020-02-03\n2;;;;;;\n")
        .run()
        .succeeds();
    assertThat(
            shop.rows(
                "SELECT id, name, big, price, CASE WHEN sold THEN 1 END, grade, CASE WHEN made IS NULL THEN 0 ELSE 1 END FROM item ORDER BY 1"))
        .containsExactly("1;é'x;12345678901;1.25;1;A;1", "2;;null;null;null;null;0");
  }

  @ParameterizedTest
  @CsvSource({
    "POSTGRESQL, UPDATE, 2/0/1/0/0, 1;new 2;kept",
    "POSTGRESQL, UPSERT, 2/2/0/0/0, 1;new 2;kept 3;added",
    "POSTGRESQL, INSERT_OR_UPDATE, 2/1/1/0/0, 1;new 2;kept 3;added",
    "H2, UPDATE_OR_INSERT, 2/1/1/0/0, 1;new 2;kept 3;added",
    "H2, INSERT_IF_NOT_EXIST, 2/1/0/0/0, 1;old 2;kept 3;added",
    "SQLITE, DELETE, 2/0/0/1/0, 2;kept",
    "SQLITE, INSERT, 2/1/0/0/0, 1;old 2;kept 3;added",
    "MYSQL, REPLACE, 2/2/0/1/0, 1;new 2;kept 3;added",
    "MYSQL, INSERT_IGNORE, 2/1/0/0/0, 1;old 2;kept 3;added",
    "MARIADB, INSERT_ON_DUPLICATE_KEY_UPDATE, 2/1/1/0/0, 1;new 2;kept 3;added",
    // One refused row takes its transaction, or its extended insert, with it.
    "POSTGRESQL, INSERT, 2/0/0/0/0, 1;old 2;kept",
    "MYSQL, INSERT, 2/0/0/0/0, 1;old 2;kept",
  })
  void dataActions(Kind kind, String action, String counters, String rows) {
    TestDatabase shop = shop(kind);
    printCounters(Tables.load(job, shop.add(job, "Output"), COLUMNS).set("DATA_ACTION", action));
    job.convert().file("in.csv", "1;new\n3;added\n").run().succeeds().logged("counted " + counters);
    assertThat(shop.rows(ALL)).containsExactly(rows.split(" "));
  }

  @ParameterizedTest
  @CsvSource({
    "POSTGRESQL, TRUNCATE, 3;added",
    "POSTGRESQL, CREATE_IF_NOT_EXISTS, 1;old 2;kept 3;added",
    "SQLITE, TRUNCATE, 3;added",
    "H2, CLEAR, 3;added",
    "MYSQL, DROP_CREATE, 3;added",
    "MYSQL, CREATE_IF_NOT_EXISTS, 1;old 2;kept 3;added",
  })
  void tableActions(Kind kind, String action, String rows) {
    TestDatabase shop = shop(kind);
    Tables.load(job, shop.add(job, "Output"), COLUMNS).set("TABLE_ACTION", action);
    job.convert().file("in.csv", "3;added\n").run().succeeds();
    assertThat(shop.rows(ALL)).containsExactly(rows.split(" "));
  }

  @Test
  void aFailedLoadUndoesItsTruncateAndKeepsOnlyWhatItCommitted() {
    TestDatabase shop = shop(Kind.POSTGRESQL);
    job.input("in.csv", COLUMNS)
        .set("DIE_ON_ERROR", true)
        .to(shop.add(job, "Output"))
        .text("TABLE", "item")
        .set("TABLE_ACTION", "TRUNCATE")
        .set("COMMIT_EVERY", 2);
    Converted converted = job.convert().isAuto();
    converted.file("in.csv", "5;a\nbad;b\n").run().fails();
    assertThat(shop.rows(ALL)).containsExactly("1;old", "2;kept");
    converted.file("in.csv", "5;a\n6;b\n7;c\nbad;d\n").run().fails();
    assertThat(shop.rows(ALL)).containsExactly("5;a", "6;b");
  }

  @Test
  void refusedRowsGoToRejectAndASavepointKeepsTheOthers() {
    TestDatabase shop = shop(Kind.POSTGRESQL);
    TestComponent output =
        Tables.load(job, shop.add(job, "Output"), COLUMNS).set("SAVE_POINT", true);
    output.toFile("out.csv");
    output.columns("REJECT", "int id, String errorCode").to("REJECT", job.output("refused.csv"));
    printCounters(output);
    job.convert()
        .isAuto()
        .file("in.csv", "3;a\n1;again\n4;far too long\n5;b\n")
        .run()
        .succeeds()
        .wrote("out.csv", "3;a", "5;b")
        .wrote("refused.csv", "1;23505", "4;22001")
        .logged("counted 4/2/0/0/2");
    assertThat(shop.rows(ALL)).containsExactly("1;old", "2;kept", "3;a", "5;b");
  }

  @Test
  void fieldOptionsNullKeysAndAdditionalColumnsShapeTheStatements() {
    TestDatabase shop =
        new TestDatabase(Kind.H2)
            .execute(
                "CREATE TABLE item (code INT, loud VARCHAR(9), fixed INT, seven INT)",
                "INSERT INTO item VALUES (NULL, 'x', 1, 0)");
    Tables.load(job, shop.add(job, "Output"), "Integer code, String name, int fixed")
        .set("DATA_ACTION", "INSERT_OR_UPDATE")
        .set("SUPPORT_NULL_WHERE", true)
        .set("USE_FIELD_OPTIONS", true)
        .row("FIELD_OPTIONS", "SCHEMA_COLUMN", "code", "UPDATE_KEY", "true", "UPDATABLE", "false")
        .row("FIELD_OPTIONS", "SCHEMA_COLUMN", "fixed", "UPDATABLE", "false")
        .row(
            "ADD_COLS",
            "NAME",
            "\"loud\"",
            "SQL",
            "\"UPPER(?)\"",
            "POS",
            "REPLACE",
            "REFCOL",
            "name")
        .row(
            "ADD_COLS",
            "NAME",
            "\"seven\"",
            "SQL",
            "\"3 + \" + 4",
            "POS",
            "AFTER",
            "REFCOL",
            "fixed");
    job.convert().isAuto().file("in.csv", ";a;5\n2;b;6\n").run().succeeds();
    assertThat(shop.rows(ALL)).containsExactly("null;A;1;7", "2;B;6;7");
  }

  @Test
  void aFlowThatCannotFailElsewhereEndsInTableOutput() {
    TestDatabase shop =
        new TestDatabase(Kind.POSTGRESQL)
            .execute(
                "CREATE SCHEMA \"Sales\"",
                "CREATE TABLE \"Sales\".item (id INT PRIMARY KEY, \"Name\" TEXT, sold BOOL, made TIMESTAMP)");
    TestComponent output =
        Tables.load(
                job,
                shop.add(job, "Output"),
                "int id, String Name, Boolean sold, Date made yyyy-MM-dd")
            .text("SCHEMA_DB", "Sales")
            .set("DIE_ON_ERROR", true);
    Converted converted = job.convert().isAuto();
    assertThat(converted.typesOf(output.name())).containsExactly("TableOutput");
    converted.file("in.csv", "1;;true;2020-02-03\n").run().succeeds();
    converted.file("in.csv", "2;lost;;\n1;again;;\n").run().fails();
    assertThat(shop.rows("SELECT * FROM \"Sales\".item"))
        .containsExactly("1;;t;2020-02-03 00:00:00");
  }

  @Test
  void tableOutputSkipsRefusedRowsWhereTalendDoes() {
    TestDatabase shop = shop(Kind.MYSQL);
    TestComponent output =
        Tables.load(job, shop.add(job, "Output"), COLUMNS)
            .set("EXTENDINSERT", false)
            .set("TABLE_ACTION", "DROP_IF_EXISTS_AND_CREATE");
    Converted converted = job.convert().file("in.csv", "1;a\n1;again\n2;b\n");
    assertThat(converted.typesOf(output.name())).contains("SQL", "TableOutput");
    converted.run().succeeds().logged("Duplicate entry");
    assertThat(shop.rows(ALL)).containsExactly("1;a", "2;b");
  }

  @Test
  void tableOutputKeepsOnlyWholeTransactionsOfAFlowThatFails() {
    TestDatabase shop = shop(Kind.POSTGRESQL);
    TestComponent output =
        job.input("in.csv", COLUMNS)
            .set("DIE_ON_ERROR", true)
            .to(shop.add(job, "Output"))
            .text("TABLE", "item")
            .set("DIE_ON_ERROR", true)
            .set("COMMIT_EVERY", 2);
    printCounters(output);
    Converted converted = job.convert().isAuto();
    assertThat(converted.typesOf(output.name())).contains("TableOutput");
    converted.file("in.csv", "3;a\n4;b\n5;c\nbad;d\n").run().fails();
    converted.file("in.csv", "5;a\n6;b\n7;c\n1;again\n8;d\n").run().fails();
    converted.file("in.csv", "7;a\n8;b\n9;c\n").run().succeeds().logged("counted 3/3/0/0/0");
    assertThat(shop.rows("SELECT id FROM item ORDER BY 1"))
        .containsExactly("1", "2", "3", "4", "5", "6", "7", "8", "9");
  }

  @Test
  void tableOutputsWriteAParentBeforeItsChildAndLoseWhatTalendLoses() {
    TestDatabase shop =
        shop(Kind.MYSQL)
            .execute(
                "CREATE TABLE part (id INT, name VARCHAR(9), FOREIGN KEY (id) REFERENCES item (id))");
    TestComponent copies = job.input("in.csv", COLUMNS).to("tReplicate");
    List<TestComponent> outputs =
        Stream.of("item", "part")
            .map(table ->
                copies.to(shop.add(job, "Output")).text("TABLE", table).set("COMMIT_EVERY", 2))
            .toList();
    Converted converted = job.convert();
    outputs.forEach(output -> assertThat(converted.typesOf(output.name())).contains("TableOutput"));
    converted
        .file("in.csv", "3;a\n4;b\n5;c\n1;again\n6;d\n")
        .run()
        .succeeds()
        .logged("Duplicate entry");
    assertThat(shop.rows("SELECT id FROM item ORDER BY 1"))
        .containsExactly("1", "2", "3", "4", "6");
    assertThat(shop.rows("SELECT id FROM part ORDER BY 1")).containsExactly("3", "4", "6");
  }

  @Test
  void aTableIsCreatedByAnAction() {
    TestDatabase shop = shop(Kind.POSTGRESQL);
    shop.connect(job.add("tCreateTable"))
        .set("DBTYPE", "POSTGRE")
        .set("TABLEACTION", "DROP_IF_EXIST_CREATE")
        .text("TABLE", "item")
        .columns(COLUMNS + ", BigDecimal price 6.2");
    job.convert().isAuto().run().succeeds();
    assertThat(
            shop.rows(
                "SELECT attname, format_type(atttypid, atttypmod), attnotnull FROM pg_attribute WHERE attrelid = 'item'::regclass AND attnum > 0 ORDER BY attnum"))
        .containsExactly("id;integer;t", "name;character varying(9);f", "price;numeric(6,2);f");
  }

  @Test
  void truncatedRowsCountAsDeleted() {
    printCounters(
        Tables.load(job, shop(Kind.MYSQL).add(job, "Output"), COLUMNS)
            .set("TABLE_ACTION", "TRUNCATE")
            .set("COMMIT_EVERY", 100));
    job.convert().file("in.csv", "3;added\n").run().succeeds().logged("counted 1/1/0/2/0");
  }
}
