package dev.etl2hop.talend.component.xml;

import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.Converted;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import org.junit.jupiter.api.Test;

class FeedWriterTest {
  private final TestJob job = new TestJob().context("String title", "Old");
  private final TestComponent output =
      job.input("in.csv", "String LINK, Date PUBDATE yyyy")
          .to("tRSSOutput")
          .text("FILENAME", "feed.xml");

  @Test
  void appendedItemsRenewTheTitleAndKeepTheRest() {
    output
        .set("APPEND", true)
        .set("TITLE", "context.title")
        .row("ELEMENTS", "ELEMENT_NAME", "\"language\"", "ELEMENT_VALUE", "\"en\"");
    Converted converted = job.convert().isAuto();
    converted.file("in.csv", "a&b;2024\n").run().succeeds();
    assertThat(
            converted
                .variable("title", "New")
                .file("in.csv", "c;\n")
                .run()
                .succeeds()
                .text("feed.xml"))
        .containsOnlyOnce("<language>en</language>")
        .containsSubsequence(
            "<title>New</title>",
            "\n      <link>a&amp;b</link>",
            "<pubdate>Mon, 1 Jan 2024 00:00:00 GMT</pubdate>",
            "<link>c</link>");
  }

  @Test
  void anAtomLinkIsAnAttribute() {
    output.set("ATOM", true).text("aAUTHOR", "Ann");
    assertThat(job.convert().isAuto().file("in.csv", "urn:a;\n").run().succeeds().text("feed.xml"))
        .containsSubsequence(
            "<feed xmlns=", "<author>", "<name>Ann</name>", "<entry>", "<link href=\"urn:a\"/>");
  }
}
