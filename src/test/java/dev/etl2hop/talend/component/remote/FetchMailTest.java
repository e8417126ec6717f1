package dev.etl2hop.talend.component.remote;

import static dev.etl2hop.talend.model.Link.Kind.ITERATE;
import static dev.etl2hop.talend.model.Link.Kind.SUBJOB_OK;
import static org.assertj.core.api.Assertions.assertThat;

import com.icegreen.greenmail.user.GreenMailUser;
import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.GreenMailUtil;
import com.icegreen.greenmail.util.ServerSetup;
import dev.etl2hop.fixture.Run;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.runtime.remote.Mailbox;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FetchMailTest {
  private final TestJob job = new TestJob();
  private final GreenMail server =
      new GreenMail(
          new ServerSetup[] {
            new ServerSetup(0, "127.0.0.1", "pop3").dynamicPort(),
            new ServerSetup(0, "127.0.0.1", "imap").dynamicPort()
          });

  @BeforeEach
  void start() {
    server.start();
    GreenMailUser user = server.setUser("etl@example.com", "etl", "s3cret");
    for (String subject : new String[] {"orders 1", "news", "orders 2"}) {
      user.deliver(
          GreenMailUtil.newMimeMessage(
              "From: shop@example.com\r\nTo: etl@example.com\r\nDate: Mon, 5 Jan 2026 10:00:00 +0000\r\nSubject: %s\r\n\r\nText\r\n"
                  .formatted(subject)));
    }
  }

  @AfterEach
  void stop() {
    server.stop();
  }

  private TestComponent fetch() {
    return job.add("tPOP")
        .text("HOST", "127.0.0.1")
        .set("PORT", server.getPop3().getPort())
        .text("USERNAME", "etl")
        .text("PASSWORD", "s3cret")
        .text("OUTPUT_DIRECTORY", ".")
        .set("FILENAME_PATTERN", "(counter_tPOP_1 + 1) + \".mail\"");
  }

  @Test
  void matchingMailsAreSavedAndTakenOffTheServer() throws Exception {
    TestComponent fetch =
        fetch()
            .set("DELETE_FROM_SERVER", true)
            .row("ADVANCED_FILTER", "FILTER_TIEM", "Subject", "PATTERN", "\"^orders\"")
            .row("ADVANCED_FILTER", "FILTER_TIEM", "AfterDate", "PATTERN", "\"01-01-2026\"");
    fetch.on(ITERATE, job.trace("globalMap.get(\"tPOP_1_CURRENT_FILE\")"));
    fetch.on(SUBJOB_OK, job.trace("globalMap.get(\"tPOP_1_NB_EMAIL\")"));
    Run run = job.convert().isAuto().hides("s3cret").run().succeeds();
    assertThat(run.wrote("trace.txt", "1.mail", "3.mail", "2").text("3.mail"))
        .contains("Subject: orders 2");
    Mailbox left = new Mailbox("imap", false);
    left.open("127.0.0.1", server.getImap().getPort(), "etl", "s3cret", "INBOX");
    assertThat(left.next() && left.matches("Subject", "news") && !left.next()).isTrue();
    left.close();
  }

  @Test
  void theNewestComeOldestFirst() {
    fetch()
        .set("ALL_EMAILS", false)
        .set("MAX_EMAILS", 2)
        .set("NEWER_EMAILS", true)
        .set("FILENAME_PATTERN", "message_tPOP_1.getSubject()")
        .on(ITERATE, job.trace("globalMap.get(\"tPOP_1_CURRENT_FILE\")"));
    job.convert().isAuto().run().succeeds().wrote("trace.txt", "news", "orders 2");
  }

  @Test
  void aFailedRunLeavesTheMailsOnTheServer() {
    fetch().set("DELETE_FROM_SERVER", true).on(ITERATE, job.trace("Integer.parseInt(\"x\")"));
    job.convert().run().fails();
    assertThat(server.getReceivedMessages()).hasSize(3);
  }
}
