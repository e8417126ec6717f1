package dev.etl2hop.talend.component.stylesheet;

import static dev.etl2hop.talend.model.Link.Kind.SUBJOB_OK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.fixture.TestWebServer;
import dev.etl2hop.report.Status;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Runs against a stand-in for Salesforce's SOAP API, which has one lead and refuses every second.
 */
class SalesforceTest {
  private static final String LEAD =
      """
      <done>true</done><queryLocator xsi:nil="true"/>
      <records xsi:type="sf:sObject"><sf:type>Lead</sf:type><sf:Id>L1</sf:Id><sf:Id>L1</sf:Id><sf:Score>1.5</sf:Score>
        <sf:Owner xsi:type="sf:sObject"><sf:type>User</sf:type><sf:Id xsi:nil="true"/><sf:Name>Ann</sf:Name></sf:Owner>
      </records><size>1</size>
      """;

  private final TestJob job = new TestJob();
  private final TestWebServer server = TestWebServer.plain();

  @AfterEach
  void stop() {
    server.close();
  }

  private String answer(String request) {
    String call = request.replaceFirst("(?s).*:Body><\\w+:(\\w+).*", "$1");
    String created = call.equals("upsert") ? "<created>true</created>" : "";
    String result =
        switch (call) {
          case "login" ->
              "<passwordExpired>false</passwordExpired><sandbox>true</sandbox><serverUrl>%s</serverUrl><sessionId>S</sessionId>"
                  .formatted(server.url("/services/Soap/u/api"));
          case "getServerTimestamp" -> "<timestamp>2024-01-01T00:00:00.000Z</timestamp>";
          case "query" -> LEAD;
          case "getUserInfo" -> "";
          default ->
              created
                  + "<id>L1</id><success>true</success></result><result>"
                  + created
                  + "<errors><message>Locked</message><statusCode>ENTITY_IS_LOCKED</statusCode></errors><id xsi:nil=\"true\"/><success>false</success>";
        };
    return """
    <s:Envelope xmlns:s="http://schemas.xmlsoap.org/soap/envelope/" xmlns="urn:partner.soap.sforce.com"
      xmlns:sf="urn:sobject.partner.soap.sforce.com" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
      ><s:Body><%sResponse><result xsi:nil="%s">%s</result></%1$sResponse></s:Body></s:Envelope>\
    """
        .formatted(call, result.isEmpty(), result);
  }

  private String address() {
    return server
        .answers("/", 200, this::answer, "Content-Type", "text/xml; charset=utf-8")
        .url("/services/Soap/u/60.0");
  }

  @Test
  void aQueryTakesItsLoginFromAGenericConnection() {
    TestComponent input =
        job.add("tSalesforceInput")
            .set("connection.referencedComponent.componentInstanceId", "tSalesforceConnection_1")
            .text("module.moduleName", "Lead")
            .set("manualQuery", true)
            .text("query", "select Id, Score, Owner.Name from Lead")
            .columns("String Id, Double Score, String Owner_Name");
    input.toFile("out.csv");
    job.add("tSalesforceConnection")
        .text("endpoint", address())
        .text("userPassword.userId", "etl")
        .text("userPassword.password", "tiger")
        .text("userPassword.securityKey", "K3Y")
        .on(SUBJOB_OK, input);
    job.convert()
        .hasStatus(Status.PARTIAL)
        .hides("tiger", "K3Y")
        .run()
        .succeeds()
        .wrote("out.csv", "L1;1.5;Ann");
    assertThat(server.requests().getFirst().body()).contains(">tigerK3Y<");
  }

  @ParameterizedTest
  @ValueSource(strings = {"insert", "update", "upsert", "delete"})
  void aRefusedRowTakesTheRejectLink(String action) {
    TestComponent output =
        job.input("in.csv", "String Id, String City")
            .to("tSalesforceOutput")
            .text("ENDPOINT", address())
            .text("USER", "etl")
            .text("PASS", "tiger")
            .set("MODULENAME", "Lead")
            .set("ACTION", action)
            .set("UPSERT_KEY_COLUMN", "Id")
            .set("COMMIT_LEVEL", 2);
    output.toFile("good.csv");
    output
        .columns("REJECT", "String City, String errorFields, String errorMessage")
        .to("REJECT", job.output("bad.csv"));
    var run =
        job.convert()
            .hasStatus(Status.PARTIAL)
            .file("in.csv", "L1;Oslo\nL2;Rome\n")
            .run()
            .succeeds()
            .wrote("good.csv", "L1;Oslo");
    assertThat(run.text("bad.csv")).startsWith("Rome;;").contains("Locked");
  }
}
