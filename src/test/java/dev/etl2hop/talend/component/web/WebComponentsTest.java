package dev.etl2hop.talend.component.web;

import static dev.etl2hop.talend.model.Link.Kind.SUBJOB_OK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.TestCertificate;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.fixture.TestWebServer;
import dev.etl2hop.fixture.TestWebServer.Request;
import dev.etl2hop.report.Status;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WebComponentsTest {
  private final TestJob job = new TestJob();
  private final TestWebServer server = TestWebServer.plain();

  @AfterEach
  void stop() {
    server.close();
  }

  private Request request() {
    return server.requests().getFirst();
  }

  private TestComponent rest(String url) {
    TestComponent rest =
        job.add("tREST").text("URL", url).columns("String Body, Integer ERROR_CODE");
    rest.toFile("out.csv");
    return rest;
  }

  @Test
  void answersAndRefusalsTakeTheirOwnLinks() {
    server.answers("/api/ok", 201, "café").answers("/api/none", 404, "");
    TestComponent client =
        job.input("in.csv", "String path, String string")
            .to("tRESTClient")
            .text("URL", server.url("/api/"))
            .set("PATH", "\"/\" + row1.path")
            .set("METHOD", "PATCH")
            .set("CONTENT_TYPE", "application/json")
            .set("ACCEPT_TYPE", "*/*")
            .row("QUERY", "NAME", "\"q\"", "VALUE", "\"a&b c\"")
            .row("QUERY", "NAME", "\"apikey\"", "VALUE", "\"k-123\"")
            .row(
                "HEADERS",
                "NAME",
                "\"Authorization\"",
                "VALUE",
                "\"Bearer \" + \"t-456\" + row1.path")
            .columns("RESPONSE", "Integer statusCode, String string")
            .columns("FAULT", "Integer errorCode, String errorMessage");
    client.to("RESPONSE", job.output("good.csv"));
    client.to("FAULT", job.output("bad.csv"));
    job.convert()
        .isAuto()
        .hides("k-123", "t-456")
        .file("in.csv", "ok;{\"é\":1}\nnone;x\n")
        .run()
        .succeeds()
        .wrote("good.csv", "201;café")
        .wrote("bad.csv", "404;HTTP 404 Not Found");
    assertThat(request().line()).isEqualTo("PATCH /api/ok?q=a%26b+c&apikey=k-123");
    assertThat(request().headers().getFirst("Authorization")).isEqualTo("Bearer t-456ok");
    assertThat(request().body()).isEqualTo("{\"é\":1}");
  }

  @Test
  void aRefusalWithoutALinkStopsTheJobWithoutShowingTheKey() {
    server.answers("/", 500, "broken");
    job.add("tRESTClient").text("URL", server.url("/x?key=k-123"));
    assertThat(job.convert().hides("k-123").run().fails().log())
        .contains("HTTP 500")
        .doesNotContain("k-123");
  }

  @Test
  void jsonBecomesADocumentAndBack() {
    server.answers(
        "/", 200, "{\"id\":7,\"tags\":[\"a\",\"<b>\"]}", "Content-Type", "application/json");
    String columns = "Integer statusCode, Document body";
    TestComponent second =
        job.add("tRESTClient")
            .text("URL", server.url("/"))
            .set("METHOD", "POST")
            .set("CONTENT_TYPE", "application/json")
            .set("UNWRAP_JSON_REQUEST", true);
    job.add("tRESTClient")
        .text("URL", server.url("/"))
        .set("ACCEPT_TYPE", "application/json")
        .columns("RESPONSE", columns)
        .to("RESPONSE", second);
    job.convert().hasStatus(Status.PARTIAL).run().succeeds();
    assertThat(server.requests().get(1).body()).isEqualTo("{\"id\":7,\"tags\":[\"a\",\"<b>\"]}");
  }

  @Test
  void restFollowsARedirectAndKeepsCredentialsFromAnotherServer() {
    try (TestWebServer other = TestWebServer.plain().answers("/", 200, "moved")) {
      server.answers("/", 302, "", "Location", other.url("/new"));
      rest(server.url("/a b"))
          .row("HEADERS", "NAME", "\"Authorization\"", "VALUE", "\"Basic dTpw\"");
      job.convert().isAuto().hides("dTpw").run().succeeds().wrote("out.csv", "moved;");
      assertThat(request().line()).isEqualTo("GET /a%20b");
      assertThat(other.requests().getFirst().headers()).doesNotContainKey("Authorization");
    }
  }

  @Test
  void aRequestPostsOneFileAndSavesAnother() {
    server.answers("/", 200, "thanks");
    job.add("tHttpRequest")
        .text("URI", server.url("/"))
        .set("METHOD_CHOSED", "POST")
        .text("POST_PARAMS_FROM_FILE", "form")
        .set("OUT_TO_FILE", true)
        .text("OUT_FILE_NAME", "new/reply")
        .set("CREATE_DIRS", true)
        .set("NEED_AUTHENTICATION", true)
        .text("USR", "u")
        .text("PWD", "p")
        .columns("String ResponseContent")
        .toFile("out.csv");
    assertThat(
            job.convert()
                .isAuto()
                .file("form", "a=1")
                .run()
                .succeeds()
                .wrote("out.csv", "thanks")
                .text("new/reply"))
        .isEqualTo("thanks");
    assertThat(request().body()).isEqualTo("a=1");
    assertThat(request().headers()).doesNotContainKey("Authorization");
  }

  @Test
  void aSoapFaultIsARow() {
    server.answers(
        "/",
        500,
        "<s:Envelope xmlns:s='urn:s'><s:Body><s:Fault>no</s:Fault></s:Body></s:Envelope>");
    job.add("tSOAP")
        .text("ENDPOINT", server.url("/"))
        .text("ACTION", "urn:ask")
        .set("SOAPMESSAGE", "\"<e>\n<Password>tiger</Password></e>\"")
        .columns("String Header, String Body, String Fault")
        .toFile("out.csv");
    job.convert()
        .hides("tiger")
        .run()
        .succeeds()
        .wrote("out.csv", ";;<s:Fault xmlns:s=\"urn:s\">no</s:Fault>");
    assertThat(request().body()).isEqualTo("<e> <Password>tiger</Password></e>");
    assertThat(request().headers().getFirst("SOAPAction")).isEqualTo("urn:ask");
  }

  @Test
  void aFetchUploadsAFormAndNamesTheFileAfterTheUrl() {
    server.answers("/", 200, "data\n");
    job.add("tFileFetch")
        .text("URI", server.url("/files/a.csv"))
        .text("DIRECTORY", "down")
        .set("MAKEDIRS", true)
        .set("UPLOAD", true)
        .row("COMMON_PARAMS", "COMMON_PARAMS_NAME", "\"kind\"", "COMMON_PARAMS_VALUE", "\"daily\"")
        .row("FILE_PARAMS", "FILE_PARAMS_NAME", "\"file\"", "FILE_PARAMS_VALUE", "\"up.txt\"");
    job.convert()
        .isAuto()
        .file("up.txt", "sent")
        .run()
        .succeeds()
        .wrote("down/files/a.csv", "data");
    assertThat(request().body())
        .contains("name=\"kind\"", "\r\n\r\ndaily\r\n", "filename=\"up.txt\"", "\r\n\r\nsent\r\n");
  }

  @Test
  void laterRequestsGoThroughTheProxy() {
    server.answers("/", 200, "proxied");
    try (TestWebServer origin = TestWebServer.plain()) {
      job.add("tSetProxy")
          .text("PROXY_HOST", "127.0.0.1")
          .set("PROXY_PORT", server.port())
          .on(SUBJOB_OK, rest(origin.url("/x")));
      job.convert().run().succeeds().wrote("out.csv", "proxied;");
      assertThat(request().line()).isEqualTo("GET " + origin.url("/x"));
    }
  }

  @Test
  void aServerIsTrustedOnlyWithItsCertificateInTheStore() throws Exception {
    TestCertificate certificate = TestCertificate.create();
    try (TestWebServer secure =
        TestWebServer.secure(certificate.serverContext()).answers("/", 200, "safe")) {
      TestComponent rest = rest(secure.url("/"));
      job.convert().run().fails().logged("SSLHandshakeException");
      job.add("tSetKeystore")
          .text("SSL_TRUSTSERVER_TRUSTSTORE", certificate.store().toString())
          .text("SSL_TRUSTSERVER_PASSWORD", TestCertificate.PASSWORD)
          .on(SUBJOB_OK, rest);
      job.convert().hides(TestCertificate.PASSWORD).run().succeeds().wrote("out.csv", "safe;");
    }
  }

  @Test
  void aSoapAnswerMayHoldALongEscapedDocument() {
    String body = "<r>" + "&lt;".repeat(120_000) + "</r>";
    server.answers(
        "/", 200, "<s:Envelope xmlns:s='urn:s'><s:Body>" + body + "</s:Body></s:Envelope>");
    job.add("tSOAP")
        .text("ENDPOINT", server.url("/"))
        .text("SOAPMESSAGE", "<e/>")
        .columns("String Body")
        .toFile("out.csv");
    job.convert().run().succeeds().wrote("out.csv", body);
  }

  @Test
  void aRedirectMayNameItsTargetWithoutEscapes() {
    server.answers("/old", 302, "", "Location", "/new?of=a|b").answers("/new", 200, "moved");
    job.add("tREST").text("URL", server.url("/old")).columns("String Body").toFile("out.csv");
    job.convert().run().succeeds().wrote("out.csv", "moved");
  }
}
