package dev.etl2hop.service;

import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.service.settings.GitProvider;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WebhookTest {
  private static final String MAIN = "refs/heads/main";
  private static final String COMMIT = "abc123";
  private static final String SIGNING_KEY = "the signing key";

  private static Site site;
  private static Daemon daemon;

  @BeforeAll
  static void start(@TempDir Path folder) throws Exception {
    site = new Site(folder).set("limits.request-mb", 1);
    try (Repo repo = new Repo(folder.resolve("repo"))) {
      repo.commit("text");
      for (GitProvider provider : GitProvider.values()) {
        repo.feed(site, provider.name(), provider.name());
      }
      repo.feed(site, "signing", "gitlab");
    }
    daemon = site.set("git.signing.secret", "whsec_" + base64(SIGNING_KEY)).start();
  }

  @AfterAll
  static void stop() throws IOException {
    daemon.close();
  }

  @ParameterizedTest
  @EnumSource
  void acceptsOnlyAnAuthenticPushToTheBranch(GitProvider provider) throws Exception {
    String push = payload(provider, MAIN, COMMIT);
    assertThat(code(signed(provider, push, Repo.SECRET))).isEqualTo(202);
    assertThat(code(signed(provider, push, "wrong"))).isEqualTo(401);
    assertThat(code(post(provider.name(), push))).isEqualTo(401);
    assertThat(code(signed(provider, "{cut", Repo.SECRET))).isEqualTo(400);
    for (String ignored :
        List.of(
            payload(provider, "refs/heads/other", COMMIT),
            payload(provider, "refs/tags/main", COMMIT),
            payload(provider, MAIN, "0".repeat(40)),
            "{\"push\": {\"changes\": [{\"new\": null}]}, \"zen\": \"ping\"}")) {
      assertThat(code(signed(provider, ignored, Repo.SECRET))).as(ignored).isEqualTo(200);
    }
  }

  @Test
  void answersPings() throws Exception {
    String push = payload(GitProvider.GITHUB, MAIN, COMMIT);
    assertThat(
            code(signed(GitProvider.GITHUB, push, Repo.SECRET).setHeader("X-GitHub-Event", "ping")))
        .isEqualTo(200);
    assertThat(code(post("BITBUCKET_DATA_CENTER", "{}").header("X-Event-Key", "diagnostics:ping")))
        .isEqualTo(200);
  }

  @Test
  void checksFormsAsEachProviderSignsThem() throws Exception {
    String json = payload(GitProvider.GITHUB, MAIN, COMMIT) + " ".repeat(20_000);
    String form = "payload=" + URLEncoder.encode(json, StandardCharsets.UTF_8);
    for (HttpRequest.Builder request :
        List.of(
            signed(GitProvider.GITHUB, form, Repo.SECRET),
            signed(GitProvider.GITEA, json, Repo.SECRET).POST(BodyPublishers.ofString(form)))) {
      assertThat(code(request.setHeader("Content-Type", "application/x-www-form-urlencoded")))
          .isEqualTo(202);
    }
  }

  @Test
  void takesGitLabsSignatureWhileItIsFresh() throws Exception {
    long now = Instant.now().getEpochSecond();
    assertThat(code(stamped(now))).isEqualTo(202);
    assertThat(code(stamped(now - 3600))).isEqualTo(401);
  }

  @Test
  void refusesALargeRequestWithOrWithoutItsLength() throws Exception {
    byte[] large = new byte[2 << 20];
    for (int round = 0; round < 5; round++) {
      assertThat(code(post("GITHUB", "").POST(BodyPublishers.ofByteArray(large)))).isEqualTo(413);
      HttpRequest.BodyPublisher chunks =
          BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(large));
      assertThat(code(post("GITHUB", "").POST(chunks))).isEqualTo(413);
    }
    assertThat(code(Repo.push(site, "GITHUB"))).isEqualTo(202);
  }

  @Test
  void knowsOnlyItsSourcesAndOnlyPost() throws Exception {
    assertThat(code(Repo.push(site, "other"))).isEqualTo(404);
    assertThat(site.get("/webhook/GITHUB").statusCode()).isEqualTo(405);
  }

  @Test
  void sendsNoHeaderBack() throws Exception {
    HttpResponse<String> response = Site.send(signed(GitProvider.GITLAB, "{}", Repo.SECRET));
    assertThat(response.headers().map()).containsOnlyKeys("content-length", "content-type");
  }

  private static String payload(GitProvider provider, String ref, String commit) {
    return switch (provider) {
      case GITHUB, GITLAB, GITEA, FORGEJO ->
          "{\"ref\": \"%s\", \"after\": \"%s\"}".formatted(ref, commit);
      case BITBUCKET_CLOUD ->
          "{\"push\": {\"changes\": [{}, {\"new\": {\"type\": \"%s\", \"name\": \"%s\", \"target\": {\"hash\": \"%s\"}}}]}}"
              .formatted(
                  ref.contains("/tags/") ? "tag" : "branch",
                  ref.substring(ref.lastIndexOf('/') + 1),
                  commit);
      case BITBUCKET_DATA_CENTER ->
          "{\"changes\": [{}, {\"ref\": {\"id\": \"%s\"}, \"toHash\": \"%s\"}]}"
              .formatted(ref, commit);
      case AZURE_DEVOPS ->
          "{\"eventType\": \"git.push\", \"resource\": {\"refUpdates\": [{}, {\"name\": \"%s\", \"newObjectId\": \"%s\"}]}}"
              .formatted(ref, commit);
    };
  }

  private static HttpRequest.Builder signed(GitProvider provider, String body, String secret) {
    String hex = Repo.hmac(secret, body);
    HttpRequest.Builder request = post(provider.name(), body);
    return switch (provider) {
      case GITHUB ->
          request.headers("X-GitHub-Event", "push", "X-Hub-Signature-256", "sha256=" + hex);
      case GITLAB -> request.headers("X-Gitlab-Event", "Push Hook", "X-Gitlab-Token", secret);
      case GITEA -> request.headers("X-Gitea-Event", "push", "X-Gitea-Signature", hex);
      case FORGEJO -> request.headers("X-Forgejo-Event", "push", "X-Forgejo-Signature", hex);
      case BITBUCKET_CLOUD ->
          request.headers("X-Event-Key", "repo:push", "X-Hub-Signature", "sha256=" + hex);
      case BITBUCKET_DATA_CENTER ->
          request.headers("X-Event-Key", "repo:refs_changed", "X-Hub-Signature", "sha256=" + hex);
      case AZURE_DEVOPS -> request.header("Authorization", "Basic " + base64("anyone:" + secret));
    };
  }

  private static HttpRequest.Builder stamped(long seconds) {
    String body = payload(GitProvider.GITLAB, MAIN, COMMIT);
    byte[] signature = HexFormat.of().parseHex(Repo.hmac(SIGNING_KEY, "7." + seconds + "." + body));
    return post("signing", body)
        .headers("X-Gitlab-Event", "Push Hook", "webhook-id", "7")
        .header("webhook-timestamp", Long.toString(seconds))
        .header("webhook-signature", "v1,old v1," + Base64.getEncoder().encodeToString(signature));
  }

  private static HttpRequest.Builder post(String name, String body) {
    return site.request("/webhook/" + name)
        .header("Content-Type", "application/json; charset=UTF-8")
        .POST(BodyPublishers.ofString(body));
  }

  private static int code(HttpRequest.Builder request) throws Exception {
    return Site.send(request).statusCode();
  }

  private static String base64(String text) {
    return Base64.getEncoder().encodeToString(text.getBytes(StandardCharsets.UTF_8));
  }
}
