package dev.etl2hop.service;

import static dev.etl2hop.service.Site.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import dev.etl2hop.cli.Main;
import dev.etl2hop.source.Zips;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Whatever befalls the process, the next one ends with the project that `convert` gives. */
@DisabledOnOs(OS.WINDOWS)
class CrashTest {
  private static byte[] export;
  private static NavigableMap<String, String> expected;

  private Site site;

  @BeforeAll
  static void convertUndisturbed(@TempDir Path folder) throws IOException {
    export = LargeExport.zip(30);
    Path zip = Files.write(folder.resolve("large.zip"), export);
    assertThat(Main.commandLine().execute("convert", zip.toString(), "-o", folder.toString()))
        .isZero();
    expected = Zips.contents(folder.resolve("large"));
  }

  @BeforeEach
  void drop(@TempDir Path folder) throws IOException {
    site = new Site(folder);
    site.drop("large.zip", export);
  }

  @Test
  void killedInTheMiddleOfAConversionAndWithAStoredPush() throws Exception {
    site.withMail().set("mail.tls", "none");
    try (Repo repo = new Repo(site.folder.resolve("repo"))) {
      repo.feed(site, "jobs", "github");
      site.set("git.jobs.url", "http://me:t0ken@127.0.0.1:" + site.smtpPort + "/jobs.git");
      try (DaemonProcess killed = new DaemonProcess(site, DaemonProcess.java())) {
        assertThat(Site.send(Repo.push(site, "jobs")).statusCode()).isEqualTo(202);
        awaitConversionStart();
        eventually(() -> assertThat(killed.log()).contains("cannot be fetched"));
        assertThat(killed.log()).doesNotContain("t0ken", Repo.SECRET);
      }
      FileUtils.copyDirectory(new File("docs/example"), site.folder.resolve("repo").toFile());
      repo.commit("example");
      repo.feed(site, "jobs", "github");
    }

    GreenMail mail = site.serveMail(ServerSetup.PROTOCOL_SMTP);
    try (DaemonProcess next = new DaemonProcess(site, DaemonProcess.java())) {
      assertFinished();
      eventually(() -> assertThat(site.outbox.resolve("jobs/report/report.json")).exists());
      eventually(() -> assertThat(site.metric("etl2hop_queue_length")).isZero());
      assertThat(mail.getReceivedMessages())
          .anySatisfy(sent -> assertThat(sent.getSubject()).contains("large"));
    } finally {
      mail.stop();
    }
  }

  /** A limit on the size of files fails a write halfway, as a full disk does, and needs no root. */
  @Test
  void unableToWrite() throws Exception {
    List<String> limited = new ArrayList<>(List.of("sh", "-c", "ulimit -f 8; exec \"$@\"", "sh"));
    limited.addAll(DaemonProcess.java());
    try (DaemonProcess starved = new DaemonProcess(site, limited)) {
      eventually(() -> assertThat(starved.log()).contains("large.zip will be tried again"));
      assertThat(site.get("/health").statusCode()).isEqualTo(503);
      assertThat(site.movedTo("failed")).isEmpty();
    }
    try (DaemonProcess next = new DaemonProcess(site, DaemonProcess.java())) {
      assertFinished();
    }
  }

  @Test
  void toldToEndInTheMiddleOfAConversion() throws Exception {
    try (DaemonProcess ended = new DaemonProcess(site, DaemonProcess.java())) {
      awaitConversionStart();
      assertThat(ended.terminate()).isZero();
      assertThat(ended.log()).contains("Stopped.").doesNotContain("WARN");
    }
    try (DaemonProcess next = new DaemonProcess(site, DaemonProcess.java())) {
      assertFinished();
    }
  }

  private void awaitConversionStart() {
    eventually(() -> assertThat(site.outbox.resolve("large")).exists());
  }

  private void assertFinished() throws IOException {
    eventually(() -> assertThat(site.movedTo("done")).hasSize(1));
    assertThat(Zips.contents(site.outbox.resolve("large"))).isEqualTo(expected);
  }
}
