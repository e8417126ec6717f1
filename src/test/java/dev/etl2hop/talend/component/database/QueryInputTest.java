package dev.etl2hop.talend.component.database;

import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.Converted;
import dev.etl2hop.fixture.Run;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestDatabase;
import dev.etl2hop.fixture.TestDatabase.Kind;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.talend.model.Link;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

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
  void namedColumnsAreReadByTableInput(Kind kind) {
    job.context("int least", "0");
    TestComponent input =
        shop(kind)
            .add(job, "Input")
            .set(
                "QUERY",
                "\"SELECT item.id AS b, name a, id, price FROM item WHERE COALESCE(id, 9) > \" + context.least")
            .columns("Integer a, String b, String c");
    input.to("tLogRow");
    input.toFile("out.csv");
    Converted converted = job.convert();
    assertThat(converted.typesOf(input.name())).contains("TableInput", "SelectValues");
    converted.run().succeeds().wrote("out.csv", "1; pen ;1", "2;;2", ";;");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void tableInputSaysWhenItsFailureComesBeforeAnOutputsBegin(boolean outputIsAClass) {
    TestComponent input =
        shop(Kind.POSTGRESQL)
            .add(job, "Input")
            .set("QUERY", "\"SELECT name FROM absent\"")
            .columns("String name");
    input.toFile("out.csv").set("CSV_OPTION", outputIsAClass);
    Converted converted =
        outputIsAClass ? job.convert().hasOnly("connects-early") : job.convert().isAuto();
    Run run = converted.file("out.csv", "old\n").run().fails();

    assertThat(converted.typesOf(input.name())).contains("TableInput");
    assertThat(run.text("out.csv")).isEqualTo(outputIsAClass ? "old\n" : "");
  }

  @ParameterizedTest
  @EnumSource(names = {"POSTGRESQL", "MYSQL"})
  void tableInputTakesEachTurnsContextAheadOfAClass(Kind kind) {
    job.context("int id", "0");
    TestComponent input =
        shop(kind)
            .add(job, "Input")
            .set("QUERY", "\"SELECT name FROM item WHERE id = \" + context.id")
            .columns("String name");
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

  /**
   * A query with a part that is Java makes the component a class, which calls the driver itself.
   */
  @ParameterizedTest
  @EnumSource(names = {"POSTGRESQL", "MYSQL", "MARIADB"})
  void tableInputGivesWhatTheDriverMakesOfOtherTypes(Kind kind) {
    TestDatabase shop =
        new TestDatabase(kind)
            .execute(
                "CREATE TABLE item (wide DECIMAL(19,4), made TIMESTAMP(6) NULL, sold BOOLEAN, share FLOAT4, code VARCHAR(5))",
                "INSERT INTO item VALUES (123456789012345.6780, '2020-01-02 03:04:05.678901', true, 0.1, '42'), (NULL, NULL, NULL, NULL, '7')");
    String query =
        "\"SELECT wide a, wide b, wide c, made d, made e, sold f, sold g, share h, share i, code j, code k, code l FROM item\"";
    String columns =
        "BigDecimal a, String b, Long c, Date d, String e, String f, Boolean g, Float h, String i, int j, Character k, Object l";
    String print =
        Stream.of("abcdefghijkl".split(""))
            .map(name -> " + input_row." + name + " + '|'")
            .collect(Collectors.joining("", "output_row.line = \"\"", ";"));
    List<TestComponent> inputs = new ArrayList<>();
    for (String java : List.of("", " + String.valueOf(' ')")) {
      inputs.add(shop.add(job, "Input").set("QUERY", query + java).columns(columns));
      inputs
          .get(inputs.size() - 1)
          .to("tJavaRow")
          .set("CODE", print)
          .columns("String line")
          .toFile(inputs.size() + ".csv");
    }
    Converted converted = job.convert();
    assertThat(converted.typesOf(inputs.get(0).name())).contains("TableInput");
    assertThat(converted.typesOf(inputs.get(1).name())).doesNotContain("TableInput");
    Run run = converted.run().succeeds();
    assertThat(run.text("1.csv"))
        .isEqualTo(run.text("2.csv"))
        .startsWith("123456789012345.6780|123456789012345.6780|123456789012345|");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 12000})
  void tableInputFailsAtANullInAPrimitiveAfterTheRowsBeforeIt(int bad) {
    TestDatabase shop = new TestDatabase(Kind.POSTGRESQL).execute("CREATE TABLE item (id INT)");
    TestComponent input =
        shop.add(job, "Input")
            .text("QUERY", "SELECT NULLIF(n, " + bad + ") AS id FROM generate_series(1, 12001) n")
            .columns("int id");
    input
        .to(shop.add(job, "Output"))
        .text("TABLE", "item")
        .set("COMMIT_EVERY", bad < 9 ? 1 : 11999);
    Converted converted = job.convert().isAuto();
    assertThat(converted.typesOf(input.name())).contains("TableInput");
    converted.run().fails().logged("Null value in non-Nullable column");
    assertThat(shop.rows("SELECT COUNT(*) FROM item")).containsExactly(String.valueOf(bad - 1));
  }

  @Test
  void anOutputHasBegunWhenTableInputsQueryFails() {
    TestComponent input =
        shop(Kind.POSTGRESQL)
            .add(job, "Input")
            .text("QUERY", "SELECT 1 / (id - 1) AS share FROM item")
            .columns("Integer share");
    input.toFile("out.csv").set("INCLUDEHEADER", true).set("FILE_EXIST_EXCEPTION", true);
    Converted converted = job.convert().hasOnly("connects-early");
    assertThat(converted.typesOf(input.name())).contains("TableInput");
    converted.run().fails().logged("division by zero").wrote("out.csv", "share");
  }

  @Test
  void tableInputSendsNoRowWhenAnOutputCannotBeOpened() {
    TestComponent input =
        shop(Kind.POSTGRESQL)
            .add(job, "Input")
            .text("QUERY", "SELECT name FROM item")
            .columns("String name");
    input.to("tLogRow").toFile("taken.csv").set("FILE_EXIST_EXCEPTION", true);
    Converted converted = job.convert().hasOnly("connects-early");
    assertThat(converted.typesOf(input.name())).contains("TableInput");
    assertThat(converted.typesOf("tLogRow_1")).containsExactly("WriteToLog");
    assertThat(converted.file("taken.csv", "old").run().fails().log()).doesNotContain("name = ");
  }

  @Test
  void oneClassServesAllTableInputsOfAPipeline() {
    TestDatabase shop = shop(Kind.POSTGRESQL);
    TestComponent unite = job.add("tUnite").columns("String cost");
    List<String> types = new ArrayList<>();
    List<TestComponent> inputs =
        Stream.of("price", "price * 2 AS twice")
            .map(item ->
                shop.add(job, "Input")
                    .text("QUERY", "SELECT " + item + " FROM item WHERE id = 1")
                    .columns("String cost"))
            .toList();
    inputs.forEach(input -> input.to(unite));
    unite.toFile("out.csv");
    Converted converted = job.convert().isAuto();
    inputs.forEach(input -> types.addAll(converted.typesOf(input.name())));
    assertThat(types).containsOnlyOnce("UserDefinedJavaClass");
    converted.run().succeeds().wrote("out.csv", "1.25", "2.50");
  }

  @Test
  void aColumnThatTheQueryLacksIsNull() {
    TestComponent input =
        shop(Kind.POSTGRESQL)
            .add(job, "Input")
            .text("QUERY", "SELECT name FROM item WHERE id = 1")
            .columns("String label, String name, Date made");
    input
        .to("tJavaRow")
        .set("CODE", "System.out.println(input_row.label + input_row.name + input_row.made);");
    Converted converted = job.convert().isAuto();
    assertThat(converted.typesOf(input.name())).contains("TableInput");
    converted.run().succeeds().logged(" pen nullnull");
  }

  @Test
  void aQueryReadsItsTableAfterTheOutputHasEmptiedIt() {
    TestDatabase shop = shop(Kind.MYSQL);
    shop.add(job, "Input")
        .text("QUERY", "SELECT id FROM item")
        .columns("Integer id")
        .to(shop.add(job, "Output"))
        .text("TABLE", "item")
        .set("TABLE_ACTION", "TRUNCATE");
    job.convert().run().succeeds();
    assertThat(shop.rows("SELECT id FROM item")).isEmpty();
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

  @Test
  void tableInputTrimsAsJavaDoes() {
    TestComponent input =
        Tables.stationery(Kind.POSTGRESQL)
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
