package dev.etl2hop.talend.component.database;

import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.Converted;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.report.FileReport;
import dev.etl2hop.report.Finding;
import dev.etl2hop.report.Status;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Node;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class HiveTableTest {
  private final TestJob job = new TestJob();

  private TestComponent table() {
    return job.add("tHiveCreateTable").text("HOST", "localhost").text("TABLE", "item");
  }

  private String workflows() throws IOException {
    Converted converted = job.convert().hasStatus(Status.PARTIAL);
    StringBuilder text = new StringBuilder();
    for (FileReport file : converted.report().files()) {
      text.append(Files.readString(converted.project().resolve(file.path())));
    }
    return text.toString();
  }

  @Test
  void theStatementHasEachChosenClause() throws IOException {
    table()
        .columns("int id, BigDecimal price 6.2")
        .columns("PARTITION", "String day")
        .row(Node.COMMENTS, "SCHEMA", "PARTITION", "COLUMN", "day", "COMMENT", "As text")
        .set("TABLEACTION", "CREATE_IF_NOT_EXIST")
        .set("CREATE_EXTERNAL", true)
        .set("SET_PARTITIONS", true)
        .set("SET_ROW_FORMAT", true)
        .set("SET_FIELD_TERMINATED_BY", true)
        .text("FIELD_TERMINATED_BY", "|")
        .set("SET_FILE_LOCATION", true)
        .text("FILE_LOCATION", "/data/item")
        .row("TABLE_PROPERTIES", "PROPERTY", "\"a\"", "VALUE", "\"b\"");
    assertThat(workflows())
        .contains(
            "CREATE EXTERNAL TABLE IF NOT EXISTS item (id INT, price DECIMAL(6,2))"
                + " PARTITIONED BY (day STRING COMMENT 'As text')"
                + " ROW FORMAT DELIMITED FIELDS TERMINATED BY '|' STORED AS TEXTFILE"
                + " LOCATION '/data/item' TBLPROPERTIES ('a' = 'b')");
  }

  @Test
  void aTableIsMadeLikeAnotherOrFromAQuery() throws IOException {
    table().columns("int id").set("LIKE_TABLE", true).text("LIKE_TABLE_NAME", "old");
    table().set("STORAGE_FORMAT", "PARQUET").set("AS_SELECT", true).text("SELECT", "SELECT 1");
    assertThat(workflows())
        .contains(
            "CREATE TABLE item LIKE old<", "CREATE TABLE item STORED AS PARQUET AS SELECT 1<");
  }

  @Test
  void theJobGoesOnWithoutHadoopsLogin() {
    job.add("tHDFSConnection").on(Link.Kind.SUBJOB_OK, job.trace("\"next\""));
    Converted converted = job.convert();
    assertThat(converted.findings()).extracting(Finding::code).contains("hadoop-login");
    converted.run().succeeds().wrote("trace.txt", "next");
  }
}
