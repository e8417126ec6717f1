package dev.etl2hop.talend.component.remote;

import static dev.etl2hop.talend.model.Link.Kind.ITERATE;
import static dev.etl2hop.talend.model.Link.Kind.SUBJOB_OK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.LocalServer;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.report.Status;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs against MinIO, which checks signatures as S3 does, where it is on the PATH. */
class S3TasksTest {
  private static final String ACCESS_KEY = "etl-access";
  private static final String SECRET_KEY = "etl/secret+key";
  private static Optional<LocalServer> server = Optional.empty();
  private static String endpoint;

  private final TestJob job = new TestJob();

  @BeforeAll
  static void start(@TempDir Path folder) throws IOException {
    String address = "127.0.0.1:" + LocalServer.freePort();
    endpoint = "http://" + address;
    ProcessBuilder builder =
        new ProcessBuilder(
            "minio",
            "server",
            "--quiet",
            "--address",
            address,
            "--certs-dir",
            folder.resolve("certs").toString(),
            folder.resolve("data").toString());
    builder
        .environment()
        .putAll(
            Map.of(
                "MINIO_ROOT_USER",
                ACCESS_KEY,
                "MINIO_ROOT_PASSWORD",
                SECRET_KEY,
                "MINIO_UPDATE",
                "off",
                "MINIO_BROWSER",
                "off"));
    URI health = URI.create(endpoint + "/minio/health/cluster");
    server = Optional.of(new LocalServer(builder, () -> health.toURL().openStream().close()));
  }

  @AfterAll
  static void stop() {
    server.ifPresent(LocalServer::close);
  }

  private TestComponent connected(String type) {
    return job.add(type)
        .text("ACCESS_KEY", ACCESS_KEY)
        .text("SECRET_KEY", SECRET_KEY)
        .set("USE_REGION_ENDPOINT", true)
        .text("REGION_ENDPOINT", endpoint);
  }

  private TestComponent sharing(String type, String bucket) {
    return job.add(type)
        .set("USE_EXISTING_CONNECTION", true)
        .set("CONNECTION", "tS3Connection_1")
        .set("DIE_ON_ERROR", true)
        .text("BUCKET", bucket);
  }

  @Test
  void objectsAndBucketsComeAndGo() {
    String key = "in/é a+b*.csv";
    TestComponent objects =
        sharing("tS3List", "")
            .row("BUCKETS", "BUCKET_NAME", "\"data\"", "OBJECT_PREFIX", "\"in/\"");
    objects.on(ITERATE, job.trace("globalMap.get(\"tS3List_1_CURRENT_KEY\")"));
    TestComponent buckets = sharing("tS3BucketList", "");
    buckets.on(
        ITERATE,
        job.trace(
            "globalMap.get(\"tS3BucketList_1_CURRENT_BUCKET_NAME\") + globalMap.get(\"tS3BucketExist_1_BUCKET_EXIST\")"));
    connected("tS3Connection")
        .on(SUBJOB_OK, sharing("tS3BucketCreate", "data"))
        .on(SUBJOB_OK, sharing("tS3BucketCreate", "spare"))
        .on(SUBJOB_OK, sharing("tS3Put", "data").text("KEY", key).text("FILE", "a.csv"))
        .on(
            SUBJOB_OK,
            sharing("tS3Copy", "")
                .text("FROM_BUCKET", "data")
                .text("FROM_KEY", key)
                .text("TO_BUCKET", "spare")
                .text("TO_KEY", "copy"))
        .on(SUBJOB_OK, objects)
        .on(SUBJOB_OK, sharing("tS3Get", "spare").text("KEY", "copy").text("FILE", "back/a.csv"))
        .on(SUBJOB_OK, sharing("tS3Delete", "spare").text("KEY", "copy"))
        .on(SUBJOB_OK, sharing("tS3BucketDelete", "spare"))
        .on(SUBJOB_OK, sharing("tS3BucketExist", "spare"))
        .on(SUBJOB_OK, buckets)
        .on(SUBJOB_OK, sharing("tS3Close", ""));
    job.convert()
        .hasStatus(Status.PARTIAL)
        .hides(ACCESS_KEY, SECRET_KEY)
        .file("a.csv", "1\n")
        .run()
        .succeeds()
        .wrote("back/a.csv", "1")
        .wrote("trace.txt", key, "datafalse");
  }

  @Test
  void aRefusedDownloadLeavesTheLocalFile() {
    connected("tS3Get")
        .text("SECRET_KEY", "mistyped")
        .text("BUCKET", "data")
        .text("KEY", "a")
        .text("FILE", "a")
        .set("DIE_ON_ERROR", true);
    assertThat(job.convert().file("a", "old\n").run().fails().wrote("a", "old").log())
        .contains("403 Forbidden");
  }
}
