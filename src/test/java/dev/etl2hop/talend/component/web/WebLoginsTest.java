package dev.etl2hop.talend.component.web;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.commons.codec.digest.DigestUtils.md5Hex;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.fixture.TestWebServer;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WebLoginsTest {
  private final TestJob job = new TestJob();
  private final TestWebServer server = TestWebServer.plain();
  private final List<String> logins = new CopyOnWriteArrayList<>();

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void aDigestChallengeIsAnsweredWithoutThePassword() {
    String expected = md5Hex(md5Hex("ann:shop:sesame") + ":n1:" + md5Hex("GET:/x"));
    challenges(login -> login.contains(expected) ? "" : "Digest realm=\"shop\", nonce=\"n1\"");
    request("ann");
    job.convert().isAuto().hides("sesame").run().succeeds().wrote("out.csv", "welcome");
    assertThat(logins).hasSize(2).noneMatch(login -> login.startsWith("Basic"));
  }

  @Test
  void ntlmTakesTheDomainFromTheName() {
    ByteBuffer challenge = ByteBuffer.allocate(48).order(java.nio.ByteOrder.LITTLE_ENDIAN);
    challenge
        .put("NTLMSSP\0".getBytes(UTF_8))
        .putInt(2)
        .putInt(0)
        .putInt(48)
        .putInt(0x201)
        .putLong(7);
    String second = "NTLM " + Base64.getEncoder().encodeToString(challenge.array());
    challenges(login -> login.isEmpty() ? "NTLM" : logins.size() == 2 ? second : "");
    request("SHOP\\ann");
    job.convert().isAuto().run().succeeds().wrote("out.csv", "welcome");
    assertThat(Base64.getDecoder().decode(logins.get(2).substring("NTLM ".length())))
        .containsSequence("SHOPann".getBytes(UTF_16LE));
  }

  @Test
  void aBasicLoginFollowsItsChallenge() {
    challenges(login -> login.isEmpty() ? "Basic realm=\"shop\"" : "");
    request("ann");
    job.convert().isAuto().run().succeeds().wrote("out.csv", "welcome");
    assertThat(logins).containsExactly("", "Basic YW5uOnNlc2FtZQ==");
  }

  @Test
  void theTimeoutCoversABodyThatStalls() {
    server.handles("/", exchange -> exchange.sendResponseHeaders(200, 10));
    request("ann").set("TIMEOUT_SETTING", true).set("READ_TIMEOUT", 1);
    job.convert().run().fails().logged("Read timed out");
  }

  /** The server here is the proxy, so the name is never looked up. */
  @Test
  void aHostNameMayHaveAnUnderscore() {
    server.answers("/", 200, "found");
    job.add("tRESTClient")
        .text("URL", "http://order_api.invalid/x")
        .set("ACCEPT_TYPE", "*/*")
        .set("USE_PROXY", true)
        .text("PROXY_HOST", "127.0.0.1")
        .set("PROXY_PORT", server.port());
    job.convert().isAuto().run().succeeds();
    assertThat(server.requests().getFirst().headers().getFirst("Host"))
        .isEqualTo("order_api.invalid");
  }

  @Test
  void aBusyServerIsAskedOnce() {
    server.answers("/", 503, "busy", "Retry-After", "0");
    request("ann");
    job.convert().run().fails().logged("Request failed:503");
    assertThat(server.requests()).hasSize(1);
  }

  private TestComponent request(String user) {
    TestComponent request =
        job.add("tHttpRequest")
            .text("URI", server.url("/x"))
            .set("DIE_ON_ERROR", true)
            .set("NEED_AUTHENTICATION", true)
            .text("USR", user)
            .text("PWD", "sesame")
            .columns("String ResponseContent");
    request.toFile("out.csv");
    return request;
  }

  /** The function gives the challenge for a login, or nothing to accept it. */
  private void challenges(Function<String, String> challenge) {
    server.handles(
        "/",
        exchange -> {
          String login =
              Objects.toString(exchange.getRequestHeaders().getFirst("Authorization"), "");
          logins.add(login);
          answer(exchange, challenge.apply(login));
        });
  }

  private static void answer(HttpExchange exchange, String challenge) throws IOException {
    if (!challenge.isEmpty()) {
      exchange.getResponseHeaders().add("WWW-Authenticate", challenge);
    }
    exchange.sendResponseHeaders(challenge.isEmpty() ? 200 : 401, "welcome".length());
    exchange.getResponseBody().write("welcome".getBytes(UTF_8));
    exchange.close();
  }
}
