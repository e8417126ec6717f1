package dev.etl2hop.service.daemon;

import dev.etl2hop.service.settings.BadSetting;
import dev.etl2hop.service.settings.DaemonSettings.HttpSettings;
import dev.etl2hop.source.Causes;
import io.vertx.core.Future;
import io.vertx.core.Handler;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.file.FileSystemOptions;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.time.Duration;
import java.util.concurrent.CompletionException;
import java.util.function.BooleanSupplier;
import org.apache.camel.component.platform.http.vertx.VertxPlatformHttpRouter;

/**
 * The server behind the platform-http routes. Camel's own goes on when its port is taken, never
 * drops an idle connection, and parses a form before its signature can be checked.
 */
public final class HttpListener implements AutoCloseable {
  static {
    // Java warns in the log of each use of sun.misc.Unsafe.
    System.setProperty("io.netty.noUnsafe", "true");
  }

  private static final int IDLE_SECONDS = 30;
  private static final int WORKERS = 4;
  private static final Duration BODY_TIME = Duration.ofSeconds(60);

  private final HttpSettings settings;
  private final Duration bodyTime;
  private final Vertx vertx =
      Vertx.vertx(
          new VertxOptions()
              .setEventLoopPoolSize(1)
              .setWorkerPoolSize(WORKERS)
              .setFileSystemOptions(new FileSystemOptions().setClassPathResolvingEnabled(false)));
  private final Router router = Router.router(vertx);

  public HttpListener(HttpSettings settings) {
    this(settings, BODY_TIME);
  }

  HttpListener(HttpSettings settings, Duration bodyTime) {
    this.settings = settings;
    this.bodyTime = bodyTime;
  }

  /** Camel's routes find the router under this name. */
  public String routerName() {
    return VertxPlatformHttpRouter.PLATFORM_HTTP_ROUTER_NAME_ZERO;
  }

  public VertxPlatformHttpRouter router() {
    RawBodyReader bodies = new RawBodyReader(settings.requestBytes());
    return new VertxPlatformHttpRouter(null, vertx, router, routerName()) {
      @Override
      public Handler<RoutingContext> bodyHandler() {
        return bodies;
      }
    };
  }

  /** Answers 503 until {@code ready} says otherwise. Returns the port. */
  public int listen(BooleanSupplier ready) {
    HttpServer server =
        vertx
            .createHttpServer(
                new HttpServerOptions()
                    .setIdleTimeout(IDLE_SECONDS)
                    .setHttp2ClearTextEnabled(false))
            .requestHandler(request -> {
              limitTimeOf(request);
              if (ready.getAsBoolean()) {
                router.handle(request);
              } else {
                request.response().setStatusCode(503).end("etl2hop is starting or stopping.\n");
              }
            });
    try {
      return await(server.listen(settings.port(), settings.host())).actualPort();
    } catch (CompletionException e) {
      throw new BadSetting(
          "Cannot listen on etl2hop.http.host and etl2hop.http.port (%s:%s): %s"
              .formatted(settings.host(), settings.port(), Causes.of(e)));
    }
  }

  /** For every request, since the body of one that is refused or has no route is read too. */
  private void limitTimeOf(HttpServerRequest request) {
    long deadline = vertx.setTimer(bodyTime.toMillis(), timer -> request.connection().close());
    request.end().onComplete(ended -> vertx.cancelTimer(deadline));
  }

  @Override
  public void close() {
    await(vertx.close());
  }

  private static <T> T await(Future<T> future) {
    return future.toCompletionStage().toCompletableFuture().join();
  }
}
