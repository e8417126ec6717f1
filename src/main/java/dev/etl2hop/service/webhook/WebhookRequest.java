package dev.etl2hop.service.webhook;

import com.google.common.io.ByteSource;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A request as it came in.
 *
 * @param headers gives a header's value by its name in any case
 */
record WebhookRequest(Function<String, @Nullable String> headers, ByteSource body) {
  private static final String FORM_START = "payload=";

  /** Empty when absent. */
  String header(String name) {
    return Objects.toString(headers.apply(name), "").strip();
  }

  /** The JSON, which GitHub and Gitea can be set to wrap in a form. */
  ByteSource payload() throws IOException {
    if (!body.slice(0, FORM_START.length()).contentEquals(bytes(FORM_START))) {
      return body;
    }
    String field =
        body.slice(FORM_START.length(), Long.MAX_VALUE).asCharSource(StandardCharsets.UTF_8).read();
    try {
      return bytes(URLDecoder.decode(field.split("&", 2)[0], StandardCharsets.UTF_8));
    } catch (IllegalArgumentException _) {
      return body;
    }
  }

  static ByteSource bytes(String text) {
    return ByteSource.wrap(text.getBytes(StandardCharsets.UTF_8));
  }
}
