package dev.etl2hop.service;

import static dev.etl2hop.service.Site.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.GreenMailUtil;
import com.icegreen.greenmail.util.ServerSetup;
import jakarta.mail.BodyPart;
import jakarta.mail.Multipart;
import jakarta.mail.internet.MimeMessage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MailTest {
  private static final String PASSWORD = "changeit";
  private static Path certificate;

  private Site site;
  private GreenMail server;

  /** GreenMail reads its key once, on the first use of TLS. */
  @BeforeAll
  static void makeCertificate(@TempDir Path folder) throws Exception {
    Path store = folder.resolve("server.p12");
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "keytool").toString());
    command.addAll(List.of("-genkeypair", "-keyalg", "EC", "-alias", "mail", "-dname", "CN=mail"));
    command.addAll(List.of("-ext", "san=ip:127.0.0.1", "-storepass", PASSWORD));
    command.addAll(List.of("-keystore", store.toString()));
    assertThat(new ProcessBuilder(command).start().waitFor()).isZero();
    KeyStore keys = KeyStore.getInstance(store.toFile(), PASSWORD.toCharArray());
    certificate = Files.write(folder.resolve("ca.crt"), keys.getCertificate("mail").getEncoded());
    System.setProperty("greenmail.tls.keystore.file", store.toString());
    System.setProperty("greenmail.tls.keystore.password", PASSWORD);
  }

  @BeforeEach
  void prepare(@TempDir Path folder) throws IOException {
    site = new Site(folder).withMail();
  }

  @AfterEach
  void stop() {
    server.stop();
  }

  @Test
  void mailsASummaryWithTheReportAndTheReasonForAFailure() throws Exception {
    server = site.serveMail(ServerSetup.PROTOCOL_SMTP);
    site.dropJob("orders.zip", "text");
    site.drop("x\r\nBcc: <b>.txt", new byte[] {'x'});
    try (Daemon daemon = site.set("mail.tls", "none").start()) {
      awaitMails(2);
    }
    MimeMessage report = server.getReceivedMessages()[0];
    assertThat(report.getSubject()).contains("orders", "1");
    Multipart parts = (Multipart) report.getContent();
    Multipart summary = (Multipart) parts.getBodyPart(0).getContent();
    assertThat(summary.getBodyPart(0).getContentType()).startsWith("text/plain");
    assertThat(summary.getBodyPart(1).getContentType()).startsWith("text/html");
    BodyPart attachment = parts.getBodyPart(1);
    assertThat(attachment.getFileName()).isEqualTo("report.html");
    assertThat(site.outbox.resolve("orders/report/report.html"))
        .hasBinaryContent(attachment.getInputStream().readAllBytes());

    MimeMessage failure = server.getReceivedMessages()[1];
    assertThat(failure.getSubject()).isEqualTo("[etl2hop] x  Bcc: <b>.txt failed");
    assertThat(GreenMailUtil.getBody(failure)).contains("It is not an export", "&lt;b&gt;");
  }

  @Test
  void mailWaitsOnDiskWhileTheServerIsDown() throws Exception {
    site.set("mail.tls", "none").dropJob("first.zip", "text");
    try (Daemon daemon = site.start()) {
      awaitRefusal();
      site.dropJob("second.zip", "text");
      eventually(() -> assertThat(site.movedTo("done")).hasSize(2));
    }
    try (Daemon daemon = site.start()) {
      awaitRefusal();
      server = site.serveMail(ServerSetup.PROTOCOL_SMTP);
      eventually(() -> assertThat(site.metric("etl2hop_queue_length")).isZero());
    }
    assertThat(server.getReceivedMessages())
        .satisfiesExactly(
            mail -> assertThat(mail.getSubject()).contains("first"),
            mail -> assertThat(mail.getSubject()).contains("second"));
  }

  @Test
  void sendsNothingInClearByDefault() throws Exception {
    server = site.serveMail(ServerSetup.PROTOCOL_SMTP);
    site.dropJob("orders.zip", "text");
    try (Daemon daemon = site.start()) {
      awaitRefusal();
    }
    assertThat(server.getReceivedMessages()).isEmpty();
  }

  @Test
  void sendsOnlyToAServerWithATrustedCertificateOfItsName() throws Exception {
    server = site.serveMail(ServerSetup.PROTOCOL_SMTPS);
    server.setUser("etl2hop@example.com", "me", "p&ss{{word}}");
    site.set("mail.tls", "implicit").set("mail.user", "me").set("mail.password", "p&ss{{word}}");
    site.dropJob("orders.zip", "text");
    try (Daemon untrusted = site.start()) {
      awaitRefusal();
    }
    try (Daemon otherName =
        site.set("mail.trust", certificate).set("mail.host", "localhost").start()) {
      awaitRefusal();
    }
    assertThat(server.getReceivedMessages()).isEmpty();
    try (Daemon daemon = site.set("mail.host", "127.0.0.1").start()) {
      awaitMails(1);
    }
  }

  private void awaitMails(int count) {
    eventually(() -> assertThat(server.getReceivedMessages()).hasSize(count));
  }

  private void awaitRefusal() {
    eventually(() -> assertThat(site.get("/health").body()).contains("\"mail\":\"DOWN\""));
  }
}
