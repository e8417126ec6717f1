package dev.etl2hop.service;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import dev.etl2hop.service.daemon.Stamps;
import dev.etl2hop.service.settings.DaemonSettings;
import dev.etl2hop.source.Zips;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.awaitility.core.ThrowingRunnable;

/** The folders and settings of a daemon under test, and the ways in which users reach it. */
final class Site {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();

  final Path folder;
  final Path inbox;
  final Path outbox;
  final Map<String, String> settings = new TreeMap<>();
  int port;
  int smtpPort;

  Site(Path folder) throws IOException {
    this.folder = folder;
    inbox = Files.createDirectories(folder.resolve("in box"));
    outbox = folder.resolve("outbox");
    set("inbox", inbox).set("outbox", outbox).set("state", folder.resolve("state?&${x}"));
    set("http.port", 0).set("inbox.quiet", "100ms");
  }

  @CanIgnoreReturnValue
  Site set(String key, Object value) {
    settings.put("etl2hop." + key, value.toString());
    return this;
  }

  @CanIgnoreReturnValue
  Site withMail() throws IOException {
    smtpPort = freePort();
    return set("mail.host", "127.0.0.1")
        .set("mail.port", smtpPort)
        .set("mail.from", "etl2hop@example.com")
        .set("mail.to", "team@example.com");
  }

  GreenMail serveMail(String protocol) {
    ServerSetup setup = new ServerSetup(smtpPort, "127.0.0.1", protocol);
    setup.setServerStartupTimeout(60_000);
    GreenMail server = new GreenMail(setup);
    server.start();
    return server;
  }

  /** Starts a daemon in this process, which converts the jobs of {@link ScriptedTool}. */
  Daemon start() throws IOException {
    Daemon daemon =
        Daemon.start(DaemonSettings.of(settings, Map.of()), List.of(new ScriptedTool()));
    port = daemon.port();
    return daemon;
  }

  void drop(String name, byte[] content) throws IOException {
    Files.move(Files.write(inbox.resolve(".draft"), content), inbox.resolve(name));
  }

  void dropJob(String zip, String text) throws IOException {
    drop(zip, Zips.of(Map.of("a.job", job(text))));
  }

  static String job(String text) {
    return "<job>" + text + "</job>";
  }

  /** The file that holds the text of a project's job. */
  Path result(String project) {
    return outbox.resolve(project).resolve("shared.txt");
  }

  /** What has been moved into the inbox's done or failed folder. */
  List<Path> movedTo(String name) throws IOException {
    List<Path> moved = new ArrayList<>();
    for (Path claim : Stamps.in(inbox.resolve(name))) {
      try (Stream<Path> entries = Files.list(claim)) {
        entries.sorted().forEach(moved::add);
      }
    }
    return moved;
  }

  HttpResponse<String> get(String path) throws IOException, InterruptedException {
    return send(request(path));
  }

  HttpRequest.Builder request(String path) {
    return HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path));
  }

  static HttpResponse<String> send(HttpRequest.Builder request)
      throws IOException, InterruptedException {
    return HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
  }

  /** The sum of the samples whose lines start so. */
  double metric(String start) throws IOException, InterruptedException {
    return get("/metrics")
        .body()
        .lines()
        .filter(line -> line.startsWith(start))
        .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
        .sum();
  }

  static void eventually(ThrowingRunnable assertions) {
    Awaitility.await()
        .atMost(Duration.ofMinutes(2))
        .pollInterval(Duration.ofMillis(50))
        .pollInSameThread()
        .dontCatchUncaughtExceptions()
        .untilAsserted(assertions);
  }

  private static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }
}
