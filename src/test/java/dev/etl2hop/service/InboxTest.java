package dev.etl2hop.service;

import static dev.etl2hop.service.Site.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.etl2hop.service.daemon.Stamps;
import dev.etl2hop.service.settings.BadSetting;
import dev.etl2hop.source.Zips;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InboxTest {
  private Site site;

  @BeforeEach
  void prepare(@TempDir Path folder) throws IOException {
    site = new Site(folder);
  }

  @Test
  void convertsZipsFoldersAndSingleFilesAndTheSameNameAgain() throws Exception {
    try (Daemon daemon = site.start()) {
      site.dropJob("zipped.zip", "one");
      site.drop("single.job", Site.job("two").getBytes(StandardCharsets.UTF_8));
      Path folder = Files.createDirectory(site.inbox.resolve("folder.v2"));
      Files.writeString(folder.resolve("a.job"), Site.job("three"));
      eventually(() -> assertThat(site.movedTo("done")).hasSize(3));
      assertThat(site.result("zipped")).hasContent("one");
      assertThat(site.result("single")).hasContent("two");
      assertThat(site.result("folder.v2")).hasContent("three");

      site.dropJob("zipped.zip", "four");
      eventually(() -> assertThat(site.metric("etl2hop_exports_total")).isEqualTo(4));
      assertThat(site.result("zipped")).hasContent("four");
      assertThat(site.get("/health").body()).startsWith("{\"status\":\"UP\"");
    }
  }

  @Test
  void movesABadExportAsideWithItsReason() throws Exception {
    site.drop("notes.txt", new byte[] {'x'});
    try (Daemon daemon = site.start()) {
      eventually(() -> assertThat(site.movedTo("failed")).hasSize(2));
    }
    assertThat(site.movedTo("failed").get(1))
        .hasFileName("notes.txt.reason.txt")
        .hasContent("It is not an export. Expected files named *.job.");
  }

  @Test
  void waitsForCopiesThatHaveStalled() throws Exception {
    byte[] zip = Zips.of(Map.of("a.job", Site.job("whole")));
    Path slowZip = Files.write(site.inbox.resolve("slow.zip"), Arrays.copyOf(zip, 40));
    Path slowFolder = Files.createDirectory(site.inbox.resolve("folder"));
    Files.writeString(slowFolder.resolve("a.job"), Site.job("whole"));
    Path inTransit = Files.createFile(slowFolder.resolve("b.job.part"));
    Path halfAnItem = Files.createDirectory(site.inbox.resolve("half"));
    for (String name : List.of("a.item", "a.properties", "b.item")) {
      Files.writeString(halfAnItem.resolve(name), "<item/>");
    }
    try (Daemon daemon = site.set("inbox.stalled", "1h").start()) {
      site.dropJob("later.zip", "text");
      eventually(() -> assertThat(site.movedTo("done")).hasSize(1));
      assertThat(slowZip).exists();
      assertThat(slowFolder).exists();

      Files.write(slowZip, Arrays.copyOfRange(zip, 40, zip.length), StandardOpenOption.APPEND);
      Files.delete(inTransit);
      eventually(() -> assertThat(site.movedTo("done")).hasSize(3));
      assertThat(site.result("slow")).hasContent("whole");
      assertThat(halfAnItem).exists();
    }
  }

  @Test
  void twoDaemonsConvertEachExportOnce() throws Exception {
    Site second = new Site(site.folder);
    try (Daemon one = site.start();
        Daemon other = second.start()) {
      for (int number = 0; number < 20; number++) {
        site.dropJob("export" + number + ".zip", "text");
      }
      eventually(() -> assertThat(site.movedTo("done")).hasSize(20));
      String exports = "etl2hop_exports_total";
      eventually(() -> assertThat(site.metric(exports) + second.metric(exports)).isEqualTo(20));
    }
  }

  @Test
  void aProjectThatCannotBeWrittenWaitsInOrderAndHoldsUpNoOther() throws Exception {
    Path obstacle = Files.createFile(Files.createDirectory(site.outbox).resolve("blocked"));
    site.dropJob("blocked.zip", "older");
    try (Daemon daemon = site.start()) {
      eventually(() -> assertThat(site.get("/health").statusCode()).isEqualTo(503));
      site.dropJob("blocked.zip", "newer");
      site.dropJob("free.zip", "text");
      eventually(() -> assertThat(site.movedTo("done")).hasSize(1));

      Files.delete(obstacle);
      eventually(() -> assertThat(site.movedTo("done")).hasSize(3));
      assertThat(site.result("blocked")).hasContent("newer");
      eventually(() -> assertThat(site.get("/health").statusCode()).isEqualTo(200));
    }
  }

  @Test
  void refusesWhatComesWhenTheQueueIsFull() throws Exception {
    for (String name : List.of("a.zip", "b.zip", "c.zip")) {
      site.dropJob(name, "text");
    }
    try (Daemon daemon = site.set("limits.queue", 2).start()) {
      eventually(() -> assertThat(site.movedTo("done")).hasSize(2));
    }
    assertThat(site.movedTo("failed").get(1)).content().contains("limit of 2 exports");
  }

  @Test
  void deletesOldInputsAndNothingElse() throws Exception {
    Path done = site.inbox.resolve("done");
    Path old = Files.createDirectories(done.resolve("2020-01-01T00-00-00.000000Z"));
    Files.createFile(old.resolve("old.zip"));
    Path recent = Files.createDirectory(done.resolve(Stamps.next()));
    Path foreign = Files.createFile(done.resolve("mine.zip"));
    try (Daemon daemon = site.start()) {
      eventually(() -> assertThat(old).doesNotExist());
    }
    assertThat(recent).exists();
    assertThat(foreign).exists();
  }

  @Test
  void aPortThatIsTakenStopsTheStart() throws Exception {
    try (Daemon daemon = site.start()) {
      assertThatThrownBy(() -> site.set("http.port", daemon.port()).start())
          .isInstanceOf(BadSetting.class)
          .hasMessageContaining("etl2hop.http.port");
    }
  }

  @Test
  void aFolderThatGrowsAfterItWasTakenIsConvertedAgain() throws Exception {
    try (Daemon daemon = site.start()) {
      Files.writeString(dropFolder("a.job", 1).resolve("b.job"), Site.job("text"));

      eventually(() -> assertThat(site.metric("etl2hop_jobs_total")).isEqualTo(1 + 2));
    }
  }

  @Test
  void theRestOfAFolderDoesNotReplaceItsFirstPartUnlessItIsDroppedAgain() throws Exception {
    try (Daemon daemon = site.start()) {
      dropFolder("a.job", 1);
      dropFolder("b.job", 2);
      assertThat(site.movedTo("failed").get(1)).content().contains("rest of a copy");

      dropFolder("b.job", 3);
      dropFolder("b.job", 4);
      assertThat(site.movedTo("done")).hasSize(3);
    }
  }

  /** Waits for that many exports, and gives the last folder that was converted. */
  private Path dropFolder(String file, int exports) throws IOException {
    Path draft = Files.createDirectory(site.inbox.resolve(".folder"));
    Files.writeString(draft.resolve(file), Site.job("text"));
    Files.move(draft, site.inbox.resolve("folder"));
    eventually(() -> assertThat(site.metric("etl2hop_exports_total")).isEqualTo(exports));
    return site.movedTo("done").getLast();
  }
}
