package dev.etl2hop.talend.java.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.Converted;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.hop.java.Janino;
import dev.etl2hop.report.Finding;
import dev.etl2hop.report.Status;
import dev.etl2hop.source.Zips;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoutineLibraryTest {
  private final TestJob job = new TestJob();

  private void routine(String name, String members) {
    job.project()
        .addRoutine(
            name,
            "package routines;\r\nimport java.util.*;\r\npublic class "
                + name
                + " {\r\n"
                + members
                + "\r\n}\r\n");
  }

  @Test
  void routinesTravelWithTheClassThatUsesThem() {
    routine(
        "StringUtils",
        "static String shout(List<String> words) { return StringHandling.UPCASE(words.get(0)); }");
    job.project()
        .addRoutine(
            "Names",
            """
            package routines;
            import static routines.StringUtils.shout;
            import routines.system.*;
            import org.absent.Library;
            public class Names {
              public static String next(String name) { return shout(java.util.List.of(name)) + routines.Numeric.sequence("n", 1, 1); }
              public static String broken() { return Library.call(); }
            }\
            """);
    job.trace("routines.Names.next(\"a\") + Names.next(\"b\")");
    Converted converted = job.convert().isAuto();
    assertThat(converted.project().resolve("lib")).doesNotExist();
    converted.run().succeeds().wrote("trace.txt", "A1B2");
  }

  @Test
  void aCallOfABrokenMethodNamesItsError() {
    routine("Names", "public static int broken() {\nreturn \"text\"; }");
    job.trace("Names.broken()");
    assertThat(job.convert().hasStatus(Status.MANUAL).findings())
        .extracting(Finding::message)
        .contains(
            "It uses a routine that does not compile: Names, line 5: Type mismatch: cannot convert from String to int.");
  }

  @Test
  void aRoutineWithStateGoesIntoAJar() throws Exception {
    routine(
        "Counter",
        "private static int count; public static String next() { return StringHandling.STR('x', ++count); }");
    job.trace("Counter.next()");
    Converted converted = job.convert().hasStatus(Status.PARTIAL);
    RoutineLibrary library = RoutineLibrary.of(job.project());
    URL jar = converted.project().resolve("lib").resolve(library.compiled().name()).toUri().toURL();
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {jar}, ClassLoader.getPlatformClassLoader())) {
      var next = loader.loadClass(library.qualified("Counter")).getMethod("next");
      assertThat(List.of(next.invoke(null), next.invoke(null))).containsExactly("x", "xx");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          true  | private static final Map<String, String> M = new HashMap<>(); static { M.put("a", "b"); } static String f() { return M.get("a"); }
          true  | private static String[] days = {"Mo"}; public static final int N = 1; static String f() { return days[0]; }
          false | private static final Map<String, String> M = new HashMap<>(); static void f() { M.put("a", "b"); }
          false | private static final int[] N = {0}; static void f() { N[0]++; }
          false | public static String setByJobs;
          false | public int ofAnInstance;
          true  | static int f(Object o) { return o instanceof String s ? s.length() : 0; }
          false | private enum E { A { int n() { return 1; } }; abstract int n(); } static int f() { return E.A.n(); }
          """)
  void onlyARoutineThatNothingSharesIsCopied(boolean carried, String members) {
    routine("Sample", members);
    assertThat(RoutineLibrary.of(job.project()).access("Sample") instanceof RoutineLibrary.Carried)
        .isEqualTo(carried);
  }

  @Test
  void aLibraryIsCopiedAndNeverRun(@TempDir Path folder) throws Exception {
    NavigableMap<String, String> source =
        new TreeMap<>(
            Map.of(
                "acme.Tool",
                """
                package acme;
                public class Tool { public static final String NAME = System.setProperty("etl2hop.ran", "yes"); }\
                """));
    Jar jar =
        Jar.of("tool-1.0.jar", EclipseCompiler.compile(source, Janino.TYPES).classes(), source);
    job.project().addJar(Files.write(folder.resolve(jar.name()), jar.file().content().read()));
    job.add("tLibraryLoad")
        .set("LIBRARY", "\"mvn:acme/tool/1.0/jar\"")
        .set("IMPORT", "import acme.*;");
    job.trace("Tool.NAME");

    assertThat(job.convert().hasStatus(Status.PARTIAL).project().resolve("lib/tool-1.0.jar"))
        .hasSameBinaryContentAs(folder.resolve(jar.name()));
    assertThat(System.getProperty("etl2hop.ran")).isNull();
  }

  @Test
  void aJarPastTheLimitIsNamedAndLeftOut(@TempDir Path folder) throws IOException {
    byte[] zip = Zips.ofBytes(Map.of("Big.class", new byte[64 << 20]), StandardCharsets.UTF_8);
    job.project().addJar(Files.write(folder.resolve("big.jar"), zip));
    job.add("tLibraryLoad").set("LIBRARY", "\"big.jar\"");

    assertThat(job.convert().findings()).extracting(Finding::code).containsExactly("jar-unusable");
  }
}
