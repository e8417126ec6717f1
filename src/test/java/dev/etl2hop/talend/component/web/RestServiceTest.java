package dev.etl2hop.talend.component.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.ListeningJob;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.report.Status;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Node;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import org.junit.jupiter.api.Test;

class RestServiceTest {
  private static final String STOP =
      """
      Object server = JobRun.parentOf(JobRun.parentOf(transform.getPipeline()));
      server.getClass().getMethod("stopAll").invoke(server);\
      """;

  private final TestJob job = new TestJob();
  private final ListeningJob listening = new ListeningJob();
  private final String endpoint = "http://127.0.0.1:" + listening.port() + "/shop";
  private final TestComponent request = job.add("tRESTRequest").text("REST_ENDPOINT", endpoint);
  private final HttpClient client = HttpClient.newHttpClient();
  private int flows;

  /** Gives the tJavaRow that takes the flow's row. */
  private TestComponent flow(String call, String consumes, String produces, String columns) {
    String link = "row" + ++flows;
    String[] words = call.split(" ", 2);
    request.row(
        "SCHEMAS",
        "SCHEMA",
        link,
        "HTTP_VERB",
        words[0],
        "URI_PATTERN",
        '"' + words[1] + '"',
        "CONSUMES",
        consumes,
        "PRODUCES",
        produces);
    return request.columns(link, columns).to(link, job.add("tJavaRow"));
  }

  private TestComponent answer(TestComponent code, String type, String java) {
    flows++;
    return code.columns(type + " body")
        .set("CODE", "output_row.body = " + java + ";")
        .to("tRESTResponse");
  }

  private void comment(String schema, String column, String comment) {
    request.row(Node.COMMENTS, "SCHEMA", schema, "COLUMN", column, "COMMENT", comment);
  }

  private String call(String verb, String path, String body, String... headers) throws Exception {
    HttpRequest.Builder built =
        HttpRequest.newBuilder(URI.create(endpoint + path))
            .method(verb, HttpRequest.BodyPublishers.ofString(body));
    HttpResponse<String> reply =
        client.send(
            (headers.length == 0 ? built : built.headers(headers)).build(),
            HttpResponse.BodyHandlers.ofString());
    return (reply.statusCode()
            + reply.headers().firstValue("Location").map(place -> " " + place).orElse("")
            + " "
            + reply.body().replaceFirst("<\\?xml.*\n", ""))
        .strip();
  }

  private void stop() throws Exception {
    try {
      call("DELETE", "/", "");
    } catch (IOException cutOff) {
      assertThat(listening.ended().log()).isNotEmpty();
    }
  }

  @Test
  void eachRequestRunsItsFlowAndAFailureEndsOnlyThatRequest() throws Exception {
    answer(
        flow("GET /items/{id}", "NONE", "ANY", "Integer id, String tag, String agent"),
        "String",
        "100 / input_row.id + input_row.tag + input_row.agent + globalMap.put(\"seen\", 1)");
    comment("row1", "tag", "query");
    comment("row1", "agent", "header(X-Agent)");
    answer(flow("GET /items/all", "NONE", "ANY", "String unused"), "String", "\"all\"");
    answer(
            flow("POST /items", "XML-JSON", "XML-JSON", "Document body"),
            "Document",
            "input_row.body")
        .set("STATUS_CODE", 201)
        .row("RESPONSE_HEADERS", "NAME", "\"Location\"", "VALUE", "\"/items/7\"");
    answer(flow("PUT /form", "FORM", "HTML", "String name"), "String", "input_row.name");
    comment("row7", "name", "form");
    flow("DELETE /", "NONE", "ANY", "String unused").set("CODE", STOP);
    request.on(Link.Kind.SUBJOB_OK, job.trace("globalMap.get(\"tRESTRequest_1_HTTP_METHOD\")"));
    listening.start(job.convert().hasStatus(Status.PARTIAL)).close();
    try {
      assertThat(call("GET", "/items/0", "")).isEqualTo("500");
      assertThat(call("GET", "/items/4?tag=%C3%A9+a", "", "X-Agent", "b"))
          .isEqualTo("200 25é abnull");
      assertThat(call("GET", "/items/5/", "")).isEqualTo("200 20nullnullnull");
      assertThat(call("GET", "/items/all", "")).isEqualTo("200 all");
      assertThat(call("POST", "/items", "{\"item\":{\"n\":1}}", "Content-Type", "application/json"))
          .isEqualTo("201 /items/7 <item><n>1</n></item>");
      assertThat(
              call(
                  "POST",
                  "/items",
                  "<a><n>1</n></a>",
                  "Accept",
                  "text/xml;q=0.5, application/json"))
          .isEqualTo("201 /items/7 {\"a\":{\"n\":1}}");
      assertThat(call("PUT", "/form", "name=a%26b")).isEqualTo("200 a&b");
      assertThat(call("GET", "/items/x", "")).isEqualTo("404");
      assertThat(call("GET", "ping/items/1", "")).isEqualTo("404");
      assertThat(call("PUT", "/items/1", "")).isEqualTo("405");
      assertThat(call("POST", "/items", "<a>")).isEqualTo("400");
      assertThat(call("POST", "/items", "a", "Content-Type", "text/csv")).isEqualTo("415");
      assertThat(call("POST", "/items", "<a/>", "Accept", "text/csv")).isEqualTo("406");
    } finally {
      stop();
    }
    assertThat(listening.ended().text("trace.txt")).startsWith("GET\nGET\nGET\nPOST\nPOST\nPUT\n");
  }

  @Test
  void aWrongCallHasAFlowOfItsOwn() throws Exception {
    flow("DELETE /", "NONE", "ANY", "String unused").set("CODE", STOP);
    request.on(Link.Kind.SUBJOB_OK, job.add("tJava"));
    request.columns("WRONG_CALLS", "String uri, String method, String error, int status");
    answer(
            request.to("WRONG_CALLS", job.add("tJavaRow")),
            "String",
            "input_row.method + input_row.uri + input_row.status")
        .set("STATUS_CODE", "CUSTOM")
        .set("CUSTOM_STATUS_CODE", 418);
    listening.start(job.convert()).close();
    try {
      assertThat(call("GET", "/none", "")).isEqualTo("418 GET/none404");
    } finally {
      stop();
    }
    assertThat(listening.ended().log()).doesNotContain("Exception in tRESTResponse_1");
  }

  @Test
  void aServiceWithALoginIsNotServedWithoutOne() {
    flow("GET /", "NONE", "ANY", "String unused");
    request.set("NEED_AUTH", true);
    job.convert().hasStatus(Status.MANUAL);
  }
}
