package dev.etl2hop.service.webhook;

import com.google.common.base.Splitter;
import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import com.google.common.io.ByteSource;
import com.google.common.primitives.Longs;
import dev.etl2hop.service.settings.GitSource;
import dev.etl2hop.service.settings.Secret;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;

/** Tells whether a request comes from somebody who knows the source's secret. */
final class Signatures {
  private static final String SIGNING_TOKEN = "whsec_";
  private static final Duration CLOCK_TOLERANCE = Duration.ofMinutes(5);

  private Signatures() {}

  static boolean isAuthentic(GitSource source, WebhookRequest request) throws IOException {
    Secret secret = source.secret();
    return switch (source.provider()) {
      case GITHUB -> isSigned(request, "X-Hub-Signature-256", secret);
      case GITLAB ->
          same(request.header("X-Gitlab-Token"), secret.value()) || isStamped(request, secret);
      case GITEA, FORGEJO -> {
        // They sign the JSON, also when they send it in a form.
        String expected = hmac(secret.bytes(), request.payload()).toString();
        yield same(request.header("X-Gitea-Signature"), expected)
            || same(request.header("X-Forgejo-Signature"), expected)
            || same(request.header("X-Hub-Signature-256"), "sha256=" + expected);
      }
      case BITBUCKET_CLOUD -> isSigned(request, "X-Hub-Signature", secret);
      case BITBUCKET_DATA_CENTER ->
          isSigned(request, "X-Hub-Signature", secret) || hasPassword(request, secret);
      case AZURE_DEVOPS -> hasPassword(request, secret);
    };
  }

  private static boolean isSigned(WebhookRequest request, String header, Secret secret)
      throws IOException {
    return same(request.header(header), "sha256=" + hmac(secret.bytes(), request.body()));
  }

  /** GitLab's signing token, which follows the Standard Webhooks specification. */
  private static boolean isStamped(WebhookRequest request, Secret secret) throws IOException {
    String timestamp = request.header("webhook-timestamp");
    Long seconds = Longs.tryParse(timestamp);
    long now = Instant.now().getEpochSecond();
    if (!secret.value().startsWith(SIGNING_TOKEN)
        || seconds == null
        || seconds < now - CLOCK_TOLERANCE.toSeconds()
        || seconds > now + CLOCK_TOLERANCE.toSeconds()) {
      return false;
    }
    byte[] key = decode(secret.value().substring(SIGNING_TOKEN.length()));
    if (key.length == 0) {
      return false;
    }
    ByteSource signed =
        ByteSource.concat(
            WebhookRequest.bytes(request.header("webhook-id") + "." + timestamp + "."),
            request.body());
    String expected = "v1," + Base64.getEncoder().encodeToString(hmac(key, signed).asBytes());
    return Splitter.on(' ')
        .splitToStream(request.header("webhook-signature"))
        .anyMatch(signature -> same(signature, expected));
  }

  /** Basic authentication: the secret is the password of any user, or else user:password. */
  private static boolean hasPassword(WebhookRequest request, Secret secret) {
    String scheme = "Basic ";
    String header = request.header("Authorization");
    if (!header.regionMatches(true, 0, scheme, 0, scheme.length())) {
      return false;
    }
    String login = new String(decode(header.substring(scheme.length())), StandardCharsets.UTF_8);
    return same(login.substring(login.indexOf(':') + 1), secret.value())
        || same(login, secret.value());
  }

  /** Nothing when the text is not Base64. */
  private static byte[] decode(String base64) {
    try {
      return Base64.getDecoder().decode(base64.strip());
    } catch (IllegalArgumentException _) {
      return new byte[0];
    }
  }

  private static HashCode hmac(byte[] key, ByteSource content) throws IOException {
    return content.hash(Hashing.hmacSha256(key));
  }

  /** The time that this takes depends only on the length of what the sender gave. */
  private static boolean same(String given, String expected) {
    return MessageDigest.isEqual(
        given.getBytes(StandardCharsets.UTF_8), expected.getBytes(StandardCharsets.UTF_8));
  }
}
