package dev.etl2hop.powercenter;

import static dev.etl2hop.powercenter.TestMapping.element;
import static dev.etl2hop.powercenter.TestMapping.settings;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.Converted;
import dev.etl2hop.fixture.Run;
import dev.etl2hop.report.Status;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TransformationsTest {
  private static final String PORTS = "id integer; name string(10); amount decimal(8,2)";
  private static final String COLUMNS = "id int; name string(10); amount number(8,2)";
  private static final String ROWS = "1,Ann,10.5\n2,bob,\n3,,7\n4,Ann,7\n";
  private static final String OUT = "TgtFiles/out.csv";

  private static TestMapping mapping() {
    return new TestMapping("m").file("in", PORTS);
  }

  private static Run run(TestMapping mapping) {
    return mapping.convert().file("SrcFiles/in.csv", ROWS).run().succeeds();
  }

  @Test
  void aFileSkipsBadRowsAndCutsLongStrings() {
    mapping()
        .toFile("out", COLUMNS)
        .chain("in", "out")
        .convert()
        .isAuto()
        .file(
            "SrcFiles/in.csv",
            "\uFEFF1,\"a,b\",1.005\r\nx,bad,1\r\n\r\n3,much too long a name\r\n4,é,2,extra")
        .run()
        .succeeds()
        .wrote(OUT, "1,a,b,1.01", "3,much too l,", "4,é,2.00")
        .logged("'x' is no number");
  }

  @Test
  void variablesKeepTheirValuesAndAnErrorCostsOnlyItsBranchTheRow() {
    run(mapping()
            .transformation(
                "Expression",
                "e",
                "id integer; amount decimal INPUT; before decimal variable := total;"
                    + " total decimal variable := total + IIF(ISNULL(amount), 0, amount);"
                    + " name string(4) := before || '-' || total; ratio double := 1 / (id - 3);"
                    + " safe double DEFAULTVALUE=9 := 1 / (id - 4); unused double := 1 / 0")
            .toFile("out", "id int; name string(9); ratio number(5,1); safe number(5,1)")
            .toFile("all", "id int")
            .chain("in", "e", "out")
            .link("in", "all"))
        .wrote(OUT, "1,0-10,-0.5,-0.3", "2,10.5,-1.0,-0.5", "4,17.5,1.0,9.0")
        .wrote("TgtFiles/all.csv", "1", "2", "3", "4");
  }

  @Test
  void aNumberIsRoundedToFitAStringPort() {
    run(mapping()
            .transformation("Expression", "e", "id integer INPUT; name string(4) := id * 49.96")
            .toFile("out", "name string")
            .chain("in", "e", "out"))
        .wrote(OUT, "50.0", "99.9", "150", "200");
  }

  @Test
  void portsThatFanOutAndMeetAgainAreOneStream() {
    run(mapping()
            .transformation("Expression", "a", "name string INPUT; big string := UPPER(name)")
            .transformation("Expression", "b", "id integer INPUT; twice integer := id * 2")
            .toFile("out", "id int; big string; twice int")
            .chain("in", "a", "out")
            .chain("in", "b", "out")
            .link("in", "out", "id"))
        .wrote(OUT, "1,ANN,2", "2,BOB,4", "3,,6", "4,ANN,8");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      value = {
        "amount < 8; FilterRows; 3 4",
        "amount <> 7 AND name = 'Ann'; FilterRows; 1",
        "amount > 10; FilterRows; 1",
        "NOT (amount > 7); UserDefinedJavaClass; 3 4",
        "id = 2 AND 30; UserDefinedJavaClass; 2"
      })
  void aFilterDropsRowsWhoseConditionIsFalseOrNull(String condition, String type, String ids) {
    Converted job =
        mapping()
            .transformation("Filter", "f", PORTS, "Filter Condition=" + condition)
            .toFile("out", "id int")
            .chain("in", "f", "out")
            .convert()
            .isAuto();
    assertThat(job.typesOf("f")).containsExactly(type);
    job.file("SrcFiles/in.csv", ROWS).run().succeeds().wrote(OUT, ids.split(" ", -1));
  }

  @Test
  void aRouterCopiesToEachGroupThatFitsAndAUnionMergesThem() {
    Run run =
        run(
            mapping()
                .transformation(
                    "Router",
                    "r",
                    "id integer INPUT GROUP=IN; amount decimal INPUT GROUP=IN; id1 integer OUTPUT GROUP=low REF_FIELD=id;"
                        + " id2 integer OUTPUT GROUP=odd REF_FIELD=id; id3 integer OUTPUT GROUP=rest REF_FIELD=id",
                    element("GROUP", "", "NAME=low", "TYPE=OUTPUT", "EXPRESSION=amount < 8"),
                    element("GROUP", "", "NAME=odd", "TYPE=OUTPUT", "EXPRESSION=id % 2"),
                    element("GROUP", "", "NAME=rest", "TYPE=OUTPUT/DEFAULT"))
                .transformation(
                    "Union Transformation",
                    "u",
                    "id double OUTPUT; id1 double INPUT GROUP=a; id2 double INPUT GROUP=b",
                    element("GROUP", "", "NAME=a", "TYPE=INPUT"),
                    element("GROUP", "", "NAME=b", "TYPE=INPUT"))
                .toFile("out", "id int")
                .toFile("rest", "id3 int")
                .chain("in", "r", "rest")
                .link("r", "u", "id1", "id2")
                .link("u", "out"));
    run.wrote("TgtFiles/rest.csv", "2");
    assertThat(run.text(OUT).lines()).containsExactlyInAnyOrder("3", "4", "1", "3");
  }

  @ParameterizedTest
  @CsvSource({"ASCENDING,NO,3 4 1 2", "DESCENDING,NO,2 1 3 4", "ASCENDING,YES,2 3 4 1"})
  void aSorterTakesNullAsHighUnlessTold(String direction, String low, String ids) {
    run(mapping()
            .transformation(
                "Sorter",
                "s",
                "id integer; amount decimal ISSORTKEY=YES SORTDIRECTION=" + direction,
                "Null Treated Low=" + low)
            .toFile("out", "id int")
            .chain("in", "s", "out"))
        .wrote(OUT, ids.split(" ", -1));
  }

  @Test
  void aDistinctSorterMayIgnoreCase() {
    mapping()
        .transformation("Sorter", "s", "name string", "Distinct=YES", "Case Sensitive=NO")
        .toFile("out", "name string")
        .chain("in", "s", "out")
        .convert()
        .file("SrcFiles/in.csv", "1,b\n2,\n3,C\n4,B\n5,\n")
        .run()
        .succeeds()
        .wrote(OUT, "b", "C", "");
  }

  @Test
  void anAggregatorGivesEachGroupsLastRowWithItsTotals() {
    run(mapping()
            .transformation(
                "Aggregator",
                "a",
                "name string GROUPBY; id integer; amount decimal INPUT; total double := SUM(amount) + 1;"
                    + " rows integer := COUNT(*); big integer := COUNT(amount, amount > 7); middle double := MEDIAN(amount)")
            .toFile(
                "out",
                "name string; id int; total number(6,1); rows int; big int; middle number(6,2)")
            .chain("in", "a", "out"))
        .wrote(OUT, "Ann,4,18.5,2,1,8.75", "bob,2,,1,0,", ",3,8.0,1,0,7.00");
  }

  @Test
  void nestedAggregatesGiveOneRow() {
    run(mapping()
            .transformation(
                "Aggregator",
                "a",
                "name string INPUT GROUPBY; amount decimal INPUT; most double := MAX(SUM(amount))")
            .toFile("out", "most number(6,1)")
            .chain("in", "a", "out"))
        .wrote(OUT, "17.5");
  }

  @Test
  void equalValuesShareARank() {
    run(mapping()
            .transformation(
                "Rank",
                "r",
                "RANKINDEX integer OUTPUT RANKINDEX; id integer; amount decimal RANKPORT",
                "Top/Bottom=Bottom",
                "Number of Ranks=3")
            .toFile("out", "RANKINDEX int; id int")
            .chain("in", "r", "out"))
        .wrote(OUT, "1,3", "1,4", "3,1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "Normal Join; 1,x 4,x",
        "Master Outer Join; 1,x 2, 3, 4,x",
        "Detail Outer Join; 1,x 4,x ,y ,z",
        "Full Outer Join; 1,x 2, 3, 4,x ,y ,z"
      })
  void aJoinerKeepsTheDetailOrderAndJoinsNoNull(String type, String rows) {
    mapping()
        .file("master", "who string; tag string")
        .transformation(
            "Joiner",
            "j",
            "id integer; name string; who string INPUT/MASTER; tag string INPUT/OUTPUT/MASTER",
            "Join Condition=who = name",
            "Join Type=" + type)
        .toFile("out", "id int; tag string")
        .chain("in", "j", "out")
        .link("master", "j")
        .convert()
        .isAuto()
        .file("SrcFiles/in.csv", ROWS)
        .file("SrcFiles/master.csv", "Ann,x\n,y\nBOB,z\n")
        .run()
        .succeeds()
        .wrote(OUT, rows.split(" ", -1));
  }

  @Test
  void aStreamJoinsItselfPastTheSizeOfHopsBuffers() {
    String rows = IntStream.range(0, 25_000).mapToObj(id -> id + ",a,1\n").collect(joining());
    Run run =
        mapping()
            .transformation(
                "Joiner",
                "j",
                "id integer; other integer INPUT/OUTPUT/MASTER",
                "Join Condition=other = id")
            .toFile("out", "id int; other int")
            .link("in", "j", "id", "id>other")
            .link("j", "out")
            .convert()
            .isAuto()
            .file("SrcFiles/in.csv", rows)
            .run()
            .succeeds();
    assertThat(run.text(OUT).lines()).hasSize(25_000).endsWith("24999,24999");
  }

  @Test
  void aSequenceGoesOnWhereTheLastRunEnded() {
    Converted job =
        mapping()
            .transformation(
                "Sequence",
                "s",
                "NEXTVAL bigint OUTPUT; CURRVAL bigint OUTPUT",
                "Current Value=5",
                "Increment By=2")
            .toFile("out", "id int; NEXTVAL bigint; CURRVAL bigint")
            .chain("in", "out")
            .link("s", "out")
            .convert()
            .hasStatus(Status.PARTIAL)
            .file("SrcFiles/in.csv", "1\n2\n");
    job.run().succeeds().wrote(OUT, "1,5,7", "2,7,9");
    job.run().succeeds().wrote(OUT, "1,9,11", "2,11,13");
  }

  @Test
  void aNormalizerMakesARowOfEachOccurrence() {
    new TestMapping("m")
        .file("in", "shop string; q1 integer; q2 integer")
        .transformation(
            "Normalizer",
            "n",
            "shop_in string INPUT REF_SOURCE_FIELD=shop; q1 integer INPUT REF_SOURCE_FIELD=q; q2 integer INPUT REF_SOURCE_FIELD=q;"
                + " shop string OUTPUT REF_SOURCE_FIELD=shop; q integer OUTPUT REF_SOURCE_FIELD=q;"
                + " gk bigint GENERATED_KEY/OUTPUT REF_SOURCE_FIELD=q; gcid integer GENERATED_COLUMN_ID/OUTPUT REF_SOURCE_FIELD=q",
            "Restart=YES")
        .toFile("out", "gk int; shop string; gcid int; q int")
        .link("in", "n", "shop>shop_in", "q1", "q2")
        .link("n", "out")
        .convert()
        .isAuto()
        .file("SrcFiles/in.csv", "a,1,2\nb,3,\n")
        .run()
        .succeeds()
        .wrote(OUT, "1,a,1,1", "1,a,2,2", "2,b,1,3", "2,b,2,");
  }

  @Test
  void aCobolRecordsSignsAndDecimalsAreDecoded() {
    new TestMapping("m")
        .source(
            "in",
            "VSAM",
            element("FLATFILE", "", "DELIMITED=NO", "PADBYTES=1", "NULL_CHARACTER=*"),
            "code string(2); amount number(4,2)")
        .transformation(
            "Normalizer", "in", "code string(2); amount decimal(4,2)", "ISVSAM_NORMALIZER=YES")
        .target(
            "out",
            "out",
            "Flat File",
            element("FLATFILE", "", "DELIMITED=NO", "NULL_CHARACTER=*"),
            "code string(3); amount number(4,2)")
        .inSession("out", "", "Output filename=out.csv", "Header Options=Output Field Names")
        .chain("in_source", "in", "out")
        .convert()
        .file("SrcFiles/in.csv", "aa123D\nbb012J\n* -050\ndd    \nee1x11\n")
        .run()
        .succeeds()
        .wrote(OUT, "#coamount", "aa  12.34", "bb  -1.21", "*   -0.50", "dd *     ");
  }

  @Test
  void aMappletIsCopiedInForEachInstance() {
    TestMapping twice =
        new TestMapping("twice")
            .transformation("Input Transformation", "in", "x integer OUTPUT")
            .transformation("Expression", "e", "x integer INPUT; y integer := x * 2")
            .transformation("Output Transformation", "out", "y integer INPUT")
            .chain("in", "e", "out");
    run(mapping()
            .mapplet("one", twice)
            .mapplet("two", twice)
            .toFile("out", "id int; y int")
            .link("in", "one", "id>x")
            .link("one", "two", "y>x")
            .link("two", "out", "y")
            .link("in", "out", "id"))
        .wrote(OUT, "1,4", "2,8", "3,12", "4,16");
  }

  @ParameterizedTest
  @CsvSource({"NO,0.333333", "YES,0.330000"})
  void onlyHighPrecisionRoundsAPortToItsScale(String high, String third) {
    mapping()
        .transformation("Expression", "e", "id integer INPUT; third decimal(5,2) := id / 3")
        .toFile("out", "third number(8,6)")
        .chain("in", "e", "out")
        .session(settings("ATTRIBUTE", "Enable high precision=" + high))
        .convert()
        .file("SrcFiles/in.csv", "1\n")
        .run()
        .succeeds()
        .wrote(OUT, third);
  }

  @Test
  void abortAndTheErrorLimitFailTheRun() {
    mapping()
        .transformation(
            "Expression", "e", "id integer INPUT; x string := IIF(id = 2, ABORT('two'), 'ok')")
        .toFile("out", "x string")
        .chain("in", "e", "out")
        .convert()
        .file("SrcFiles/in.csv", ROWS)
        .run()
        .fails()
        .logged("ABORT: two");
    mapping()
        .toFile("out", COLUMNS)
        .chain("in", "out")
        .session(settings("ATTRIBUTE", "Stop on errors=2"))
        .convert()
        .file("SrcFiles/in.csv", "x\n1\ny\n")
        .run()
        .fails()
        .logged("stops on 2 errors");
  }

  @Test
  void commandsListSourcesAndTakeTargets() {
    mapping()
        .inSession(
            "in_source",
            "Source Definition",
            "Input Type=Command",
            "Command Type=Command Generating File List",
            "Command=ls")
        .toFile("out", "id int")
        .inSession("out", "", "Output Type=Command", "Command=sort -r > sorted.txt")
        .chain("in", "out")
        .convert()
        .hasStatus(Status.PARTIAL)
        .file("SrcFiles/a", "1\n")
        .file("SrcFiles/b", "2\n")
        .run()
        .succeeds()
        .wrote("sorted.txt", "2", "1");
  }

  @Test
  void aPlaceholderStopsTheJobBeforeItEmptiesItsTarget() {
    Converted job =
        mapping()
            .transformation("Java Transformation", "j", PORTS)
            .toFile("out", COLUMNS)
            .chain("in", "j", "out")
            .convert()
            .hasStatus(Status.UNSUPPORTED)
            .file(OUT, "old\n")
            .file("SrcFiles/in.csv", "1\n");
    job.run().fails().wrote(OUT, "old").logged("placeholders that do nothing yet: j");
  }
}
