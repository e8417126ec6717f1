package dev.etl2hop.talend.component.json;

import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.Run;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.fixture.TestWebServer;
import dev.etl2hop.hop.java.Code;
import java.util.List;
import org.junit.jupiter.api.Test;

class JsonComponentsTest {
  private static final String ORDERS =
      """
      {"shop": "S", "orders": [{"id": 1, "name": "é", "tags": ["a", "b"]}, {"id": "x"}, {"name": ""}]}
      """;

  private final TestJob job = new TestJob();

  @Test
  void aMissingKeyLeavesItsColumnEmptyAndABadValueRejectsTheRecord() {
    TestComponent input =
        queries(file("JSONPATH"), "MAPPING_JSONPATH", "$.shop", "id", "name", "tags")
            .text("JSON_LOOP_QUERY", "$.orders[*]")
            .set("USE_LOOP_AS_ROOT", false);
    input.columns("REJECT", "String shop, String errorMessage").toFile("out.csv");
    input.to("REJECT", job.output("bad.csv"));
    run()
        .wrote("out.csv", "S;1;é;[\"a\",\"b\"]", "S;;;")
        .wrote("bad.csv", "S;For input string: \"x\" - Line: 1");
  }

  @Test
  void xpathSeesTheJsonAsElements() {
    queries(file("XPATH"), "MAPPINGXPATH", "../shop", "id", "name", "tags[2]")
        .text("LOOP_QUERY", "/orders")
        .toFile("out.csv");
    run().wrote("out.csv", "S;1;é;b", "S;;;");
  }

  @Test
  void withoutALoopTheMatchesOfEachQueryAreLinedUp() {
    queries(
            file("JSONPATH_WITHOUTPUT_LOOP"),
            "MAPPING",
            "$.shop",
            "$.orders[0].id",
            "$..name",
            "$.none")
        .toFile("out.csv");
    run().wrote("out.csv", "S;1;é;", ";;;");
  }

  @Test
  void aColumnThatIsNoJsonIsRejectedWithItsText() {
    TestComponent extract =
        job.input("in.csv", "String key, String body")
            .to(job.add("tExtractJSONFields").columns("String key, String node, String all"))
            .columns("REJECT", "String key, String errorJSONField")
            .set("JSONFIELD", "body")
            .text("LOOP_QUERY", "/a")
            .row("MAPPING", "SCHEMA_COLUMN", "key", "QUERY", "")
            .row("MAPPING", "SCHEMA_COLUMN", "node", "QUERY", "\".\"", "NODECHECK", "true")
            .row("MAPPING", "SCHEMA_COLUMN", "all", "QUERY", "\"b\"", "ISARRAY", "true");
    extract.toFile("out.csv");
    extract.to("REJECT", job.output("bad.csv"));
    job.convert()
        .isAuto()
        .file("in.csv", "k;{\"a\":{\"b\":[1,2.50]}}\nm;{oops\n")
        .run()
        .succeeds()
        .wrote("out.csv", "k;{\"a\":{\"b\":[\"1\",\"2.50\"]}};[1, 2.50]")
        .wrote("bad.csv", "m;{oops");
  }

  @Test
  void rowsAreWrittenAsOneArray() {
    job.input("in.csv", "Integer a, String b")
        .to("tFileOutputJSON")
        .text("FILENAME", "out/rows.json");
    assertThat(
            job.convert()
                .isAuto()
                .file("in.csv", "1;é/\"\n;\n")
                .run()
                .succeeds()
                .text("out/rows.json"))
        .isEqualTo("{\"data\":[{\"a\":1,\"b\":\"é\\/\\\"\"},{\"a\":null,\"b\":\"\"}]}");
  }

  @Test
  void likeRowsGoIntoOneJsonField() {
    job.input("in.csv", "String name, Integer size")
        .to(job.add("tWriteJSONField").columns("String name, String json"))
        .set("JSONFIELD", "json")
        .set("REMOVE_ROOT", true)
        .set("QUOTE_ALL_VALUES", false)
        .row("ROOT", "PATH", "/root", "ATTRIBUTE", "main")
        .row("ROOT", "PATH", "/root/name", "COLUMN", "name", "ATTRIBUTE", "branch")
        .row("LOOP", "PATH", "/root/size", "COLUMN", "size", "ATTRIBUTE", "main")
        .row("GROUPBYS", "INPUT_COLUMN", "name", "OUTPUT_COLUMN", "name")
        .toFile("out.csv");
    job.convert()
        .isAuto()
        .file("in.csv", "a;1\na;2\n;3\n")
        .run()
        .succeeds()
        .wrote("out.csv", "a;{\"name\":\"a\",\"size\":[1,2]}", ";{\"name\":[],\"size\":3}");
  }

  private TestComponent file(String readBy) {
    return job.add("tFileInputJSON")
        .columns("String shop, Integer id, String name, String tags")
        .text("FILENAME", "in.json")
        .set("READ_BY", readBy);
  }

  private static TestComponent queries(TestComponent input, String table, String... queries) {
    List<String> columns = List.of("shop", "id", "name", "tags");
    for (int index = 0; index < queries.length; index++) {
      input.row(table, "SCHEMA_COLUMN", columns.get(index), "QUERY", Code.literal(queries[index]));
    }
    return input;
  }

  private Run run() {
    return job.convert().isAuto().file("in.json", ORDERS).run().succeeds();
  }

  @Test
  void theKeyInAUrlReachesTheServerAlone() {
    try (TestWebServer server = TestWebServer.plain().answers("/", 401, "")) {
      file("JSONPATH")
          .set("USEURL", true)
          .set("DIE_ON_ERROR", true)
          .text("URLPATH", server.url("/orders?apikey=tiger"))
          .toFile("out.csv");
      assertThat(job.convert().isAuto().hides("tiger").run().fails().log())
          .contains("401", "/orders")
          .doesNotContain("tiger");
      assertThat(server.requests().getFirst().line()).isEqualTo("GET /orders?apikey=tiger");
    }
  }
}
