package dev.etl2hop.service.daemon;

import com.google.common.primitives.Longs;
import dev.etl2hop.source.Limits;
import io.vertx.core.Handler;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.impl.RoutingContextInternal;
import java.util.Objects;

/**
 * Reads a request's bytes as they were sent. A body is in memory before its sender is known, so
 * there is a limit on each and on all together. Runs on the one event loop.
 */
final class RawBodyReader implements Handler<RoutingContext> {
  private static final int LARGEST_AT_ONCE = 3;

  private final long limit;
  private long held;

  RawBodyReader(long limit) {
    this.limit = limit;
  }

  @Override
  public void handle(RoutingContext context) {
    HttpServerRequest request = context.request();
    Long declared = Longs.tryParse(Objects.toString(request.getHeader(HttpHeaders.CONTENT_LENGTH)));
    Buffer body = Buffer.buffer();
    context.addEndHandler(ended -> held -= body.length());
    if (declared != null && declared > limit) {
      refuseLarge(context);
      return;
    }
    if ("100-continue".equalsIgnoreCase(request.getHeader(HttpHeaders.EXPECT))) {
      request.response().writeContinue();
    }
    request.handler(chunk -> {
      if (body.length() + chunk.length() > limit) {
        refuseLarge(context);
      } else if (held + chunk.length() > LARGEST_AT_ONCE * limit) {
        refuse(context, 503, "Too many large requests at once.");
      } else {
        held += chunk.length();
        body.appendBuffer(chunk);
      }
    });
    request.endHandler(ended -> {
      ((RoutingContextInternal) context).setBody(body);
      context.next();
    });
    // Camel passes a body on untouched only when nothing says that it is a form.
    request.headers().remove(HttpHeaders.CONTENT_TYPE);
    request.resume();
  }

  private void refuseLarge(RoutingContext context) {
    refuse(context, 413, "The request is over the limit of " + limit / Limits.MEGABYTE + " MB.");
  }

  /** The rest is read and dropped, since many clients look at the answer only after sending all. */
  private static void refuse(RoutingContext context, int code, String sentence) {
    HttpServerRequest request = context.request();
    request.handler(null).endHandler(ended -> request.connection().close()).resume();
    context
        .response()
        .setStatusCode(code)
        .putHeader(HttpHeaders.CONNECTION, HttpHeaders.CLOSE)
        .end(sentence + "\n");
  }
}
