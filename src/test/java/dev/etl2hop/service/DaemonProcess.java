package dev.etl2hop.service;

import static dev.etl2hop.service.Site.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code etl2hop serve} in a process of its own. */
final class DaemonProcess implements AutoCloseable {
  private static final Pattern LISTENING = Pattern.compile("listening on 127.0.0.1:(\\d+)");

  final Process process;
  private final List<String> lines = new CopyOnWriteArrayList<>();
  private final Thread reader;

  /** Returns once the daemon listens. */
  DaemonProcess(Site site, List<String> launcher) throws IOException {
    Properties settings = new Properties();
    settings.putAll(site.settings);
    Path config = site.folder.resolve("application.properties");
    try (Writer writer = Files.newBufferedWriter(config)) {
      settings.store(writer, null);
    }
    List<String> command = new ArrayList<>(launcher);
    command.addAll(List.of("serve", "--config", config.toString()));
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().keySet().removeIf(name -> name.startsWith("ETL2HOP_"));
    process = builder.start();
    reader = new Thread(() -> process.inputReader().lines().forEach(lines::add));
    reader.start();
    eventually(() -> assertThat(LISTENING.matcher(log()).find() || !reader.isAlive()).isTrue());
    Matcher listening = LISTENING.matcher(log());
    assertThat(listening.find()).as(log()).isTrue();
    site.port = Integer.parseInt(listening.group(1));
  }

  /** Runs the classes under test, without a build. */
  static List<String> java() {
    return List.of(
        tool("java"),
        "-XX:TieredStopAtLevel=1",
        "-XX:-UsePerfData",
        "-cp",
        System.getProperty("java.class.path"),
        "dev.etl2hop.cli.Main");
  }

  static String tool(String name) {
    return Path.of(System.getProperty("java.home"), "bin", name).toString();
  }

  String log() {
    return String.join("\n", lines);
  }

  /** Sends SIGTERM, and gives the exit code. */
  int terminate() throws InterruptedException {
    process.toHandle().destroy();
    reader.join();
    return process.waitFor();
  }

  /** Sends SIGKILL. */
  @Override
  public void close() {
    process.toHandle().destroyForcibly();
    process.onExit().join();
  }
}
