package dev.etl2hop.talend.component.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.Converted;
import dev.etl2hop.fixture.Run;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.talend.model.Mapper.Match;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NativeMapTest {
  private final TestJob job = new TestJob();
  private final TestComponent map = job.input("main.csv", "int id, String key").to("tMap");

  private Converted nativeMap() {
    Converted converted = job.convert().isAuto().file("main.csv", "1;a\n2;b\n3;\n4;c\n");
    assertThat(converted.typesOf("tMap_1")).doesNotContain("UserDefinedJavaClass");
    return converted;
  }

  @Test
  void anInnerJoinTellsAMatchOfNullsFromNoMatch() {
    job.input("sizes.csv", "String key, Integer size").lookupOf(map);
    map.mapper()
        .lookup("row2", Match.UNIQUE_MATCH, true, "", "String key = row1.key")
        .output("out", "", "int id = row1.id", "Integer size = row2.size")
        .output("copy", "", "long id = row1.id")
        .output("lost", "innerReject", "int id = row1.id", "Integer size = row2.size");
    Stream.of("out", "copy", "lost").forEach(name -> map.to(name, job.output(name + ".csv")));
    nativeMap()
        .file("sizes.csv", "a;1\na;\n;9\n")
        .run()
        .succeeds()
        .wrote("out.csv", "1;", "3;9")
        .wrote("copy.csv", "1", "3")
        .wrote("lost.csv", "2;", "4;");
  }

  @Test
  void aPrimitiveWithoutAMatchIsZeroAndALaterInnerJoinUsesIt() {
    job.input("sizes.csv", "String key, int size, boolean big").lookupOf(map);
    job.input("names.csv", "int size, String name").lookupOf(map);
    map.mapper()
        .lookup("row2", Match.UNIQUE_MATCH, false, "", "String key = row1.key")
        .lookup("row3", Match.UNIQUE_MATCH, true, "", "int size = row2.size")
        .output("out", "", "int id = row1.id", "boolean big = row2.big", "String name = row3.name");
    map.to("out", job.output("out.csv"));
    nativeMap()
        .file("sizes.csv", "a;7;true\nc;8;true\n")
        .file("names.csv", "0;none\n7;seven\n")
        .run()
        .succeeds()
        .wrote("out.csv", "1;true;seven", "2;false;none", "3;false;none");
  }

  @Test
  void aMapThatKeepsOnlyUnmatchedRowsTriesNoLaterLookup() {
    job.input("known.csv", "String key, int size").lookupOf(map);
    job.input("names.csv", "String key, String name").lookupOf(map);
    map.mapper()
        .lookup("row2", Match.UNIQUE_MATCH, true, "", "String key = row1.key")
        .lookup("row3", Match.UNIQUE_MATCH, false, "", "String key = row1.key")
        .output(
            "fresh",
            "innerReject",
            "int id = row1.id",
            "Integer size = row2.size",
            "String name = row3.name");
    map.to("fresh", job.output("out.csv"));
    Converted converted = job.convert().isAuto().file("main.csv", "1;a\n2;b\n");
    converted.file("known.csv", "a;5\n").file("names.csv", "b;Bee\n");
    converted.run().succeeds().wrote("out.csv", "2;0;");
  }

  @Test
  void aMapMayKeepOnlyItsUnmatchedRows() {
    job.input("known.csv", "String key, int size").lookupOf(map);
    map.mapper()
        .lookup("row2", Match.UNIQUE_MATCH, true, "", "String key = row1.key")
        .output("fresh", "innerReject", "int id = row1.id", "int size = row2.size");
    map.to("fresh", job.output("out.csv"));
    nativeMap().file("known.csv", "a;5\n;6\n").run().succeeds().wrote("out.csv", "2;0", "4;0");
  }

  @Test
  void contextValuesArriveAsTheyAre() {
    job.context("String place", " a $[24]{b} ").context("String none", "");
    map.mapper().output("out", "", "String place = context.place", "String none = context.none");
    TestComponent reader = map.to("out", job.add("tMap"));
    reader.mapper().output("seen", "", "String all = out.place + out.none + out.none.length()");
    reader.to("seen", job.output("out.csv"));
    assertThat(nativeMap().run().succeeds().text("out.csv").lines()).containsOnly(" a ${b} 0");
  }

  @Test
  void anEmptyLookupMatchesNothing() {
    job.input("sizes.csv", "String key").lookupOf(map);
    map.mapper()
        .lookup("row2", Match.UNIQUE_MATCH, true, "", "String key = row1.key")
        .output("out", "", "int id = row1.id")
        .output("lost", "innerReject", "int id = row1.id");
    Stream.of("out", "lost").forEach(name -> map.to(name, job.output(name + ".csv")));
    Run run = nativeMap().file("sizes.csv", "").run().succeeds();
    run.wrote("out.csv").wrote("lost.csv", "1", "2", "3", "4");
  }

  @Test
  void aNullableBooleanWithoutAMatchStaysNull() {
    job.input("flags.csv", "String key, Boolean flag").lookupOf(map);
    map.mapper()
        .lookup("row2", Match.UNIQUE_MATCH, false, "", "String key = row1.key")
        .output("out", "", "Boolean flag = row2.flag");
    map.to("out", job.output("out.csv"));
    Converted converted = job.convert().isAuto().file("main.csv", "1;a\n2;b\n");
    converted.file("flags.csv", "a;true\n").run().wrote("out.csv", "true", "");
  }

  @Test
  void literalsTheTimeAndThePidAreThoseThatJavaSees() {
    map.mapper()
        .output(
            "out",
            "",
            "String id = \"x\"",
            "String blank = \"\"",
            "int zero",
            "Long large = 12L",
            "Boolean yes = true",
            "String job = jobName",
            "String run = pid",
            "Date now = TalendDate.getCurrentDate()");
    TestComponent reader = map.to("out", job.add("tMap"));
    reader
        .mapper()
        .output(
            "seen",
            "",
            "String all = out.id + out.blank + out.zero + out.large + out.yes + out.job",
            "boolean samePid = pid.equals(out.run)",
            "boolean sinceStart = out.now.getTime() >= startTime");
    reader.to("seen", job.output("out.csv"));
    assertThat(nativeMap().run().succeeds().text("out.csv").lines())
        .hasSize(4)
        .containsOnly("x012trueJob;true;true");
  }
}
