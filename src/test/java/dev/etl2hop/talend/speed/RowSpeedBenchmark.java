package dev.etl2hop.talend.speed;

import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.talend.model.Mapper;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class RowSpeedBenchmark {
  private final TestJob job = new TestJob();
  private final TestComponent input = job.input("in.csv", Race.COLUMNS);

  @Test
  void parse() throws IOException {
    input.toFile("out.csv");
    Race.fromRows(job)
        .streams()
        .against("Parse and write delimited rows", "csv", "read-rows write-rows");
  }

  @Test
  void lookup() throws IOException {
    TestComponent map = input.to("tMap");
    job.input("lookup.csv", "int key, String label").lookupOf(map);
    map.mapper()
        .lookup("row2", Mapper.Match.UNIQUE_MATCH, false, "", "int key = row1.id")
        .output(
            "out",
            "",
            "int id = row1.id",
            "String city = row1.city",
            "String street = row1.street",
            "double amount = row1.amount",
            "String label = row2.label");
    map.to("out", job.output("out.csv"));
    Race.fromRows(job)
        .file("lookup.csv", Race.rows(100_000, "%d;%s\n", ""))
        .streams()
        .against(
            "Look up in 100,000 rows", "csv", "read-rows lookup write-rows", "read-lookup lookup");
  }

  @Test
  void aggregate() throws IOException {
    input
        .to(job.add("tAggregateRow").columns("String city, double amount"))
        .row("GROUPBYS", "OUTPUT_COLUMN", "city", "INPUT_COLUMN", "city")
        .row("OPERATIONS", "OUTPUT_COLUMN", "amount", "FUNCTION", "sum", "INPUT_COLUMN", "amount")
        .toFile("out.csv");
    Race.fromRows(job)
        .streams()
        .against("Sum into 1,000 groups", "csv", "read-rows aggregate write-rows");
  }

  @Test
  void sort() throws IOException {
    input
        .to("tSortRow")
        .row("CRITERIA", "COLNAME", "id", "SORT", "num", "ORDER", "asc")
        .toFile("out.csv");
    Race.fromRows(job).against("Sort", "csv", "read-rows sort write-rows");
  }
}
