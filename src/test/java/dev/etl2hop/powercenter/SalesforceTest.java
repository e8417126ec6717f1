package dev.etl2hop.powercenter;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.etl2hop.fixture.Converted;
import dev.etl2hop.report.Status;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs against a server of the test's own that answers as Salesforce's SOAP API does. */
class SalesforceTest {
  private static final Pattern OPERATION = Pattern.compile("Body>\\s*<\\w+:(\\w+)");
  private static final String USER =
      """
      <accessibilityMode>false</accessibilityMode><chatterExternal>false</chatterExternal>
      <orgAttachmentFileSizeLimit>1</orgAttachmentFileSizeLimit><orgDisallowHtmlAttachments>false</orgDisallowHtmlAttachments>
      <orgHasPersonAccounts>false</orgHasPersonAccounts><organizationId>o</organizationId>
      <organizationMultiCurrency>false</organizationMultiCurrency><organizationName>o</organizationName>
      <profileId>p</profileId><sessionSecondsValid>9</sessionSecondsValid><userEmail>u</userEmail>
      <userFullName>u</userFullName><userId>u</userId><userLanguage>en</userLanguage><userLocale>en</userLocale>
      <userName>u</userName><userTimeZone>GMT</userTimeZone><userType>t</userType><userUiSkin>s</userUiSkin>\
      """;
  private static final String ACCOUNT =
      """
      <done>true</done><queryLocator xsi:nil="true"/><records xsi:type="sf:sObject"><sf:type>Account</sf:type>
      <sf:Id>a1</sf:Id><sf:Id>a1</sf:Id><sf:Revenue>1.5E3</sf:Revenue><sf:Active>true</sf:Active>
      <sf:Since>2020-01-02</sf:Since></records><size>1</size>\
      """;
  private static final String DESCRIPTION =
      Stream.of(
              ("activateable compactLayoutable createable custom customSetting deepCloneable deletable"
                      + " deprecatedAndHidden feedEnabled hasSubtypes idEnabled isInterface isSubtype label"
                      + " labelPlural layoutable mergeable mruEnabled name queryable replicateable retrieveable"
                      + " searchable undeletable updateable")
                  .split(" ", -1))
          .map(flag -> "<%s>true</%<s>".formatted(flag))
          .collect(joining());

  private final List<String> requests = new CopyOnWriteArrayList<>();
  private HttpServer server;

  @BeforeEach
  void start() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", this::answer);
    server.start();
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  private String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort() + "/services/Soap/u/64.0";
  }

  private void answer(HttpExchange exchange) throws IOException {
    String request = new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8);
    requests.add(request);
    String operation = OPERATION.matcher(request).results().findFirst().orElseThrow().group(1);
    String result =
        switch (operation) {
          case "login" ->
              "<passwordExpired>false</passwordExpired><sandbox>true</sandbox><serverUrl>%s</serverUrl><sessionId>s</sessionId>"
                  .formatted(url());
          case "getUserInfo" -> USER;
          case "getServerTimestamp" -> "<timestamp>2020-01-01T00:00:00.000Z</timestamp>";
          case "describeSObject" -> DESCRIPTION;
          case "query" -> ACCOUNT;
          case "upsert" -> "<created>true</created><id>a1</id><success>true</success>";
          default -> "<id>a1</id><success>true</success>";
        };
    byte[] reply =
        """
        <e:Envelope xmlns:e="http://schemas.xmlsoap.org/soap/envelope/" xmlns="urn:partner.soap.sforce.com"
          xmlns:sf="urn:sobject.partner.soap.sforce.com" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">
        <e:Body><%sResponse><result>%s</result></%1$sResponse></e:Body></e:Envelope>\
        """
            .formatted(operation, result)
            .getBytes(StandardCharsets.UTF_8);
    exchange.getResponseHeaders().set("Content-Type", "text/xml; charset=utf-8");
    exchange.sendResponseHeaders(200, reply.length);
    exchange.getResponseBody().write(reply);
    exchange.close();
  }

  private Converted loggedIn(TestMapping mapping) {
    return mapping
        .convert()
        .hasStatus(Status.PARTIAL)
        .variable("crm_URL", url())
        .variable("crm_USER", "user")
        .variable("crm_PASSWORD", "word");
  }

  @Test
  void aQualifierQueriesItsObject() {
    String ports = "Id string; Revenue decimal; Active integer; Since date/time";
    loggedIn(
            new TestMapping("m")
                .source(
                    "Account",
                    "Salesforce",
                    "",
                    "Id id; Revenue currency; Active boolean; Since date")
                .transformation(
                    "Application Source Qualifier",
                    "read",
                    ports,
                    "Connection Information=crm",
                    "SOQL Filter Condition=Revenue > 1")
                .toFile("out", "Id string; Revenue number; Active int; Since datetime")
                .chain("Account_source", "read", "out"))
        .run()
        .succeeds()
        .wrote("TgtFiles/out.csv", "a1,1500,1,01/02/2020 00:00:00");
    assertThat(requests)
        .anyMatch(request -> request.matches("(?s).*FROM Account\\s+WHERE Revenue (>|&gt;) 1.*"));
  }

  @ParameterizedTest
  @CsvSource({
    "Insert,NO,create,>Ann<",
    "Update,NO,update,>Ann<",
    "Update,YES,upsert,>Ann<",
    "Delete,NO,delete,>a1<"
  })
  void aTargetSendsItsRows(String treatAs, String upsert, String call, String value) {
    loggedIn(
            new TestMapping("m")
                .file("in", "Id string; Name string")
                .target("Account", "Account", "Salesforce", "", "Id id; Name string")
                .inSession(
                    "Account", "", "Connection Information=crm", "Update else Insert=" + upsert)
                .session(TestMapping.settings("ATTRIBUTE", "Treat source rows as=" + treatAs))
                .chain("in", "Account"))
        .file("SrcFiles/in.csv", "a1,Ann\n")
        .run()
        .succeeds();
    assertThat(requests)
        .anyMatch(request -> request.contains(":" + call + " ") && request.contains(value));
  }
}
