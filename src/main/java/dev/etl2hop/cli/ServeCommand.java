package dev.etl2hop.cli;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.etl2hop.service.Daemon;
import dev.etl2hop.service.Installation;
import dev.etl2hop.service.daemon.DaemonLog;
import dev.etl2hop.service.settings.DaemonSettings;
import dev.etl2hop.source.Causes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs the daemon until the process is told to end. */
@Command(
    name = "serve",
    description =
        "Converts what is dropped into the inbox or pushed to Git, and mails the reports.")
final class ServeCommand implements Callable<Integer> {
  /** Work that takes longer is cut off as by a crash, and so finished after the next start. */
  private static final Duration STOP_PATIENCE = Duration.ofSeconds(8);

  @Option(
      names = "--config",
      paramLabel = "FILE",
      description = "The settings, in place of the installation's config/application.properties.")
  private @Nullable Path config;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Installation installation = Installation.current();
    Optional<Path> file =
        Optional.ofNullable(config)
            .or(() ->
                Optional.of(installation.config().resolve("application.properties"))
                    .filter(Files::exists));
    DaemonSettings settings = DaemonSettings.load(file, System.getenv());
    Daemon daemon = Daemon.start(settings, installation.tools());
    Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(daemon)));
    DaemonLog.info(
        "Watching %s, writing to %s, listening on %s:%s, %s"
            .formatted(
                settings.inbox().folder(),
                settings.outbox(),
                settings.http().host(),
                daemon.port(),
                settings.mail().map(mail -> "mailing through " + mail.host()).orElse("no mail")));
    Thread.currentThread().join();
    return 0;
  }

  private static void stop(Daemon daemon) {
    Thread closing =
        new Thread(() -> {
          try {
            daemon.close();
          } catch (IOException e) {
            DaemonLog.warn("While stopping: " + Causes.of(e));
          }
        });
    closing.start();
    Uninterruptibles.joinUninterruptibly(closing, STOP_PATIENCE);
    DaemonLog.info(
        closing.isAlive() ? "Stopped. The next start finishes the current work." : "Stopped.");
    // Java would end with 143, which a service manager takes for a failure.
    Runtime.getRuntime().halt(0);
  }
}
