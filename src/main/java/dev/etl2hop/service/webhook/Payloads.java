package dev.etl2hop.service.webhook;

import dev.etl2hop.service.git.GitWatch.Push;
import dev.etl2hop.service.settings.GitProvider;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Finds the pushes in each provider's events. Nothing else in a payload is ever used. */
final class Payloads {
  private static final JsonMapper JSON = new JsonMapper();

  /** A deletion gives zeros, or no commit at all. */
  private static final Pattern DELETED = Pattern.compile("0*");

  private Payloads() {}

  /** Bitbucket Data Center's test of the connection, which some versions do not sign. */
  static boolean isUnsignedPing(GitProvider provider, WebhookRequest request) {
    return provider == GitProvider.BITBUCKET_DATA_CENTER
        && request.header("X-Event-Key").equals("diagnostics:ping")
        && request.header("X-Hub-Signature").isEmpty()
        && request.header("Authorization").isEmpty();
  }

  /** The refs that were moved or created; none for any other event. */
  static List<Push> pushes(GitProvider provider, WebhookRequest request) throws IOException {
    if (!isPushEvent(provider, request)) {
      return List.of();
    }
    JsonNode payload = JSON.readTree(request.payload().read());
    Stream<Push> pushes =
        switch (provider) {
          case GITHUB, GITLAB, GITEA, FORGEJO ->
              payload.path("deleted").asBoolean(false)
                  ? Stream.empty()
                  : Stream.of(push(payload, "/ref", "/after"));
          case BITBUCKET_CLOUD ->
              each(payload, "/push/changes")
                  .filter(change -> change.at("/new/type").asString("").equals("branch"))
                  .map(change -> push(change, "/new/name", "/new/target/hash"))
                  .map(push -> new Push("refs/heads/" + push.ref(), push.commit()));
          case BITBUCKET_DATA_CENTER ->
              each(payload, "/changes")
                  .map(change -> push(change, change.has("ref") ? "/ref/id" : "/refId", "/toHash"));
          case AZURE_DEVOPS ->
              payload.path("eventType").asString("").equals("git.push")
                  ? each(payload, "/resource/refUpdates")
                      .map(update -> push(update, "/name", "/newObjectId"))
                  : Stream.empty();
        };
    return pushes.filter(push -> !DELETED.matcher(push.commit()).matches()).toList();
  }

  private static boolean isPushEvent(GitProvider provider, WebhookRequest request) {
    return switch (provider) {
      case GITHUB -> request.header("X-GitHub-Event").equals("push");
      case GITLAB -> request.header("X-Gitlab-Event").equals("Push Hook");
      case GITEA, FORGEJO ->
          request.header("X-Gitea-Event").equals("push")
              || request.header("X-Forgejo-Event").equals("push");
      case BITBUCKET_CLOUD -> request.header("X-Event-Key").equals("repo:push");
      case BITBUCKET_DATA_CENTER -> request.header("X-Event-Key").equals("repo:refs_changed");
      // It names the event in the body.
      case AZURE_DEVOPS -> true;
    };
  }

  private static Stream<JsonNode> each(JsonNode payload, String pointer) {
    return payload.at(pointer).valueStream();
  }

  private static Push push(JsonNode node, String ref, String commit) {
    return new Push(node.at(ref).asString(""), node.at(commit).asString(""));
  }
}
