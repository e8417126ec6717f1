package dev.etl2hop.talend.component.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.report.Finding;
import dev.etl2hop.report.Status;
import dev.etl2hop.talend.model.Link;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JavaCodeTest {
  private final TestJob job = new TestJob("Orders");

  private TestComponent java(String code) {
    return job.add("tJava").set("CODE", code);
  }

  private TestComponent flex(TestComponent component, String start, String main, String end) {
    return component.set("CODE_START", start).set("CODE_MAIN", main).set("CODE_END", end);
  }

  @Test
  void codeSeesTheJobsNamesAndEveryComponentsImports() {
    job.add("tJava")
        .set(
            "IMPORT",
            "// import gone.Away;\nimport java.util.stream.*;\nimport java.awt.*; import java.io.*;\nimport unused.Library;\nimport static java.lang.Math.*;");
    java(
        """
        List<String> words = Stream.of("b", jobName, currentComponent).sorted().collect(Collectors.toList());
        resourceMap.put("words", words.stream().map(word -> word.length()).reduce(0, Integer::sum));
        log.warn("size " + max(words.size(), 1));
        try (Writer out = new FileWriter("out.txt", java.nio.charset.StandardCharsets.UTF_8)) {
          out.write(words.get(0) + this.jobVersion + resourceMap + routines.StringHandling.LEN(null) + 123456792f + "\\n");
        }\
        """);
    job.convert()
        .isAuto()
        .run()
        .succeeds()
        .logged("WARN: size 3")
        .wrote("out.txt", "Orders0.1{words=14}-11.23456792E8");
  }

  @Test
  void aLambdaReachesTheJobAndItsFiles() {
    job.context("String suffix", ".csv");
    job.input("in.csv", "String name")
        .to("tJavaRow")
        .columns("Long size")
        .set(
            "CODE",
            """
            output_row.size = Arrays.asList(input_row.name, "none").stream()
                .map(name -> new java.io.File(name + context.suffix))
                .peek(file -> log.info(jobName + Numeric.sequence("s", 1, 1) + globalMap.size()))
                .mapToLong(java.io.File::length).sum();\
            """)
        .toFile("out.csv");
    job.convert().isAuto().file("in.csv", "in\n").run().succeeds().wrote("out.csv", "3");
  }

  @Test
  void anOutputColumnKeepsItsValueAndContinueSkipsTheRow() {
    job.input("in.csv", "Integer n")
        .to("tJavaRow")
        .columns("Integer n, String last")
        .set(
            "CODE",
            """
            if (input_row.n == 3) continue;
            for (int i = 0; i < 2; i++) { if (i == 0) continue; output_row.n = input_row.n + nb_line_tJavaRow_1; }
            if (input_row.n % 2 == 1) output_row.last = "odd " + input_row.n;\
            """)
        .toFile("out.csv");
    job.convert()
        .isAuto()
        .file("in.csv", "1\n2\n3\n4\n")
        .run()
        .succeeds()
        .wrote("out.csv", "1;odd 1", "3;odd 1", "6;odd 1");
  }

  @Test
  void theThreePartsOfAFlexShareTheirVariables() {
    TestComponent flex =
        job.input("in.csv", "Integer n").to("tJavaFlex").columns("Integer n, Long total");
    flex(
            flex,
            "final int BIG = 2;\nlong startTime = 10, weights[] = {1,\n 2};\nclass Sum { long value; }\nSum sum = new Sum();",
            "switch (row1.n) { case BIG: sum.value += 100; }\nrow2.total = sum.value += startTime + weights[1];",
            "globalMap.put(\"sum\", sum.value);")
        .toFile("out.csv");
    job.trace("0");
    flex.on(Link.Kind.COMPONENT_OK, job.trace("globalMap.get(\"sum\")"));
    job.convert()
        .isAuto()
        .file("in.csv", "1\n2\n")
        .run()
        .succeeds()
        .wrote("out.csv", "1;12", "2;124")
        .wrote("trace.txt", "124", "0");
  }

  @Test
  void aFlexLoopMakesRows() {
    flex(
            job.add("tJavaFlex").columns("int n"),
            "for (int i = 1; i <= 4; i++) { // loop",
            "if (i == 2) continue;\nrow1.n = i;",
            "}")
        .toFile("out.csv");
    job.convert().isAuto().run().succeeds().wrote("out.csv", "1", "3", "4");
  }

  @Test
  void aFlexLoopTakesTurnsThatSeeItsVariable() {
    flex(
            job.add("tJavaFlex"),
            "int done = 0;\nwhile (done < 3) {",
            "String label = \"turn \" + done;",
            "}")
        .on(Link.Kind.ITERATE, java("done++;"))
        .on(Link.Kind.ITERATE, job.trace("label"));
    job.convert().isAuto().run().succeeds().wrote("trace.txt", "turn 0", "turn 1", "turn 2");
  }

  @Test
  void aBlockOfTheStartPartHoldsTheWholeInput() {
    TestComponent flex = job.input("in.csv", "Integer n").to("tJavaFlex").columns("Integer n");
    flex(
            flex,
            "for (int pass = 1; pass <= 2; pass++) {\ntry {",
            "row2.n = pass * 6 / row1.n;",
            "} catch (ArithmeticException e) { log.info(\"caught \" + pass); }\n}")
        .toFile("out.csv");
    job.convert()
        .isAuto()
        .file("in.csv", "2\n0\n1\n")
        .run()
        .succeeds()
        .logged("caught 2")
        .wrote("out.csv", "3", "6");
  }

  @Test
  void aBlockOfTheMainPartHoldsTheRestOfTheFlow() {
    TestComponent flex = job.input("in.csv", "Integer n").to("tJavaFlex").columns("Integer n");
    flex(flex, "", "for (int i = 0; i < row1.n; i++) {", "}\nlog.info(\"done\");")
        .toFile("out.csv");
    job.convert()
        .hasStatus(Status.PARTIAL)
        .file("in.csv", "2\n0\n1\n")
        .run()
        .succeeds()
        .logged("done")
        .wrote("out.csv", "2", "2", "1");
  }

  @Test
  void aConditionSeesTheVariablesOfItsComponent() {
    TestComponent first = java("boolean late = 2 > 1;");
    first.runIf("late && new java.io.File(\"flag\").exists()", job.trace("\"yes\""));
    first.runIf("!late", job.trace("\"no\""));
    job.convert().isAuto().file("flag", "").run().succeeds().wrote("trace.txt", "yes");
  }

  @Test
  void faultsAreReportedWithTheUsersLine() {
    job.input("in.csv", "Integer n")
        .to("tJavaRow")
        .set("CODE", "// first\r\n\r\n  String text = input_row.n;");
    java("int a = 1;\nint b = 2\nint c = 3;");
    java("Missing.call();");
    java("enum Size { BIG }");
    job.input("rows.csv", "Integer n")
        .to("tJavaRow")
        .set("CODE", "row2Struct last = (row2Struct) globalMap.put(\"last\", row2);");
    java("return;").on(Link.Kind.SUBJOB_OK, java(""));
    assertThat(job.convert().hasStatus(Status.MANUAL).findings())
        .extracting(Finding::code, Finding::place, Finding::source)
        .contains(
            tuple("java-does-not-compile", "CODE, line 3", "String text = input_row.n;"),
            tuple("java-does-not-compile", "CODE, line 2", "int b = 2"),
            tuple("java-unknown-name", "CODE, line 1", "Missing.call();"),
            tuple("java-beyond-janino", "CODE, line 1", "enum Size { BIG }"),
            tuple("java-shares-row-objects", "", ""),
            tuple("java-leaves-subjob", "", "return;"));
  }

  @Test
  void generatedRowsSetValuesAsTheyPass() {
    job.add("tRowGenerator")
        .columns("int id, String kind")
        .set("NB_ROWS", "1 + 1")
        .row("VALUES", "ARRAY", "Numeric.sequence(\"s\", 5, 5)")
        .row("VALUES", "ARRAY", "\"same\", \"same\"")
        .to("tSetGlobalVar")
        .row("VARIABLES", "KEY", "\"id\"", "VALUE", "row1.id")
        .to("tSetEnv")
        .row("PARAMS", "NAME", "\"etl2hop.test.\" + pid", "VALUE", "row2.kind", "APPEND", "true")
        .to("tJavaRow")
        .set(
            "CODE",
            "output_row.id = (int) globalMap.get(\"id\");\noutput_row.kind = System.getProperty(\"etl2hop.test.\" + pid).replace(java.io.File.pathSeparatorChar, '+');")
        .toFile("out.csv");
    job.convert()
        .hasStatus(Status.PARTIAL)
        .run()
        .succeeds()
        .wrote("out.csv", "5;same", "10;same+same");
  }

  @Test
  void groovyWorksOnTheJobsOwnObjects() {
    job.add("tGroovy")
        .set("CODE", "def n = [1, 2].sum()\nstate.a = \"n=${n}\".toString()")
        .row("VARIABLES", "NAME", "\"state\"", "VALUE", "globalMap")
        .on(
            Link.Kind.SUBJOB_OK,
            job.add("tGroovyFile")
                .text("GROOVY_FILE", "more.groovy")
                .row("VARIABLES", "NAME", "\"state\"", "VALUE", "globalMap"))
        .on(Link.Kind.SUBJOB_OK, job.trace("globalMap.get(\"a\")"));
    job.convert()
        .hasStatus(Status.PARTIAL)
        .file("more.groovy", "state.a += '!'")
        .run()
        .succeeds()
        .wrote("trace.txt", "n=3!");
  }

  @Test
  void recordsAndPatternsRun() {
    java(
        """
        record Stop(String city, int hour) {}
        globalMap.put("stop", new Stop("Oslo", 7));
        if (globalMap.get("stop") instanceof Stop stop && stop.hour() > 6) {
          System.out.println(stop + " in " + stop.city());
        }\
        """);
    job.convert().isAuto().run().succeeds().logged("Stop[city=Oslo, hour=7] in Oslo");
  }

  @Test
  void aPrintWriterAndTheWorkingFolderStartFromTheBaseFolder() {
    job.add("tJava")
        .set(
            "CODE",
            """
            java.io.PrintWriter first = new java.io.PrintWriter("a.txt", "UTF-8");
            java.io.PrintWriter second = new java.io.PrintWriter(first);
            second.println("one");
            second.close();
            String folder = System.getProperty("user.dir");
            java.nio.file.Files.copy(java.nio.file.Paths.get("a.txt"), java.nio.file.Paths.get(folder, "b.txt"));
            """);

    job.convert().isAuto().run().succeeds().wrote("a.txt", "one").wrote("b.txt", "one");
  }

  @ParameterizedTest
  @CsvSource({
    "Tools.size(), ",
    "Tools.fixed(), ",
    "Tools.has(\"a\"), hop-folder",
    "Tools.leave(), java-exits",
    "new ProcessBuilder(\"ls\"), hop-folder"
  })
  void reportsCodeThatNoticesHopsProcess(String java, String code) {
    job.project()
        .addRoutine(
            "Tools",
            """
            public class Tools {
              public static int size() { return 1; }
              public static boolean fixed() { return new java.io.File("/a").exists(); }
              public static boolean has(String path) { return new java.io.File(path).exists(); }
              public static int leave() { System.exit(1); return 1; }
            }\
            """);
    job.add("tJava").set("CODE", "Object value = " + java + ";");

    assertThat(job.convert().findings().stream().map(Finding::code))
        .containsExactlyElementsOf(Stream.ofNullable(code).toList());
  }

  @ParameterizedTest
  @CsvSource({
    "row1.kind == \"A\", PARTIAL",
    "\"A\" != row1.kind, PARTIAL",
    "row1.kind == \"B\", AUTO",
    "\"A\".equals(row1.kind), AUTO"
  })
  void reportsATextThatMayBeTheLiteralsOwnObject(String condition, Status status) {
    job.add("tFixedFlowInput")
        .columns("String kind")
        .row("VALUES", "SCHEMA_COLUMN", "kind", "VALUE", "\"A\"")
        .to("tJavaRow")
        .set("CODE", "boolean found = " + condition + ";");

    job.convert().hasStatus(status);
  }

  @Test
  void aConditionalKeepsItsCharacter() {
    job.add("tJava")
        .set("CODE", "Character a = 'a'; System.out.println(\"is \" + (isChildJob ? 0 : a));");

    job.convert().isAuto().run().succeeds().logged("is a");
  }
}
