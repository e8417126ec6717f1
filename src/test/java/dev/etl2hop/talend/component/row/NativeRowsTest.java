package dev.etl2hop.talend.component.row;

import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.Converted;
import dev.etl2hop.fixture.TestJob;
import org.junit.jupiter.api.Test;

class NativeRowsTest {
  private final TestJob job = new TestJob();

  @Test
  void aLogPrintsDatesByTheirPatternAndBooleansAsWords() {
    job.input("in.csv", "Date day dd/MM/yyyy, Boolean flag, Character grade")
        .to("tLogRow")
        .to("tFilterColumns")
        .columns("Boolean flag")
        .toFile("out.csv");
    Converted converted = job.convert().isAuto().file("in.csv", "31/01/2020;true;A\n;false;\n");
    assertThat(converted.typesOf("tLogRow_1")).containsExactly("SelectValues", "WriteToLog");
    converted
        .run()
        .succeeds()
        .logged("day = 31/01/2020\n", "flag = true", "grade = A", "day = null", "flag = false")
        .wrote("out.csv", "true", "false");
  }

  @Test
  void aFileGetsDatesByTheirPattern() {
    job.input("in.csv", "Date moment yyyy-MM-dd'T'HH:mm:ss.SSS, Date day dd.MM.yy, Boolean flag")
        .toFile("out.csv");
    String rows = "2020-02-29T23:59:58.007;01.02.03;true\n;;\n1500-01-01T00:00:00.000;31.12.99;false\n";
    Converted converted = job.convert().isAuto().file("in.csv", rows);
    assertThat(converted.typesOf("tFileOutputDelimited_1"))
        .containsExactly("SelectValues", "TextFileOutput");
    assertThat(converted.run().succeeds().text("out.csv")).isEqualTo(rows);
  }

  @Test
  void aKeyThatIgnoresCaseKeepsTheFirstRowAsItWas() {
    job.input("in.csv", "String name, Double size")
        .to("tUniqRow")
        .row("UNIQUE_KEY", "KEY_ATTRIBUTE", "true", "CASE_SENSITIVE", "false")
        .row("UNIQUE_KEY", "KEY_ATTRIBUTE", "true", "CASE_SENSITIVE", "false")
        .toFile("out.csv");
    Converted converted =
        job.convert().isAuto().file("in.csv", "Él;1\néL;1.0\nél ;1\nél;2\n;\n;\n");
    assertThat(converted.typesOf("tUniqRow_1")).contains("UniqueRowsByHashSet");
    converted.run().succeeds().wrote("out.csv", "Él;1.0", "él ;1.0", "él;2.0", ";");
  }
}
