package dev.etl2hop.talend.component.system;

import static dev.etl2hop.talend.model.Link.Kind.SUBJOB_OK;
import static org.assertj.core.api.Assertions.assertThat;

import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import jakarta.mail.Multipart;
import jakarta.mail.internet.MimeMessage;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class SystemTasksTest {
  private final TestJob job = new TestJob();

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aCommandGivesRowsAndItsExitValueWithoutFailing() {
    TestComponent command =
        job.add("tSystem")
            .text("COMMAND", "sh  script.sh 'a b'")
            .set("OUTPUT", "NORMAL_OUTPUT")
            .set("ERROROUTPUT", "RETRIEVE_OUTPUT")
            .row("PARAMS", "NAME", "\"DB_PASSWORD\"", "VALUE", "\"tiger\"")
            .columns("String outputline");
    command.toFile("out.csv");
    command.on(
        SUBJOB_OK,
        job.trace(
            "globalMap.get(\"tSystem_1_EXIT_VALUE\") + globalMap.get(\"tSystem_1_ERROROUTPUT\")"));
    job.convert()
        .isAuto()
        .hides("tiger")
        .file("script.sh", "echo $1; echo $DB_PASSWORD; echo oops >&2; exit 3")
        .run()
        .succeeds()
        .wrote("out.csv", "'a", "tiger")
        .wrote("trace.txt", "3oops");
  }

  @Test
  void aListeningServerIsAlive() throws IOException {
    try (ServerSocket server = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
      job.add("tServerAlive")
          .set("PROTOCOL", "TELNET")
          .text("HOST", "127.0.0.1")
          .set("PORT", server.getLocalPort())
          .on(SUBJOB_OK, job.trace("globalMap.get(\"tServerAlive_1_SERVER_ALIVE_RESULT\")"));
      job.convert().isAuto().run().succeeds().wrote("trace.txt", "true");
    }
  }

  @Test
  void eachRowSendsAMailWhoseSubjectStaysOneHeader() throws Exception {
    GreenMail server = new GreenMail(new ServerSetup(0, "127.0.0.1", "smtp").dynamicPort());
    server.start();
    try {
      server.setUser("etl@example.com", "etl", "s3cret");
      TestComponent mail =
          job.input("in.csv", "String name")
              .to("tSendMail")
              .text("SMTP_HOST", "127.0.0.1")
              .set("SMTP_PORT", server.getSmtp().getPort())
              .set("NEED_AUTH", true)
              .text("AUTH_USERNAME", "etl")
              .text("AUTH_PASSWORD", "s3cret")
              .text("FROM", "etl@example.com")
              .set("TO", "row1.name + \"@example.com\"")
              .set("SUBJECT", "\"Hello\\r\\nX-Extra: \" + row1.name")
              .set("MESSAGE", "\"Caf\u00e9\nfor \" + row1.name")
              .row("ATTACHMENTS", "FILE", "\"in.csv\"");
      job.convert().isAuto().hides("s3cret").file("in.csv", "ann\nbob\n").run().succeeds();
      assertThat(server.getReceivedMessages()).hasSize(2);
      MimeMessage message = server.getReceivedMessagesForDomain("ann@example.com")[0];
      assertThat(message.getHeader("X-Extra")).isNull();
      Multipart parts = (Multipart) message.getContent();
      assertThat((String) parts.getBodyPart(0).getContent())
          .isEqualToNormalizingNewlines("Café\nfor ann");
      assertThat(parts.getBodyPart(1).getFileName()).isEqualTo("in.csv");

      mail.text("AUTH_PASSWORD", "wrong");
      job.convert().file("in.csv", "ann\n").run().fails();
      mail.set("DIE_ON_ERROR", false);
      job.convert().file("in.csv", "ann\n").run().succeeds();
    } finally {
      server.stop();
    }
  }
}
