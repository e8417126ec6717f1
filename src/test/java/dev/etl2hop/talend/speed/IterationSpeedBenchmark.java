package dev.etl2hop.talend.speed;

import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.talend.model.Link;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class IterationSpeedBenchmark {
  @Test
  void turns() throws IOException {
    TestJob job = new TestJob();
    TestComponent row = job.add("tFixedFlowInput").columns("String event");
    row.row("VALUES", "SCHEMA_COLUMN", "event", "VALUE", "\"turn\"")
        .toFile("out.csv")
        .set("APPEND", true);
    job.add("tLoop").set("FORLOOP", true).set("TO", Race.TURNS).on(Link.Kind.ITERATE, row);
    new Race(job.convert())
        .pipeline("turn", "one-row append-row")
        .against(Race.TURNS + " turns that each append a row", "csv", "turns run-turn");
  }
}
