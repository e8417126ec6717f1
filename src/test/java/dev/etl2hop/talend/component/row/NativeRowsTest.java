package dev.etl2hop.talend.component.row;

import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.Converted;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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
    String rows =
        "2020-02-29T23:59:58.007;01.02.03;true\n;;\n1500-01-01T00:00:00.000;31.12.99;false\n";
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

  @ParameterizedTest
  @ValueSource(strings = {"true", "false"})
  void duplicatesLeaveByAnErrorHopWithoutFailingTheJob(String caseSensitive) {
    TestComponent unique =
        job.input("in.csv", "String name, int size")
            .to("tUniqRow")
            .row("UNIQUE_KEY", "KEY_ATTRIBUTE", "true", "CASE_SENSITIVE", caseSensitive);
    unique.to("UNIQUE", job.output("first.csv"));
    unique.to("DUPLICATE", job.output("again.csv"));
    Converted converted = job.convert().isAuto().file("in.csv", "a;1\nb;2\na;3\na;4\n");
    assertThat(converted.typesOf("tUniqRow_1")).contains("UniqueRowsByHashSet");
    converted.run().succeeds().wrote("first.csv", "a;1", "b;2").wrote("again.csv", "a;3", "a;4");
  }

  @ParameterizedTest
  @CsvSource({"==,2", "!=,1"})
  void aFilterTellsNullFromZero(String operator, String kept) {
    job.input("in.csv", "int id, Double size")
        .to("tFilterRow")
        .row("CONDITIONS", "INPUT_COLUMN", "size", "OPERATOR", operator, "RVALUE", "null")
        .to(job.add("tFilterColumns").columns("int id"))
        .toFile("out.csv");
    Converted converted = job.convert().isAuto().file("in.csv", "1;0\n2;\n");
    assertThat(converted.typesOf("tFilterRow_1")).containsExactly("FilterRows");
    converted.run().succeeds().wrote("out.csv", kept);
  }

  @Test
  void inlineTextsBecomeAGrid() {
    job.add("tFixedFlowInput")
        .columns("String key, String value")
        .set("USE_INLINECONTENT", true)
        .set("INLINECONTENT", "a;$1\r\n\r\nb;two words;extra")
        .toFile("out.csv");
    Converted converted = job.convert().isAuto();
    assertThat(converted.typesOf("tFixedFlowInput_1")).containsExactly("DataGrid");
    converted.run().succeeds().wrote("out.csv", "a;$1", "b;two words");
  }

  @Test
  void booleansAndSmallNumbersAreLiteralsToo() {
    job.add("tFixedFlowInput")
        .columns("Boolean on, short size")
        .set("USE_INTABLE", true)
        .row("INTABLE", "on", "true", "size", "5")
        .row("INTABLE", "on", "false", "size", "5")
        .row("INTABLE", "on", "true", "size", "-5")
        .to("tFilterRow")
        .row("CONDITIONS", "INPUT_COLUMN", "on", "OPERATOR", "==", "RVALUE", "true")
        .row("CONDITIONS", "INPUT_COLUMN", "size", "OPERATOR", ">", "RVALUE", "0")
        .toFile("out.csv");
    Converted converted = job.convert().isAuto();
    assertThat(converted.typesOf("tFixedFlowInput_1")).containsExactly("DataGrid");
    assertThat(converted.typesOf("tFilterRow_1")).containsExactly("FilterRows");
    converted.run().succeeds().wrote("out.csv", "true;5");
  }

  @Test
  void aLogMayPrintOnlySomeColumns() {
    job.input("in.csv", "int id, String name").to(job.add("tLogRow").columns("String name"));
    Converted converted = job.convert().isAuto().file("in.csv", "1;Ann\n");
    assertThat(converted.typesOf("tLogRow_1")).containsExactly("WriteToLog");
    assertThat(converted.run().succeeds().log()).contains("name = Ann").doesNotContain("id = ");
  }
}
