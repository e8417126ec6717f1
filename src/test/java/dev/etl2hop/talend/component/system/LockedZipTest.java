package dev.etl2hop.talend.component.system;

import static dev.etl2hop.talend.model.Link.Kind.SUBJOB_OK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.Run;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LockedZipTest {
  private final TestJob job = new TestJob();

  @ParameterizedTest
  @CsvSource({"ENC_METHOD_STANDARD,256", "ENC_METHOD_AES,128", "ENC_METHOD_AES,256"})
  void aLockedZipIsReadBack(String method, int bits) throws IOException {
    job.add("tFileArchive")
        .text("SOURCE", "in")
        .text("TARGET", "a.zip")
        .set("LEVEL", 0)
        .set("ENCRYPT_FILES", true)
        .set("ENCRYPT_METHOD", method)
        .set("AES_KEY_STRENGTH", "AES_STRENGTH_" + bits)
        .text("PASSWORD", "sesame")
        .on(SUBJOB_OK, unpack());
    String text = "private ".repeat(20_000);
    Run run =
        job.convert()
            .isAuto()
            .hides("sesame")
            .file("in/a", text + "\n")
            .file("in/deep/b", "")
            .run()
            .succeeds();
    run.wrote("out/a", text).wrote("out/deep/b");
    assertThat(run.work().resolve("a.zip"))
        .content(StandardCharsets.ISO_8859_1)
        .doesNotContain("private");
  }

  private TestComponent unpack() {
    return job.add("tFileUnarchive")
        .text("ZIPFILE", "a.zip")
        .text("DIRECTORY", "out")
        .set("CHECKPASSWORD", true)
        .set("DECRYPT_METHOD", "ZIP4J_DECRYPT")
        .text("PASSWORD", "sesame");
  }
}
