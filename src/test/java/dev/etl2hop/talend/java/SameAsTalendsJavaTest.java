package dev.etl2hop.talend.java;

import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.report.Finding;
import dev.etl2hop.talend.model.Link;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What Janino or Hop's newer Java would do otherwise, and is made the same. */
class SameAsTalendsJavaTest {
  private final TestJob job = new TestJob();

  @Test
  void takesAnAccentedLetterForPartOfAWordInCode() {
    job.context("String edge", "\\b");
    job.project()
        .addRoutine(
            "Words",
            "public class Words { public static int in(String s, String at) { return s.split(at).length; } }");
    job.trace("\"a\" + \"été\".replaceAll(\"\\\\bt\", \"T\")")
        .on(Link.Kind.SUBJOB_OK, job.trace("\"b\" + \"été\".replaceAll(context.edge, \"|\")"))
        .on(Link.Kind.SUBJOB_OK, job.trace("\"c\" + Words.in(\"été\", context.edge)"))
        .on(Link.Kind.SUBJOB_OK, job.trace("StringHandling.EREPLACE(\"déb\", \"\\\\B\", \"-\")"));
    job.convert().isAuto().run().succeeds().wrote("trace.txt", "aété", "b|été|", "c1", "d-é-b");
  }

  @Test
  void takesAnAccentedLetterForPartOfAWordInSettings() {
    job.input("in.csv", "String text")
        .to("tReplace")
        .set("ADVANCED_MODE", true)
        .row(
            "ADVANCED_SUBST",
            "INPUT_COLUMN",
            "text",
            "SEARCH_COLUMN",
            "\"\\\\bt\"",
            "REPLACE_COLUMN",
            "\"T\"")
        .toFile("replaced.csv");
    job.input("in.csv", "String text")
        .to(job.add("tExtractRegexFields").columns("String word"))
        .set("FIELD", "text")
        .set("REGEX", "\"(.+?)\\\\b.*\"")
        .toFile("extracted.csv");
    job.input("in.csv", "String text")
        .to("tFilterRow")
        .row(
            "CONDITIONS",
            "INPUT_COLUMN",
            "text",
            "FUNCTION",
            "$source == null? false : $source.matches($target) $operator true",
            "OPERATOR",
            "==",
            "RVALUE",
            "\"\\\\b.*\"")
        .toFile("filtered.csv");
    job.convert()
        .isAuto()
        .file("in.csv", "été tu\n")
        .run()
        .succeeds()
        .wrote("replaced.csv", "été Tu")
        .wrote("extracted.csv", "été")
        .wrote("filtered.csv", "été tu");
  }

  @Test
  void reportsAWordBoundaryInARoutinesJar() {
    job.project()
        .addRoutine(
            "Words",
            "public class Words { static int n; public static int in(String at) { return n += \"é\".split(at).length; } }");
    job.trace("Words.in(\"\\\\b\")");
    assertThat(job.convert().findings()).extracting(Finding::code).contains("word-boundary");
  }

  @Test
  void typesAConditionalByItsConstant() {
    job.trace("\"a\" + (isChildJob ? 'y' : 'a' + 1) + (isChildJob ? 'y' : 'a' - 98)")
        .on(Link.Kind.SUBJOB_OK, job.add("tJava"))
        .set(
            "CODE",
            """
            final int fixed = 65;
            int free = 65;
            System.out.println("c" + (isChildJob ? 'y' : fixed + 1) + (isChildJob ? 'y' : free));
            """);
    job.convert().isAuto().run().succeeds().wrote("trace.txt", "ab-1").logged("cB65");
  }

  @Test
  void knowsTheConstantsOfOtherClasses() {
    job.project()
        .addRoutine(
            "Codes",
            """
            public class Codes {
              public static final int FIXED = 65;
              public static final int COMPUTED = Integer.parseInt("65");
              public static final String TEXT = "a";
              public static String own(boolean no) {
                return "" + (no ? 'y' : Codes.FIXED) + (no ? 'y' : Codes.COMPUTED);
              }
            }\
            """);
    job.add("tJava")
        .set(
            "CODE",
            """
            final String last = "b";
            System.out.println("a" + (isChildJob ? 'y' : Codes.FIXED + 1) + (isChildJob ? 'y' : Codes.COMPUTED));
            System.out.println("b" + (isChildJob ? 'y' : Byte.MAX_VALUE - 60) + Codes.own(isChildJob));
            System.out.println("c" + (Codes.TEXT + last == "ab"));
            """);
    job.convert().isAuto().run().succeeds().logged("aB65", "bCA65", "ctrue");
  }

  @Test
  void putsARoutineWhoseConstantsNameEachOtherInTheJar() {
    job.project()
        .addRoutine(
            "Codes",
            """
            public class Codes {
              static final int FIRST = Codes.SECOND + 66;
              static final int SECOND = Codes.FIRST;
              public static String own(boolean no) { return "" + (no ? 'y' : Codes.FIRST); }
            }\
            """);
    job.trace("Codes.own(false)");
    assertThat(job.convert().findings()).extracting(Finding::code).contains("routine-in-jar");
  }

  @Test
  void makesOneObjectOfEqualConstants() {
    job.add("tJavaFlex")
        .set(
            "CODE_START",
            """
            final String first = "a";
            final String both = first + "b";
            String free = "a";
            System.out.println("start " + (first + 1 == "a1") + (free + 1 == "a1"));
            """)
        .set("CODE_MAIN", "System.out.println(\"main \" + (both + first == \"aba\"));")
        .on(Link.Kind.SUBJOB_OK, job.add("tJava"))
        .set(
            "CODE",
            "final String one = \"x\"; System.out.println(\"own \" + (one + 'y' == \"xy\"));");
    job.convert().isAuto().run().succeeds().logged("start truefalse", "main true", "own true");
  }

  @Test
  void keepsTheNameOfTheZoneInADatesText() {
    job.add("tJava")
        .set(
            "CODE",
            """
            Date day = new Date(0L);
            System.out.println("a" + day + day.toString() + Arrays.asList(day));
            System.out.println("b" + (Date) new java.sql.Timestamp(0L));
            """)
        .on(Link.Kind.SUBJOB_OK, job.trace("\"c\" + TalendDate.parseDate(\"yyyy\", \"2018\")"));
    job.convert()
        .isAuto()
        .runOn(List.of("-Duser.timezone=America/Sao_Paulo"))
        .succeeds()
        .logged("a##[#]".replace("#", "Wed Dec 31 21:00:00 BRT 1969"), "b1969-12-31 21:00:00.0")
        .wrote("trace.txt", "cMon Jan 01 00:00:00 BRST 2018");
  }

  @Test
  void namesANullValueAsTalendOnJava17Does() {
    job.project()
        .addRoutine("Texts", "public class Texts { public static String none() { return null; } }");
    job.input("in.csv", "int id, Integer count")
        .to("tJavaRow")
        .set(
            "CODE",
            """
            try { Texts.none().trim(); } catch (Exception e) { System.out.println(e.getMessage()); }
            output_row.id = input_row.count + 1;
            """)
        .toFile("out.csv");
    job.add("tLogCatcher").columns("String message").toFile("caught.csv");
    job.convert()
        .hasOnly("null-message")
        .file("in.csv", "1;\n")
        .run()
        .logged(
            "Cannot invoke \"String.trim()\" because the return value of \"routines.Texts.none()\" is null")
        .wrote(
            "caught.csv",
            "java.lang.NullPointerException:Cannot invoke \"java.lang.Integer.intValue()\" because \"row1.count\" is null");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          String name = System.getenv("A"); name.trim();                                    | false |
          String name = System.getenv("A"); name.trim();                                    | true  | null-message
          int count = 1; String name = "a"; Object made = new Object();                     | true  |
          StringHandling.TRIM("a");                                                         | true  | null-message
          try { pid.trim(); } catch (Exception e) { e.printStackTrace(); throw e; }         | false |
          try { pid.trim(); } catch (Exception e) { globalMap.put("a", "" + e); }           | false | null-message
          try { pid.trim(); } catch (ArithmeticException e) { globalMap.put("a", "" + e); } | false |
          globalMap.put("a", new Exception().getStackTrace().length);                       | false | stack-trace
          """)
  void reportsAnExceptionsTextOnlyWhereItIsKeptAndMayDiffer(
      String code, boolean caught, String finding) {
    job.add("tJava").set("CODE", code);
    if (caught) {
      job.add("tLogCatcher").columns("String message").toFile("caught.csv");
    }
    assertThat(job.convert().findings())
        .extracting(Finding::code)
        .containsExactlyElementsOf(Stream.ofNullable(finding).toList());
  }

  @Test
  void namesTheEncodingOfARoutineThatLostACharacter() {
    job.project()
        .addRoutine(
            "Texts",
            """
            public class Texts {
              /** Caf\uFFFD. */
              public static String plain() { return "tea"; }
              public static String lost() { return "caf\uFFFD"; }
            }\
            """);
    job.project().addRoutine("Names", "public class Names { public static int caf\uFFFD; }");
    TestComponent code = job.add("tJava").set("CODE", "Texts.plain();");
    job.convert().isAuto();
    code.set("CODE", "Texts.lost();");
    assertThat(job.convert().findings())
        .extracting(Finding::message)
        .singleElement()
        .asString()
        .contains("UTF-8");
    code.set("CODE", "new Names();");
    assertThat(job.convert().findings())
        .extracting(Finding::message)
        .anyMatch(text -> text.contains("UTF-8"));
  }
}
