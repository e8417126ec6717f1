package dev.etl2hop.talend.speed;

import dev.etl2hop.fixture.TestJob;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.xssf.streaming.SXSSFWorkbook;
import org.junit.jupiter.api.Test;

class ExcelSpeedBenchmark {
  private final TestJob job = new TestJob();

  @Test
  void readStreaming() throws IOException {
    read("EVENT_MODE", Race.ROWS)
        .streams()
        .against("Read .xlsx as a stream", "csv", "stream-excel write-rows");
  }

  @Test
  void readWhole() throws IOException {
    read("USER_MODE", Race.ROWS / 10)
        .against("Read .xlsx whole, a tenth of the rows", "csv", "read-excel write-rows");
  }

  @Test
  void write() throws IOException {
    job.input("in.csv", Race.COLUMNS)
        .to("tFileOutputExcel")
        .text("FILENAME", "out.xlsx")
        .set("VERSION_2007", true);
    Race.fromRows(job).streams().against("Write .xlsx", "xlsx", "read-rows write-excel");
  }

  private Race read(String mode, int count) throws IOException {
    job.add("tFileInputExcel")
        .columns(Race.COLUMNS)
        .text("FILENAME", "in.xlsx")
        .set("VERSION_2007", true)
        .set("GENERATION_MODE", mode)
        .set("ALL_SHEETS", true)
        .toFile("out.csv");
    return new Race(job.convert().file("in.xlsx", book(count)));
  }

  /** With a table of shared texts, as Excel saves it. */
  private static byte[] book(int count) throws IOException {
    try (SXSSFWorkbook book = new SXSSFWorkbook(null, 100, false, true)) {
      Sheet sheet = book.createSheet();
      for (int number = 0; number < count; number++) {
        Row row = sheet.createRow(number);
        row.createCell(0).setCellValue(Race.id(number));
        row.createCell(1).setCellValue("city " + number % 1000);
        row.createCell(2).setCellValue("street " + number % 50_000);
        row.createCell(3).setCellValue(1.5);
      }
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      book.write(bytes);
      return bytes.toByteArray();
    }
  }
}
