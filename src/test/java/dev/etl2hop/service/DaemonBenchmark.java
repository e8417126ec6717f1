package dev.etl2hop.service;

import static dev.etl2hop.service.Site.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Stopwatch;
import com.google.errorprone.annotations.FormatMethod;
import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import dev.etl2hop.source.Limits;
import java.io.File;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Measures the daemon as the launcher starts it. No part of the test suite; run it with {@code mvn
 * -q test -Dtest=DaemonBenchmark}. {@code -Dbenchmark.jobs} and {@code -Dbenchmark.exports} change
 * the counts, and {@code -Dbenchmark.zip} names a large export to use in place of the generated
 * one.
 */
class DaemonBenchmark {
  private static final int JOBS = Integer.getInteger("benchmark.jobs", 400);
  private static final int EXPORTS = Integer.getInteger("benchmark.exports", 1000);
  private static final int ROUNDS = 3;
  private static final int SAMPLES = 5;
  private static final Duration BETWEEN_PUSHES = Duration.ofMillis(100);

  private Site site;
  private GreenMail mail;

  @Test
  void measure(@TempDir Path folder) throws Exception {
    site = new Site(folder).withMail().set("mail.tls", "none").set("inbox.quiet", "");
    mail = site.serveMail(ServerSetup.PROTOCOL_SMTP);
    try (Repo repo = new Repo(folder.resolve("repo"))) {
      FileUtils.copyDirectory(new File("docs/example"), folder.resolve("repo").toFile());
      repo.commit("example");
      repo.feed(site, "jobs", "github");
    }
    try (DaemonProcess daemon = new DaemonProcess(site, List.of("./etl2hop"))) {
      print("%d cores, Java %s", Runtime.getRuntime().availableProcessors(), Runtime.version());
      eventually(() -> assertThat(mail.getReceivedMessages()).hasSize(1));
      dropToMail();
      manyInARow(daemon);
      assertThat(daemon.log()).doesNotContain("WARN");
    } finally {
      mail.stop();
    }
  }

  /** The first round warms the daemon up. Pushes are sent all through each. */
  private void dropToMail() throws Exception {
    String own = System.getProperty("benchmark.zip");
    byte[] export = own == null ? LargeExport.zip(JOBS) : Files.readAllBytes(Path.of(own));
    HttpRequest.Builder push = Repo.push(site, "jobs");
    for (int round = 0; round <= ROUNDS; round++) {
      mail.purgeEmailFromAllMailboxes();
      List<Long> answers = new ArrayList<>();
      Stopwatch total = Stopwatch.createStarted();
      site.drop("large" + round + ".zip", export);
      do {
        Stopwatch answer = Stopwatch.createStarted();
        assertThat(Site.send(push).statusCode()).isEqualTo(202);
        answers.add(answer.elapsed().toMillis());
        assertThat(total.elapsed()).as("time without a mail").isLessThan(Duration.ofMinutes(10));
      } while (!mail.waitForIncomingEmail(BETWEEN_PUSHES.toMillis(), 1));
      Collections.sort(answers);
      print(
          "%s: drop to mail %.1f s; %d webhooks, median %d ms, slowest %d ms; \"%s\"",
          round == 0 ? "cold" : "warm",
          total.elapsed().toMillis() / 1000.0,
          answers.size(),
          answers.get(answers.size() / 2),
          answers.getLast(),
          mail.getReceivedMessages()[0].getSubject());
    }
  }

  private void manyInARow(DaemonProcess daemon) throws Exception {
    byte[] export = LargeExport.zip(1);
    int done = 0;
    for (int sample = 1; sample <= SAMPLES; sample++) {
      mail.purgeEmailFromAllMailboxes();
      int batch = EXPORTS * sample / SAMPLES - done;
      for (int number = 0; number < batch; number++) {
        site.drop("small" + done++ + ".zip", export);
      }
      assertThat(mail.waitForIncomingEmail(Duration.ofMinutes(20).toMillis(), batch)).isTrue();
      String pid = Long.toString(daemon.process.pid());
      assertThat(new ProcessBuilder(DaemonProcess.tool("jcmd"), pid, "GC.run").start().waitFor())
          .isZero();
      print(
          "after %d exports: heap %.1f MB, other memory %.1f MB, %.0f threads, %.0f open files",
          done,
          site.metric("jvm_memory_used_bytes{area=\"heap\"") / Limits.MEGABYTE,
          site.metric("jvm_memory_used_bytes{area=\"nonheap\"") / Limits.MEGABYTE,
          site.metric("jvm_threads_live_threads"),
          site.metric("process_files_open_files"));
    }
  }

  @FormatMethod
  private static void print(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }
}
