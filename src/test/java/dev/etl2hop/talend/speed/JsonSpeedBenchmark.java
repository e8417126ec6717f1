package dev.etl2hop.talend.speed;

import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.hop.java.Code;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class JsonSpeedBenchmark {
  private final TestJob job = new TestJob();

  @Test
  void read() throws IOException {
    TestComponent input =
        job.add("tFileInputJSON")
            .columns(Race.COLUMNS)
            .text("FILENAME", "in.json")
            .set("READ_BY", "JSONPATH")
            .text("JSON_LOOP_QUERY", "$.data[*]");
    for (String name : List.of("id", "city", "street", "amount")) {
      input.row("MAPPING_JSONPATH", "SCHEMA_COLUMN", name, "QUERY", Code.literal(name));
    }
    input.toFile("out.csv");
    String row = "{\"id\":%d,\"city\":\"%s\",\"street\":\"%s\",\"amount\":%s}";
    new Race(job.convert())
        .file("in.json", "{\"data\":[" + Race.rows(Race.ROWS, row, ",\n") + "]}")
        .against("Read JSON", "csv", "read-json write-rows");
  }

  @Test
  void write() throws IOException {
    job.input("in.csv", Race.COLUMNS).to("tFileOutputJSON").text("FILENAME", "out.json");
    Race.fromRows(job).streams().against("Write JSON", "json", "read-rows write-json");
  }
}
