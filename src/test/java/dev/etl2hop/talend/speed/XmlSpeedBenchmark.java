package dev.etl2hop.talend.speed;

import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.hop.java.Code;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class XmlSpeedBenchmark {
  private static final List<String> NAMES = List.of("id", "city", "street", "amount");

  private final TestJob job = new TestJob();

  @Test
  void readStreaming() throws IOException {
    read("SAX").streams().against("Read XML as a stream", "csv", "stream-xml write-rows");
  }

  /**
   * Hop's transform has to stream here too, since otherwise its time grows with the rows' square.
   */
  @Test
  void readWhole() throws IOException {
    read("Dom4j").against("Read XML whole", "csv", "stream-xml write-rows");
  }

  @Test
  void write() throws IOException {
    job.input("in.csv", Race.COLUMNS).to("tFileOutputXML").text("FILENAME", "out.xml");
    Race.fromRows(job).streams().against("Write XML", "xml", "read-rows write-xml");
  }

  @Test
  void writeTree() throws IOException {
    TestComponent output =
        job.input("in.csv", Race.COLUMNS)
            .to("tAdvancedFileOutputXML")
            .text("FILENAME", "out.xml")
            .set("GENERATION_MODE", "Null")
            .row("ROOT", "PATH", "/root", "ATTRIBUTE", "main")
            .row("LOOP", "PATH", "/root/row", "ATTRIBUTE", "main");
    NAMES.forEach(name ->
        output.row("LOOP", "PATH", "/root/row/" + name, "COLUMN", name, "ATTRIBUTE", "branch"));
    Race.fromRows(job)
        .streams()
        .against("Write an XML tree in the low-memory mode", "xml", "read-rows write-xml");
  }

  private Race read(String mode) {
    TestComponent input =
        job.add("tFileInputXML")
            .columns(Race.COLUMNS)
            .text("FILENAME", "in.xml")
            .set("GENERATION_MODE", mode)
            .text("LOOP_QUERY", "/root/row");
    NAMES.forEach(name -> input.row("MAPPING", "SCHEMA_COLUMN", name, "QUERY", Code.literal(name)));
    input.toFile("out.csv");
    String row = "<row><id>%d</id><city>%s</city><street>%s</street><amount>%s</amount></row>";
    return new Race(job.convert())
        .file("in.xml", "<root>" + Race.rows(Race.ROWS, row, "\n") + "</root>");
  }
}
