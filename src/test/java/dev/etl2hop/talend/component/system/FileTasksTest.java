package dev.etl2hop.talend.component.system;

import static dev.etl2hop.talend.model.Link.Kind.ITERATE;
import static dev.etl2hop.talend.model.Link.Kind.SUBJOB_OK;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import dev.etl2hop.fixture.Converted;
import dev.etl2hop.fixture.Run;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FileTasksTest {
  private final TestJob job = new TestJob();

  private TestComponent entry(String name) {
    return job.trace("globalMap.get(\"" + name + "\")");
  }

  @Test
  void aFileIsMovedForEachRow() {
    job.input("list.csv", "String name")
        .to("tFileCopy")
        .set("FILENAME", "\"in/\" + row1.name")
        .text("DESTINATION", "done/today")
        .set("REMOVE_FILE", true)
        .to("tFileTouch")
        .set("FILENAME", "\"flags/\" + row2.name")
        .set("CREATEDIR", true)
        .toFile("moved.csv");
    Run run =
        job.convert().isAuto().file("list.csv", "a %é.txt\n").file("in/a %é.txt", "x\n").run();
    run.succeeds()
        .wrote("done/today/a %é.txt", "x")
        .wrote("flags/a %é.txt")
        .wrote("moved.csv", "a %é.txt");
    assertThat(run.work().resolve("in")).isEmptyDirectory();
  }

  @Test
  void aFileThatIsMovedOntoItselfStays() {
    job.add("tFileCopy")
        .text("FILENAME", "in/a")
        .text("DESTINATION", "in/../in")
        .set("REMOVE_FILE", true);
    job.convert().file("in/a", "x\n").run().succeeds().wrote("in/a", "x");
  }

  @Test
  void aMissingSourceStopsTheCopyOnlyWhenItIsToFail() {
    TestComponent copy = job.add("tFileCopy").text("FILENAME", "none").text("DESTINATION", "out");
    job.convert().run().fails().logged("The source File \"none\" does not exist");
    copy.set("FAILON", false);
    job.convert().run().succeeds();
  }

  @Test
  void aFolderIsCopiedAndDeletedWithItsContent() {
    job.add("tFileCopy")
        .set("ENABLE_COPY_DIRECTORY", true)
        .text("SOURCE_DERECTORY", "in")
        .text("DESTINATION", "out")
        .on(SUBJOB_OK, job.add("tFileDelete").set("FOLDER", true).text("DIRECTORY", "in"))
        .on(SUBJOB_OK, entry("tFileDelete_1_CURRENT_STATUS"))
        .on(SUBJOB_OK, job.add("tFileExist").text("FILE_NAME", "in"))
        .on(SUBJOB_OK, job.add("tFileExists").text("FILE_NAME", "out"))
        .on(SUBJOB_OK, entry("tFileExists_1_EXISTS"))
        .on(SUBJOB_OK, entry("tFileExist_1_EXISTS"));
    job.convert()
        .isAuto()
        .file("in/deep/a", "x\n")
        .run()
        .succeeds()
        .wrote("out/in/deep/a", "x")
        .wrote("trace.txt", "Path deleted.", "true", "false");
  }

  @Test
  void anEmptyPathDoesNotNameTheBaseFolder() {
    job.context("String folder", "")
        .add("tFileDelete")
        .set("FOLDER", true)
        .set("DIRECTORY", "context.folder")
        .set("FAILON", true);
    job.convert().file("precious", "x\n").run().fails().wrote("precious", "x");
  }

  @Test
  void aMissingFileHasOneRowOfEmptyProperties() {
    String columns = "String dirname, String basename, Long size, String md5";
    TestComponent first =
        job.add("tFileProperties").text("FILENAME", "in/a").set("MD5", true).columns(columns);
    first.toFile("found.csv");
    first
        .on(SUBJOB_OK, job.add("tFileProperties").text("FILENAME", "none").columns(columns))
        .toFile("none.csv");
    job.convert()
        .isAuto()
        .file("in/a", "abc")
        .run()
        .succeeds()
        .wrote("found.csv", "in;a;3;900150983cd24fb0d6963f7d28e17f72")
        .wrote("none.csv", ";;;");
  }

  @Test
  void textsAreComparedWithoutTheirLineEnds() {
    TestComponent compare =
        job.add("tFileCompare")
            .text("FILE", "a")
            .text("FILE_REF", "b")
            .text("NO_DIFFER_MESSAGE", "same")
            .text("DIFFER_MESSAGE", "other");
    compare.columns("Integer differ, String message").toFile("out.csv");
    job.convert()
        .isAuto()
        .file("a", "x\r\ny")
        .file("b", "x\ny\n")
        .run()
        .succeeds()
        .wrote("out.csv", "1;other");
    compare.set("COMPARISON_MODE", "TEXT_CMP");
    job.convert()
        .file("a", "x\r\ny")
        .file("b", "x\ny\n")
        .run()
        .succeeds()
        .wrote("out.csv", "0;same");
  }

  @Test
  void aTemporaryFileLastsAsLongAsTheJob() {
    job.add("tCreateTemporaryFile")
        .set("USE_DEFAULT_DIR", false)
        .text("DIRECTORY", "scratch")
        .text("SUFFIX", ".csv")
        .set("REMOVE", true)
        .on(
            SUBJOB_OK,
            job.trace(
                "new java.io.File((String) globalMap.get(\"tCreateTemporaryFile_1_FILEPATH\")).isFile()"));
    Run run = job.convert().isAuto().run().succeeds().wrote("trace.txt", "true");
    assertThat(run.work().resolve("scratch")).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(strings = {"zip", "tgz"})
  void whatIsPackedIsUnpackedFileByFile(String format) {
    String archive = "packed/all." + format;
    job.add("tFileArchive")
        .set("ARCHIVE_FORMAT", format)
        .text("SOURCE", "in")
        .text("TARGET", archive)
        .set("MKDIR", true)
        .set("ALL_FILES", false)
        .row("MASK", "FILEMASK", "\"*.csv\"")
        .text("ENCODING", "UTF-8")
        .on(
            SUBJOB_OK,
            job.add("tFileUnarchive")
                .text("ZIPFILE", archive)
                .text("DIRECTORY", "out")
                .set("INTEGRITY", true))
        .on(ITERATE, entry("tFileUnarchive_1_CURRENT_FILE"));
    job.convert()
        .isAuto()
        .file("in/a.csv", "1\n")
        .file("in/b.txt", "2\n")
        .file("in/sub/é.csv", "3\n")
        .run()
        .succeeds()
        .wrote("trace.txt", "a.csv", "é.csv")
        .wrote("out/sub/é.csv", "3");
  }

  @Test
  void oneFileIsGzippedAndBack() {
    job.add("tFileArchive")
        .set("ARCHIVE_FORMAT", "gzip")
        .text("SOURCE_FILE", "a")
        .text("TARGET", "b.txt.gz")
        .on(
            SUBJOB_OK,
            job.add("tFileUnarchive").text("ZIPFILE", "b.txt.gz").text("DIRECTORY", "out"));
    job.convert().isAuto().file("a", "1\n").run().succeeds().wrote("out/b.txt", "1");
  }

  @Test
  void anEntryCannotLeaveTheFolder() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.putNextEntry(new ZipEntry("../outside"));
    }
    job.add("tFileUnarchive").text("ZIPFILE", "a.zip").text("DIRECTORY", "out");
    Run run =
        job.convert()
            .file("a.zip", bytes.toByteArray())
            .run()
            .fails()
            .logged("would leave the folder");
    assertThat(run.work().resolve("outside")).doesNotExist();
  }

  private Converted encrypted(String archive, String password) throws IOException {
    job.add("tFileUnarchive")
        .text("ZIPFILE", "a.zip")
        .text("DIRECTORY", "out")
        .set("CHECKPASSWORD", true)
        .set("DECRYPT_METHOD", "ZIP4J_DECRYPT")
        .text("PASSWORD", password);
    return job.convert()
        .isAuto()
        .hides(password)
        .file(
            "a.zip", Resources.toByteArray(Resources.getResource("archives/" + archive + ".zip")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"standard", "aes128", "aes256"})
  void anEncryptedZipIsUnpacked(String archive) throws IOException {
    Run run = encrypted(archive, "s3cret").run().succeeds().wrote("out/a.txt", "one");
    assertThat(run.text("out/sub/rows.txt").lines()).hasSize(2000).endsWith("row 2000");
  }

  @ParameterizedTest
  @ValueSource(strings = {"standard", "aes256"})
  void aWrongPasswordLeavesTheFolderAsItIs(String archive) throws IOException {
    encrypted(archive, "0ther")
        .file("out/a.txt", "kept\n")
        .run()
        .fails()
        .logged("another password")
        .wrote("out/a.txt", "kept");
  }
}
