package dev.etl2hop.service;

import com.google.common.io.Closer;
import dev.etl2hop.hop.project.SafeFiles;
import dev.etl2hop.service.daemon.DaemonHealth;
import dev.etl2hop.service.daemon.DaemonMetrics;
import dev.etl2hop.service.daemon.HttpListener;
import dev.etl2hop.service.daemon.ScratchFolder;
import dev.etl2hop.service.daemon.WorkSteps;
import dev.etl2hop.service.git.GitWatch;
import dev.etl2hop.service.inbox.Inbox;
import dev.etl2hop.service.mail.MailComposer;
import dev.etl2hop.service.mail.MailQueue;
import dev.etl2hop.service.mail.MailServer;
import dev.etl2hop.service.settings.BadSetting;
import dev.etl2hop.service.settings.DaemonSettings;
import dev.etl2hop.service.settings.MailSettings;
import dev.etl2hop.service.webhook.Webhook;
import dev.etl2hop.source.Causes;
import dev.etl2hop.source.SourceTool;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.camel.component.file.FileComponent;
import org.apache.camel.component.file.FileEndpoint;
import org.apache.camel.component.file.GenericFileEndpoint;

/** The engine with the routes that feed it, and the parts that those routes name. */
public final class Daemon implements Closeable {
  private final DaemonSettings settings;
  private final Closer parts = Closer.create();
  private final DaemonMetrics metrics = new DaemonMetrics();
  private final DaemonHealth health = new DaemonHealth();
  private volatile boolean ready;
  private int port;

  private Daemon(DaemonSettings settings) {
    this.settings = settings;
  }

  /** Throws {@link BadSetting} when a folder or the port cannot be used. */
  public static Daemon start(DaemonSettings settings, List<SourceTool> tools) throws IOException {
    Daemon daemon = new Daemon(settings);
    try {
      daemon.start(tools);
      return daemon;
    } catch (IOException | RuntimeException e) {
      daemon.close();
      throw e;
    }
  }

  private void start(List<SourceTool> tools) throws IOException {
    HttpListener http = new HttpListener(settings.http());
    parts.register(http::close);
    port = http.listen(() -> ready);
    prepare("inbox", settings.inbox().folder());
    prepare("outbox", settings.outbox());
    prepare("state", settings.state());
    Path scratch =
        parts.register(ScratchFolder.claim(settings.state().resolve("scratch"))).folder();

    Engine engine = new Engine(tools, scratch, settings.limits());
    Inbox inbox = new Inbox(settings);
    List<GitWatch> watches =
        settings.sources().stream().map(source -> new GitWatch(source, settings, scratch)).toList();
    health.needs("conversions", inbox::isWorking);
    watches.forEach(watch -> health.uses("git." + watch.source().name(), watch::isWorking));
    metrics.watchQueue("inbox", inbox::waiting);
    metrics.watchQueue("pushes", () -> watches.stream().mapToDouble(GitWatch::waiting).sum());
    engine.bind(http.routerName(), http.router());
    engine.bind("inbox", inbox);
    engine.bind("workSteps", new WorkSteps(inbox, watches, metrics));
    engine.bind("webhook", new Webhook(watches, metrics));
    engine.bind("health", health);
    engine.bind("metrics", metrics);
    if (settings.mail().isPresent()) {
      bindMail(engine, settings.mail().get());
    }
    parts.register(engine::close);
    engine.start(
        settings.mail().isPresent() ? "mail" : "no-mail", "work", "monitor", "webhook", "inbox");
    ready = true;
  }

  private void bindMail(Engine engine, MailSettings mail) throws IOException {
    Path folder = SafeFiles.privateFolder(settings.state().resolve("mail"));
    MailQueue queue = parts.register(new MailQueue(mail, folder, settings.keep(), metrics));
    health.uses("mail", queue::isWorking);
    metrics.watchQueue("mail", queue::waiting);
    engine.bind("mailQueue", queue);
    engine.bind("mailComposer", new MailComposer(mail));
    engine.bind("mailSender", MailServer.sender(mail));
    engine.bind("file", new StateFiles(settings.state()));
  }

  private void prepare(String name, Path folder) {
    try {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
    } catch (IOException e) {
      throw new BadSetting("etl2hop." + name + " cannot be made a folder: " + Causes.of(e));
    }
    if (!Files.isWritable(folder)) {
      throw new BadSetting("etl2hop." + name + " is a folder that cannot be written: " + folder);
    }
    health.needs(name, () -> Files.isWritable(folder));
  }

  public int port() {
    return port;
  }

  /** Takes no new work, and waits for what is being converted. */
  @Override
  public void close() throws IOException {
    ready = false;
    parts.close();
  }

  /** Lets a route name a folder in the state folder, whose own path need not fit into a URI. */
  private static final class StateFiles extends FileComponent {
    private final Path state;

    StateFiles(Path state) {
      this.state = state;
    }

    @Override
    protected GenericFileEndpoint<File> buildFileEndpoint(
        String uri, String folder, Map<String, Object> parameters) throws Exception {
      FileEndpoint endpoint = (FileEndpoint) super.buildFileEndpoint(uri, folder, parameters);
      endpoint.setFile(state.resolve(folder).toFile());
      return endpoint;
    }
  }
}
