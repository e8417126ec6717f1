package dev.etl2hop.powercenter;

import static dev.etl2hop.powercenter.TestMapping.element;
import static dev.etl2hop.powercenter.TestMapping.settings;
import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.Converted;
import dev.etl2hop.fixture.Run;
import dev.etl2hop.report.Status;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs on the H2 database that comes with Hop. */
class RelationalTest {
  private static final String PORTS = "ID integer; NAME string(10); BORN date/time";
  private static final String COLUMNS = "ID int key; NAME varchar(10); BORN datetime";
  private static final String CREATE =
      "Pre SQL=CREATE TABLE PEOPLE (ID INT PRIMARY KEY, NAME VARCHAR(10), BORN TIMESTAMP);"
          + " INSERT INTO PEOPLE VALUES (1, 'Ann', '2001-02-03 04:05:06'), (2, 'Bob', NULL), (3, 'Ann', NULL), (4, NULL, NULL)";
  private static final String OUT = "TgtFiles/out.csv";

  /** Adds a later load that shows the table. */
  private static Converted shown(TestMapping mapping) {
    return mapping
        .table(
            "PEOPLE",
            "ID integer; NAME string",
            "Sql Query=SELECT ID, COALESCE(NAME, '?') FROM PEOPLE ORDER BY 1;")
        .toFile("out", "ID int; NAME string")
        .chain("PEOPLE", "out")
        .convert()
        .hasStatus(Status.PARTIAL);
  }

  @Test
  void aQualifierBuildsItsQueryAndTakesParameters() {
    new TestMapping("m")
        .variable("NAME=$$Most", "DATATYPE=integer", "DEFAULTVALUE=2", "ISPARAM=YES")
        .table(
            "PEOPLE",
            "NAME string(10); ID decimal; BORN date/time",
            CREATE,
            "Source Filter=PEOPLE.ID <= $$MOST + 1",
            "Number Of Sorted Ports=2",
            "Select Distinct=YES")
        .toFile("out", "ID int; NAME string; BORN datetime")
        .chain("PEOPLE", "out")
        .convert()
        .run()
        .succeeds()
        .wrote(OUT, "1,Ann,02/03/2001 04:05:06", "3,Ann,", "2,Bob,");
  }

  @Test
  void anOverrideFillsPortsByPosition() {
    new TestMapping("m")
        .table(
            "PEOPLE",
            "ID string; NAME string(2); BORN date/time",
            CREATE,
            "Sql Query=SELECT ID * 1.5, NAME AS ID, CAST(BORN AS DATE) FROM PEOPLE WHERE ID = 1")
        .toFile("out", "ID string; NAME string; BORN datetime")
        .chain("PEOPLE", "out")
        .convert()
        .run()
        .succeeds()
        .wrote(OUT, "1.5,An,02/03/2001 00:00:00");
  }

  @Test
  void aRefusedRowGoesToTheRejectFileAndAnEmptyStringStaysOne() {
    Run run =
        shown(
                new TestMapping("m")
                    .file("in", "ID integer; given string(20)")
                    .transformation(
                        "Expression",
                        "e",
                        "ID integer; given string(20) INPUT; NAME string(20) := LTRIM(given)")
                    .toTable(
                        "write",
                        "PEOPLE",
                        COLUMNS,
                        CREATE,
                        "Truncate target table option=YES",
                        "Post SQL=INSERT INTO PEOPLE (ID, NAME) VALUES (9, '$PMwrite@TableName\\;b')")
                    .chain("in", "e", "write"))
            .file("SrcFiles/in.csv", "1,far too long for it\n1,again\n2, \n3,\n")
            .run()
            .succeeds();
    run.wrote(OUT, "1,far too lo", "2,", "3,?", "9,PEOPLE;b");
    assertThat(run.text("BadFiles/write.bad")).startsWith("1,again,");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      value = {
        "DD_UPDATE; NO; 1,new 2,Bob 3,Ann 4,?",
        "DD_UPDATE; YES; 1,new 2,Bob 3,Ann 4,? 7,two",
        "DD_DELETE; NO; 2,Bob 3,Ann 4,?",
        "DD_REJECT; NO; 1,Ann 2,Bob 3,Ann 4,?",
        "DECODE(NAME, 'new', DD_DELETE, 'one', DD_INSERT, 'two', DD_UPDATE); NO; 2,Bob 3,Ann 4,? 7,two"
      })
  void anUpdateStrategyChoosesTheOperation(String strategy, String elseInsert, String rows) {
    shown(
            new TestMapping("m")
                .file("in", PORTS)
                .transformation(
                    "Update Strategy", "u", PORTS, "Update Strategy Expression=" + strategy)
                .transformation("Filter", "f", PORTS, "Filter Condition=ID > 0")
                .toTable("write", "PEOPLE", COLUMNS, CREATE, "Update else Insert=" + elseInsert)
                .chain("in", "u", "f", "write"))
        .file("SrcFiles/in.csv", "1,new\n7,one\n7,two\n")
        .run()
        .succeeds()
        .wrote(OUT, rows.split(" ", -1));
  }

  @Test
  void aSessionThatInsertsIgnoresTheStrategy() {
    shown(
            new TestMapping("m")
                .file("in", PORTS)
                .session(settings("ATTRIBUTE", "Treat source rows as=Insert"))
                .transformation(
                    "Update Strategy", "u", PORTS, "Update Strategy Expression=DD_DELETE")
                .toTable("write", "PEOPLE", COLUMNS, CREATE)
                .chain("in", "u", "write"))
        .file("SrcFiles/in.csv", "5,Eve\n")
        .run()
        .succeeds()
        .wrote(OUT, "1,Ann", "2,Bob", "3,Ann", "4,?", "5,Eve");
  }

  private static TestMapping looking(String ports, String... settings) {
    return new TestMapping("m")
        .file("in", "who string")
        .transformation(
            "Stored Procedure",
            "p",
            "",
            "Stored Procedure Type=Source Pre Load",
            "Connection Information=db",
            "Call Text=ABS(1)")
        .table("PEOPLE", "ID integer", CREATE)
        .toFile("first", "ID int")
        .chain("PEOPLE", "first")
        .transformation(
            "Lookup Procedure",
            "l",
            ports,
            Stream.concat(
                    Stream.of("Lookup table name=PEOPLE", "Connection Information=$Source"),
                    Stream.of(settings))
                .toArray(String[]::new))
        .toFile("out", "who string; ID int");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "Use First Value; Ann,1 Zed,-1 ,4",
        "Use Last Value; Ann,3 Zed,-1 ,4",
        "Report Error; Ann,-1 Zed,-1 ,4",
        "Use All Values; Ann,1 Ann,3 Zed,-1 ,4"
      })
  void aLookupFollowsItsPolicyAndMatchesNull(String policy, String rows) {
    looking(
            "who string; NAME string LOOKUP; ID integer LOOKUP/OUTPUT DEFAULTVALUE=-1",
            "Lookup condition=NAME = who",
            "Lookup policy on multiple match=" + policy)
        .chain("in", "l", "out")
        .convert()
        .file("SrcFiles/in.csv", "Ann\nZed\n,\n")
        .run()
        .succeeds()
        .wrote(OUT, rows.split(" ", -1));
  }

  @Test
  void anUnconnectedLookupRunsItsOverride() {
    looking(
            "a string INPUT; b integer INPUT; NAME string LOOKUP; N integer LOOKUP; ID integer LOOKUP/RETURN/OUTPUT",
            "Lookup condition=N > b AND NAME = a",
            "Lookup Sql Override=SELECT ID * 10 AS ID, ID AS N, NAME FROM PEOPLE ORDER BY 1 --")
        .transformation(
            "Expression", "e", "who string; ID integer := :LKP.l(who, 1) + :lkp.L('Bob', 0)")
        .chain("in", "e", "out")
        .convert()
        .file("SrcFiles/in.csv", "Ann\nZed\n")
        .run()
        .succeeds()
        .wrote(OUT, "Ann,50", "Zed,");
  }

  @Test
  void aLookupReadsAFile() {
    new TestMapping("m")
        .file("in", "who string")
        .transformation(
            "Lookup Procedure",
            "l",
            "who string; ID integer LOOKUP/OUTPUT; NAME string LOOKUP",
            "Lookup condition=NAME = who",
            "Source Type=Flat File",
            "Case Sensitive String Comparison=NO",
            "Lookup source filename=people.txt",
            element("FLATFILE", "", "DELIMITED=YES", "DELIMITERS=\\011", "SKIPROWS=1"))
        .toFile("out", "who string; ID int")
        .chain("in", "l", "out")
        .convert()
        .isAuto()
        .file("SrcFiles/in.csv", "ann\nZed\n")
        .file("LkpFiles/people.txt", "ID\tNAME\n1\tAnn\n")
        .run()
        .succeeds()
        .wrote(OUT, "ann,1", "Zed,");
  }

  @Test
  void aProcedureIsCalledForEachRow() {
    new TestMapping("m")
        .table(
            "PEOPLE",
            "ID integer",
            CREATE + "; CREATE ALIAS NEGATED FOR 'java.lang.Math.negateExact(long)'",
            "Source Filter=ID < 3")
        .transformation(
            "Stored Procedure",
            "p",
            "RESULT integer RETURN/OUTPUT; ID integer INPUT",
            "Stored Procedure Name=NEGATED",
            "Connection Information=$Source")
        .toFile("out", "ID int; RESULT int")
        .link("PEOPLE", "p")
        .link("p", "out", "RESULT")
        .link("PEOPLE", "out")
        .convert()
        .run()
        .succeeds()
        .wrote(OUT, "1,-1", "2,-2");
  }
}
