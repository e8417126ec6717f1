package dev.etl2hop.service.webhook;

import static java.util.Objects.requireNonNull;

import com.google.common.io.ByteSource;
import dev.etl2hop.service.daemon.DaemonLog;
import dev.etl2hop.service.daemon.DaemonMetrics;
import dev.etl2hop.service.daemon.HttpReply;
import dev.etl2hop.service.daemon.Retry;
import dev.etl2hop.service.git.GitWatch;
import dev.etl2hop.service.settings.GitSource;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.camel.Exchange;
import org.apache.camel.component.platform.http.vertx.HttpMessage;
import tools.jackson.core.JacksonException;

/** Answers POST /webhook/NAME. Providers switch off a hook that gets errors, so these are rare. */
public final class Webhook {
  private static final String PATH = "/webhook/";

  private final Map<String, GitWatch> watches = new HashMap<>();
  private final DaemonMetrics metrics;

  /** Anyone can send requests, so refusals reach the log ever more rarely, down to one a minute. */
  private final Retry refusals = new Retry(Duration.ofMinutes(1));

  public Webhook(List<GitWatch> watches, DaemonMetrics metrics) {
    watches.forEach(watch -> this.watches.put(watch.source().name(), watch));
    this.metrics = metrics;
  }

  public void receive(Exchange exchange) {
    // Camel's own headers mix in the query's parameters.
    HttpServerRequest http = requireNonNull(exchange.getMessage(HttpMessage.class)).getRequest();
    String path = requireNonNull(exchange.getMessage().getHeader(Exchange.HTTP_PATH, String.class));
    GitWatch watch = watches.get(path.substring(PATH.length()).replace("/", ""));
    Buffer body = requireNonNull(exchange.getMessage().getBody(Buffer.class));
    HttpReply reply =
        watch == null
            ? HttpReply.text(404, "There is no Git source of this name.")
            : answer(watch, new WebhookRequest(http::getHeader, ByteSource.wrap(body.getBytes())));
    if (watch != null && reply.code() >= 400 && refusals.isDue()) {
      refusals.failed("");
      DaemonLog.warn("Webhook " + watch.source().name() + " refused: " + reply.body().strip());
    }
    metrics.webhookAnswered(reply.code());
    reply.putInto(exchange.getMessage());
  }

  private static HttpReply answer(GitWatch watch, WebhookRequest request) {
    GitSource source = watch.source();
    try {
      if (Payloads.isUnsignedPing(source.provider(), request)) {
        return HttpReply.text(200, "Nothing to do.");
      }
      if (!Signatures.isAuthentic(source, request)) {
        return HttpReply.text(401, "The signature or secret is wrong or missing.");
      }
      Optional<GitWatch.Push> push =
          Payloads.pushes(source.provider(), request).stream()
              .filter(pushed -> source.follows(pushed.ref()))
              .findFirst();
      if (push.isEmpty()) {
        return HttpReply.text(200, "Nothing to do.");
      }
      return watch.store(push.get())
          ? HttpReply.text(202, "Accepted.")
          : HttpReply.text(503, "Too many pushes are waiting.");
    } catch (JacksonException _) {
      return HttpReply.text(400, "The payload is not JSON.");
    } catch (IOException | UncheckedIOException _) {
      return HttpReply.text(503, "The push cannot be stored in the state folder.");
    }
  }
}
