package dev.etl2hop.talend.component.stylesheet;

import static dev.etl2hop.talend.model.Link.Kind.SUBJOB_OK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.Converted;
import dev.etl2hop.fixture.LocalServer;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.report.Status;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuiltInStylesheetsTest {
  private final TestJob job = new TestJob();

  private TestComponent sharing(String type, String connection) {
    return job.add(type).set("USE_EXISTING_CONNECTION", true).set("CONNECTION", connection);
  }

  @Test
  void aPlainFileIsDeletedByHopsOwnAction() {
    job.add("tFileDelete").text("FILENAME", "é old.csv").set("FAILON", true);
    Converted converted = job.convert().isAuto().file("é old.csv", "x");
    assertThat(converted.typesOf("tFileDelete_1")).containsExactly("DELETE_FILE");
    assertThat(converted.run().succeeds().work().resolve("é old.csv")).doesNotExist();
    converted.run().fails();
  }

  @Test
  @SuppressWarnings("try")
  void documentsAreInsertedUpsertedAndReadInOrder(@TempDir Path data) throws IOException {
    int port = LocalServer.freePort();
    ProcessBuilder mongod =
        new ProcessBuilder(
            "mongod",
            "--bind_ip",
            "127.0.0.1",
            "--port",
            "" + port,
            "--nounixsocket",
            "--dbpath",
            data.toString());
    String columns = "Integer id key, String city";
    TestComponent last =
        job.add("tMongoDBConnection")
            .text("HOST", "127.0.0.1")
            .set("PORT", port)
            .text("DATABASE", "shop");
    for (String action : List.of("INSERT", "UPSERT", "SET")) {
      last = last.on(SUBJOB_OK, job.input(action, columns));
      last.to(customers("tMongoDBOutput").set("DATA_ACTION", action));
    }
    TestComponent read =
        customers("tMongoDBInput")
            .text("QUERY", "{id: {$gt: 1}}")
            .row("SORT", "COLNAME", "\"id\"", "ORDER", "desc")
            .columns(columns);
    read.toFile("out.csv");
    last.on(SUBJOB_OK, read).on(SUBJOB_OK, sharing("tMongoDBClose", "tMongoDBConnection_1"));
    Converted converted =
        job.convert()
            .hasStatus(Status.PARTIAL)
            .file("INSERT", "1;a\n2;b\n3;c\n")
            .file("UPSERT", "2;é\n4;d\n")
            .file("SET", "3;z\n9;y\n");
    try (LocalServer _ =
        new LocalServer(mongod, () -> new Socket(InetAddress.getLoopbackAddress(), port).close())) {
      converted.run().succeeds().wrote("out.csv", "4;d", "3;z", "2;é");
    }
  }

  private TestComponent customers(String type) {
    return sharing(type, "tMongoDBConnection_1")
        .text("COLLECTION", "customers")
        .row("MAPPING", "SCHEMA_COLUMN", "city", "PARENT_NODE_PATH", "\"address\"");
  }

  @Test
  void kafkaTakesItsBrokersFromTheConnection() {
    TestComponent input =
        sharing("tKafkaInput", "tKafkaConnection_1")
            .text("KAFKA_TOPIC", "in")
            .text("GROUP_ID", "etl")
            .columns("String payload");
    input.to(
        sharing("tKafkaOutput", "tKafkaConnection_1")
            .text("KAFKA_TOPIC", "out")
            .row(
                "KAFKA_PRODUCER_PROPERTIES",
                "PROPERTY",
                "\"ssl.key.password\"",
                "VALUE",
                "\"tiger\""));
    job.add("tKafkaConnection").text("BROKER_LIST", "broker.invalid:9092").on(SUBJOB_OK, input);
    Converted converted = job.convert().hasStatus(Status.PARTIAL).hides("tiger");
    assertThat(converted.project().resolve("jobs/Job_0_1_subjob_tKafkaInput_1.hpl"))
        .content()
        .contains("KafkaConsumer", "KafkaProducerOutput", "broker.invalid:9092");
  }
}
