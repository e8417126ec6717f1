package dev.etl2hop.talend.component.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.Converted;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.runtime.match.Replacements;
import org.junit.jupiter.api.Test;

class MatchComponentsTest {
  private final TestJob job = new TestJob();

  private TestComponent matcher(String type, String input, String lookup, String output) {
    TestComponent matcher = job.input("in.csv", input).to(job.add(type).columns(output));
    job.input("lookup.csv", lookup).lookupOf(matcher);
    matcher.toFile("out.csv");
    return matcher;
  }

  private TestComponent join() {
    return matcher(
            "tJoin",
            "Integer k, String name",
            "Integer key, String name",
            "Integer id, String name")
        .row("JOIN_KEY", "INPUT_COLUMN", "k", "LOOKUP_COLUMN", "key")
        .set("USE_LOOKUP_COLS", true)
        .row("LOOKUP_COLS", "OUTPUT_COLUMN", "name", "LOOKUP_COLUMN", "name");
  }

  private Converted convert(String input, String lookup) {
    return job.convert().isAuto().file("in.csv", input).file("lookup.csv", lookup);
  }

  @Test
  void anOuterJoinTakesTheLastOfEqualKeys() {
    join();
    Converted converted = convert("1;x\n;x\n2;x\n", "1;a\n1;b\n;none\n");
    assertThat(converted.typesOf("tJoin_1")).containsExactly("StreamLookup", "SelectValues");
    converted.run().succeeds().wrote("out.csv", "1;b", ";none", "2;");
  }

  @Test
  void anInnerJoinRejectsRowsWithoutTheLookupsColumns() {
    join()
        .set("USE_INNER_JOIN", true)
        .columns("REJECT", "Integer id, String name")
        .to("REJECT", job.output("bad.csv"));
    convert("1;x\n;x\n2;x\n", "1;a\n1;b\n;none\n")
        .run()
        .succeeds()
        .wrote("out.csv", "1;b", ";none")
        .wrote("bad.csv", "2;");
  }

  @Test
  void anIntervalMayBeOpen() {
    matcher(
            "tIntervalMatch",
            "Integer n",
            "Integer low, Integer high, String band",
            "Integer n, String LOOKUP")
        .set("MAIN_COLUMN", "n")
        .set("LOOKUP_MIN", "low")
        .set("LOOKUP_MAX", "row2.high")
        .set("LOOKUP_COLUMN", "band");
    convert("0\n5\n10\n99\n", "20;;high\n;5;low\n5;10;middle\n")
        .run()
        .succeeds()
        .wrote("out.csv", "0;low", "5;middle", "10;", "99;high");
  }

  @Test
  void theNearestTextIsTheUniqueMatch() {
    matcher("tFuzzyMatch", "String s", "String t", "String s, Integer VALUE, String MATCHING")
        .set("MATCH", "s")
        .set("LOOKUP_COLUMN", "t")
        .set("MAX", 2)
        .set("GET_UNIQUE", true);
    convert("JON\nZed\n", "Joann\nJohn\nJoan\n")
        .run()
        .succeeds()
        .wrote("out.csv", "JON;1;John", "Zed;;");
  }

  @Test
  void textsThatSoundAlikeMatch() {
    matcher("tFuzzyMatch", "String s", "String t", "String s, String VALUE, String MATCHING")
        .set("MATCH", "s")
        .set("LOOKUP_COLUMN", "t")
        .set("MATCHING_TYPE", "matchMetaphone");
    convert("Smith\n", "Smyth\nJones\nSmithe\n")
        .run()
        .succeeds()
        .wrote("out.csv", "Smith;SM0;Smyth,Smithe");
  }

  @Test
  void replacementsApplyInTheLookupsOrder() {
    matcher("tReplaceList", "String s, String t", "String a, String b", "String s, String t")
        .set("LOOKUP_SEARCH_COLUMN", "a")
        .set("LOOKUP_REPLACEMENT_COLUMN", "b")
        .row("COLUMN_OPTIONS", "REPLACE", "true")
        .row("COLUMN_OPTIONS", "REPLACE", "true", "CASE_INSENSITIVE", "true");
    convert("N.Y n.y;N-Y n.y\n", "N.Y;town\n;never\ntown;city\n")
        .run()
        .succeeds()
        .wrote("out.csv", "city n.y;N-Y city");
  }

  @Test
  void talend6TookEachSearchForARegularExpression() {
    Replacements replacements = new Replacements(true);
    replacements.add("N.Y", "city");
    assertThat(replacements.apply("N-Y", false)).isEqualTo("city");
  }
}
