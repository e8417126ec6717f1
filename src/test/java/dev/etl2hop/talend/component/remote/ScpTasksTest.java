package dev.etl2hop.talend.component.remote;

import static dev.etl2hop.talend.model.Link.Kind.ITERATE;
import static dev.etl2hop.talend.model.Link.Kind.SUBJOB_OK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.LocalServer;
import dev.etl2hop.fixture.TestCertificate;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.hop.java.Code;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The server's side of a copy is the machine's own scp. */
class ScpTasksTest {
  private static final String NAME = "é 'a' $HOME.txt";

  private final TestJob job = new TestJob().context("String name", NAME);
  @TempDir private Path root;
  private FileServers servers;

  @BeforeEach
  void start() throws Exception {
    LocalServer.assumeOnPath("scp");
    servers = new FileServers(root, TestCertificate.create());
  }

  @AfterEach
  void stop() throws IOException {
    if (servers != null) {
      servers.close();
    }
  }

  @Test
  void oneConnectionServesEveryComponent() {
    String named = Code.literal(root + "/") + " + context.name";
    TestComponent list =
        sharing("tSCPFileList")
            .row("FILELIST", "SOURCE", Code.literal("cd '" + root + "'; echo ?"));
    list.on(ITERATE, job.trace("globalMap.get(\"tSCPFileList_1_CURRENT_LINE\")"));
    connected("tSCPConnection")
        .on(
            SUBJOB_OK,
            sharing("tSCPPut")
                .row("FILELIST", "SOURCE", "\"a\"")
                .row("FILELIST", "SOURCE", "\"b\"")
                .row("FILELIST", "SOURCE", "\"c\"")
                .row("FILELIST", "SOURCE", "\"missing\""))
        .on(SUBJOB_OK, sharing("tSCPRename").text("FROMNAME", root + "/a*").set("TONAME", named))
        .on(SUBJOB_OK, sharing("tSCPGet").text("LOCALDIR", "back").row("FILELIST", "SOURCE", named))
        .on(SUBJOB_OK, sharing("tSCPTruncate").row("FILELIST", "DESTINATION", "\"b\""))
        .on(SUBJOB_OK, sharing("tSCPDelete").row("FILELIST", "SOURCE", Code.literal(root + "/c")))
        .on(SUBJOB_OK, sharing("tSCPFileExists").set("EXISTFILE", "context.name"))
        .on(SUBJOB_OK, list)
        .on(SUBJOB_OK, sharing("tSCPClose"))
        .on(
            SUBJOB_OK,
            job.trace(
                "globalMap.get(\"tSCPPut_1_NB_FILE\") + globalMap.get(\"tSCPFileExists_1_STATUS\")"));
    job.convert()
        .isAuto()
        .hides(FileServers.PASSWORD)
        .file("a", "one\r\n")
        .file("b", "two")
        .file("c", "three")
        .run()
        .succeeds()
        .wrote("back/" + NAME, "one\r")
        .wrote("trace.txt", "b", "3File exists.");
    assertThat(root.toFile().list()).containsExactlyInAnyOrder(NAME, "b");
    assertThat(root.resolve("b")).isEmptyFile();
  }

  @Test
  void aMissingFileStopsAGetAndLeavesNoEmptyCopy() {
    connected("tSCPGet")
        .text("LOCALDIR", "back")
        .row("FILELIST", "SOURCE", Code.literal(root + "/none"));
    assertThat(job.convert().run().fails().logged("scp failed").work().resolve("back"))
        .isEmptyDirectory();
  }

  private TestComponent connected(String type) {
    return job.add(type)
        .text("HOST", "127.0.0.1")
        .set("PORT", servers.port("SFTP"))
        .text("USERNAME", FileServers.USER)
        .text("PASSWORD", FileServers.PASSWORD);
  }

  private TestComponent sharing(String type) {
    return job.add(type)
        .set("USE_EXISTING_CONNECTION", true)
        .set("CONNECTION", "tSCPConnection_1")
        .text("REMOTEDIR", root.toString());
  }
}
