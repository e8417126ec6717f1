package dev.etl2hop.talend.component.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.fixture.TestWebServer;
import dev.etl2hop.report.Status;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class EsbConsumerTest {
  private static final String DECLARATION = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>";

  private final TestJob job = new TestJob();
  private final TestWebServer server = TestWebServer.plain();
  private final TestComponent consumer =
      job.input("in.csv", "String path, Document payload")
          .to("tESBConsumer")
          .set("ESB_ENDPOINT", '"' + server.url("/") + "\" + row1.path")
          .set("SOAP_ACTION", "urn:ask")
          .columns("RESPONSE", "Document payload")
          .columns("FAULT", "String faultCode, String faultString, Document faultDetail");

  @AfterEach
  void stop() {
    server.close();
  }

  private static String envelope(String body) {
    return "<s:Envelope xmlns:s='http://schemas.xmlsoap.org/soap/envelope/' xmlns:p='urn:p'><s:Body>"
        + body
        + "</s:Body></s:Envelope>";
  }

  @Test
  void answersAndFaultsTakeTheirOwnLinksAndAnErrorTakesNone() {
    server
        .answers("/ok", 200, envelope("<p:price>3</p:price>"))
        .answers("/gone", 503, "")
        .answers(
            "/bad",
            500,
            envelope(
                "<s:Fault><faultcode>s:Client</faultcode><faultstring>No</faultstring><detail><why/></detail></s:Fault>"));
    consumer.to("RESPONSE", job.output("out.csv"));
    consumer.to("FAULT", job.output("faults.csv"));
    job.convert()
        .hasStatus(Status.PARTIAL)
        .file("in.csv", "ok;<ask>1</ask>\ngone;<a/>\nbad;<a/>\n")
        .run()
        .succeeds()
        .wrote("out.csv", DECLARATION, "<p:price xmlns:p=\"urn:p\">3</p:price>")
        .wrote("faults.csv", "s:Client;No;" + DECLARATION, "<why/>");
    assertThat(server.requests().getFirst().body()).contains("<soap:Body><ask>1</ask></soap:Body>");
    assertThat(server.requests().getFirst().headers().getFirst("SOAPAction"))
        .isEqualTo("\"urn:ask\"");
  }

  @Test
  void anErrorEndsTheJobIfItIsToDie() {
    server.answers("/gone", 503, "");
    consumer.set("DIE_ON_ERROR", true);
    job.convert().file("in.csv", "gone;<a/>\n").run().fails().logged("503");
  }
}
