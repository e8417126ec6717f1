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

/** What changed between Talend's Java and Hop's is either made the same, or reported. */
class JavaVersionsTest {
  private final TestJob job = new TestJob();

  @Test
  void printsFloatsAndDoublesWithTalendsDigits() {
    job.project()
        .addRoutine(
            "Texts",
            "public class Texts { public static String of(double d) { return \"r\" + d; } }");
    job.add("tJava")
        .set(
            "CODE",
            """
            double big = 2e23;
            Double boxed = big;
            globalMap.put("big", 1.2345679E8f);
            String sum = "a" + big + globalMap.get("big");
            sum += boxed;
            System.out.println(sum + String.valueOf(big) + boxed.toString() + Double.toString(big));
            System.out.println(new StringBuilder("b").append(big) + Texts.of(big));
            System.out.println("c" + BigDecimal.valueOf(big) + globalMap.get("big").toString());
            System.out.printf(java.util.Locale.US, "d%d %s %.1f %.1f%n", 1, big, big, 0.25);
            """);
    String big = "1.9999999999999998E23";
    job.convert()
        .isAuto()
        .run()
        .succeeds()
        .logged(
            "a" + big + "1.23456792E8" + big.repeat(4),
            "b" + big + "r" + big,
            "c1.9999999999999998E+231.23456792E8",
            "d1 " + big + " 199999999999999980000000.0 0.3");
  }

  @Test
  void printsAColumnInAnExpressionWithTalendsDigits() {
    TestComponent fixed = job.add("tFixedFlowInput").columns("String text");
    job.context("double big", "2e23");
    fixed.row("VALUES", "SCHEMA_COLUMN", "text", "VALUE", "context.big + \"\"").toFile("out.csv");
    job.convert().isAuto().run().succeeds().wrote("out.csv", "1.9999999999999998E23");
  }

  @Test
  void printsADoubleInTheSettingOfHopsOwnElementWithTalendsDigits() {
    job.context("double big", "2e23");
    job.add("tFileTouch").set("FILENAME", "\"a\" + context.big");

    assertThat(job.convert().isAuto().run().succeeds().text("a1.9999999999999998E23")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "é".getBytes()                                                      | default-encoding
          "é".getBytes("UTF-8")                                               |
          new String(new byte[1])                                             | default-encoding
          new String(new char[1]) + new String(new byte[1], "UTF-8")          |
          new java.io.FileWriter("a", true)                                   | default-encoding
          new java.io.PrintWriter(new java.io.StringWriter())                 |
          new java.io.InputStreamReader(System.in, java.nio.charset.StandardCharsets.UTF_8) |
          TalendDate.getDate("dd-MMM-yyyy")                                   | locale-data
          TalendDate.getDate("dd-MM-yyyy") + "a" + "made"                     |
          TalendDate.formatDateLocale("EEEE", new Date(), "FR")               | locale-data
          TalendDate.formatDateLocale("EEEE", new Date(), "en")               |
          new java.text.SimpleDateFormat("MMM", java.util.Locale.US)          |
          java.text.NumberFormat.getInstance(java.util.Locale.FRANCE)         | locale-data
          "A".toLowerCase(java.util.Locale.FRANCE)                            |
          java.util.Arrays.toString(new double[1]) + new ArrayList<Float>() |
          String.format("%2$s %1$s", 1, globalMap.get("total")) | float-digits
          String.format("%s %s", new Object[] {1, 2.0}) | float-digits
          String.format("%2$s %1$s", 1, "a") |
          String.format("%,d", 1) | locale-data
          String.format(java.util.Locale.US, "%,d", 1) |
          new java.text.DecimalFormat("#,##0") | locale-data
          new java.text.DecimalFormat("0.00") |
          new SimpleDateFormat() | locale-data
          new SimpleDateFormat("z", java.util.Locale.US) | locale-data
          new SimpleDateFormat("MMMM", java.util.Locale.ROOT) | locale-data
          TalendDate.formatDate("ww", new Date()) | locale-data
          TalendDate.getPartOfDate("WEEK_OF_YEAR", new Date()) | locale-data
          TalendDate.TO_CHAR(new Date(), "DD-MON-YYYY") | locale-data
          TalendDate.TO_CHAR(new Date(), "DD-MM-YYYY") + TalendDate.getDate("YYYY") |
          "é a".split("\\\\b") |
          StringHandling.EREPLACE("é", "\\\\Ba", "") |
          String.format("%1$s %1$tY", new Date()) | locale-data
          String.format("%1$td %1$tY", new Date()) |
          System.setProperty("a", "b") | system-property
          "é a".split("(?U:\\\\b)") + "C:\\\\bin".replaceAll("\\\\\\\\b", "") |
          Files.read()                                                        | default-encoding
          Files.size()                                                        |
          """)
  void reportsWhatCannotBeMadeTheSame(String java, String code) {
    job.project()
        .addRoutine(
            "Files",
            """
            public class Files {
              public static Object read() { return bytes(); }
              public static int size() { return 1; }
              private static Object bytes() { return "é".getBytes(); }
            }\
            """);
    job.add("tJava").set("CODE", "Object value = " + java + ";");
    assertThat(codes()).isEqualTo(code == null ? List.of() : List.of(code));
  }

  @Test
  void printsFloatsInCollectionsWithTalendsDigits() {
    job.add("tJava")
        .set("CODE", "globalMap.put(\"all\", java.util.Arrays.asList(\"2.0E23\", 2e23, null));")
        .on(Link.Kind.SUBJOB_OK, job.add("tJava"))
        .set("CODE", "List all = (List) globalMap.get(\"all\"); System.out.println(\"a\" + all);")
        .on(Link.Kind.SUBJOB_OK, job.add("tJava"))
        .set(
            "CODE",
            """
            java.util.Map byName = java.util.Collections.singletonMap("k", Optional.of(2e23));
            System.out.println("b" + byName.toString());
            System.out.println("c" + java.util.Arrays.deepToString(new double[][] {{2e23}, null}));
            List<Double> numbers = java.util.Arrays.asList(2e23);
            System.out.println("d" + numbers.stream().map(String::valueOf).findFirst().get());
            System.out.println("e" + numbers.stream().map(Object::toString).findFirst().get());
            System.out.println("f" + (numbers.isEmpty() ? "none" : numbers.get(0)));
            System.out.println(new StringBuilder("g").insert(1, 2e23) + Mathematical.SSUB("2e23", "0"));
            System.out.print("h");
            numbers.forEach(System.out::println);
            """);

    job.convert()
        .isAuto()
        .run()
        .succeeds()
        .logged(
            Stream.of(
                    "a[2.0E23, #, null]",
                    "b{k=Optional[#]}",
                    "c[[#], null]",
                    "d#",
                    "e#",
                    "f#",
                    "g##",
                    "h#")
                .map(line -> line.replace("#", "1.9999999999999998E23"))
                .toArray(String[]::new));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          TalendDate.formatDate(context.digits, now);                                      | false
          TalendDate.formatDate(context.getDigits(), now);                                 | false
          TalendDate.formatDate(context.getNames(), now);                                  | true
          TalendDate.formatDate(context.names, now);                                       | true
          new SimpleDateFormat(context.names, java.util.Locale.US);                        | false
          context.digits = System.getenv("F"); TalendDate.getDate(context.digits);         | true
          String day = "dd"; TalendDate.isDate("", day + "-MM" + 1);                       | false
          String day = "dd"; if (isChildJob) day = "E"; TalendDate.isDate("", day);        | true
          for (String each : new String[] {"dd", "MM"}) new SimpleDateFormat(each);        | false
          for (String each : new String[] {"dd", "a"}) new SimpleDateFormat(each);         | true
          TalendDate.addDate("", (String) globalMap.get("layout"), 1, "dd");               | true
          TalendDate.addDate(now, 1, (String) globalMap.get("unit"));                      | false
          Dates.print(now, context.digits); TalendDate.formatDate(Dates.DAY, now);         | false
          Dates.print(now);                                                                | false
          Dates.print(now, context.names);                                                 | true
          TalendDate.formatDate(Dates.half(), now);                                        | true
          now = context.since;                                                             | true
          """)
  void followsADatePatternToItsValues(String java, boolean differs) {
    job.context("String digits", "yyyy-MM-dd'T'HH")
        .context("String names", "dd MMM")
        .context("Date since", "dd-MMM-yy;01-Sep-20");
    job.project()
        .addRoutine(
            "Dates",
            """
            public class Dates {
              public static final String DAY = "dd";
              public static String half() { return "a"; }
              public static String print(java.util.Date date) { return print(date, DAY); }
              public static String print(java.util.Date date, String layout) {
                return new java.text.SimpleDateFormat(layout).format(date);
              }
            }\
            """);
    job.add("tJava").set("CODE", "Date now = new Date(); " + java);

    assertThat(codes()).isEqualTo(differs ? List.of("locale-data") : List.of());
  }

  @Test
  void reportsADatePatternThatAColumnHolds() {
    job.input("in.csv", "String layout")
        .to("tJavaRow")
        .set("CODE", "output_row.layout = TalendDate.getDate(input_row.layout);")
        .toFile("out.csv");

    assertThat(codes()).containsExactly("locale-data");
  }

  @Test
  void reportsTheDatePatternOfASchema() {
    job.input("in.csv", "Date day YYYY-ww").toFile("out.csv");

    assertThat(codes()).containsExactly("locale-data", "locale-data");
  }

  @Test
  void reportsColumnsThatDependOnTheEncoding() {
    job.add("tFixedFlowInput").columns("byte[] data").toFile("out.csv");
    assertThat(codes()).containsExactly("default-encoding");
    job.set("JOB_RUN_VM_ARGUMENTS_OPTION", true)
        .set("JOB_RUN_VM_ARGUMENTS", "-Xmx1024M -Dfile.encoding=UTF-8");
    assertThat(codes()).isEmpty();
  }

  @Test
  void namesTheSystemPropertiesOfAJobButNotTheirValues() {
    job.set("JOB_RUN_VM_ARGUMENTS_OPTION", true)
        .set("JOB_RUN_VM_ARGUMENTS", "{\"JOB_RUN_VM_ARGUMENTS\":[\"-Xms2M\",\"-Dstore.key=hush\"]}")
        .trace("1");
    assertThat(job.convert().hides("hush").findings())
        .singleElement()
        .satisfies(finding -> assertThat(finding.message()).contains("store.key"));
  }

  @Test
  void keepsTheZoneOfADateThroughAFlow() {
    TestComponent copies =
        job.input("in.csv", "int id, String text")
            .to(job.add("tJavaRow").columns("int id, Date at yyyy-MM-dd'T'HH:mmZ"))
            .set(
                "CODE",
                "output_row.id = input_row.id; output_row.at = TalendDate.parseDate(\"yyyy-MM-dd'T'HH:mmZ\", input_row.text);")
            .to("tSortRow")
            .row("CRITERIA", "COLNAME", "id", "SORT", "num", "ORDER", "asc")
            .to("tFilterColumns")
            .to("tReplicate");
    copies.toFile("a.csv");
    copies.toFile("b.csv");
    job.convert()
        .isAuto()
        .file("in.csv", "2;2024-01-05T10:00+0530\n1;2024-01-05T10:00-0300\n")
        .run()
        .succeeds()
        .wrote("a.csv", "1;2024-01-05T10:00-0300", "2;2024-01-05T10:00+0530")
        .wrote("b.csv", "1;2024-01-05T10:00-0300", "2;2024-01-05T10:00+0530");
  }

  private List<String> codes() {
    return job.convert().findings().stream()
        .map(Finding::code)
        .filter(code -> !code.matches("relative-path"))
        .toList();
  }
}
