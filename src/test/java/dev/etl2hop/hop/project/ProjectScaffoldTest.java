package dev.etl2hop.hop.project;

import static dev.etl2hop.report.Reports.job;
import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.Hop;
import dev.etl2hop.report.Canvas;
import dev.etl2hop.report.JobName;
import dev.etl2hop.report.JobNames;
import dev.etl2hop.report.JobReport;
import dev.etl2hop.report.Requirement;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class ProjectScaffoldTest {
  private static final String WORKFLOW =
      """
      <workflow><name>Load</name><actions>
        <action><name>Start</name><type>SPECIAL</type></action>
        <action><name>Log</name><type>WRITE_TO_LOG</type><loglevel>Basic</loglevel>
          <logmessage>[${BASE_FOLDER}|${dir}|${Load_0_1.days}|${password}|${HOP_EMPTY_STRING_DIFFERS_FROM_NULL}]</logmessage>
        </action></actions>
        <hops><hop><from>Start</from><to>Log</to><enabled>Y</enabled><unconditional>Y</unconditional></hop></hops>
      </workflow>
      """;

  @TempDir Path folder;
  private Path project;
  private Path hop;

  private record Result(int exit, String output) {}

  @BeforeEach
  void writeProject() throws IOException {
    project = folder.resolve("my shop $x");
    hop = folder.resolve("hop");
    JobReport load = job("Load", List.of("tInput"));
    JobReport entered =
        new JobReport(
            load.job(),
            Optional.of("jobs/Load.hwf"),
            List.of(),
            List.of(),
            List.of(),
            Canvas.EMPTY,
            List.of(),
            List.of(),
            List.of(
                new Requirement(Requirement.Kind.ENVIRONMENT, "prod", ""),
                new Requirement(
                    Requirement.Kind.HOP_SETTING, "HOP_EMPTY_STRING_DIFFERS_FROM_NULL", "Y")));
    List<Variable> variables =
        List.of(
            Variable.everywhere("dir", "anywhere", ""),
            new Variable(Optional.of("Prod"), "dir", "/srv/$[24]{x}", "", false),
            Variable.everywhere("Load_0_1.days", "1", ""),
            Variable.secret("password", "hunter2", ""));
    for (ProjectFile file : ProjectScaffold.files("my $(shop)", variables, List.of(entered))) {
      write(
          project.resolve(file.path()), file.content().asCharSource(StandardCharsets.UTF_8).read());
    }
    write(project.resolve("jobs/Load.hwf"), WORKFLOW);
  }

  @Test
  void secretsHaveAFileOfTheirOwn() {
    assertThat(project.resolve("environments/Prod-config.json"))
        .content()
        .contains("/srv")
        .doesNotContain("hunter2", "anywhere");
    assertThat(project.resolve("environments/Default-secrets.json")).content().contains("hunter2");
    assertThat(ProjectScaffold.files("shop", List.of(), List.of()))
        .filteredOn(file -> file.access() == ProjectFile.Access.OWNER_ONLY)
        .extracting(ProjectFile::path)
        .containsExactly("environments/Default-secrets.json");
  }

  @Test
  void aJobGoesByItsOwnNameWhereThatLeavesNoDoubt() {
    JobNames names = new JobNames();
    List<JobName> jobs =
        List.of(
            names.claim("A", "0.10", ""),
            names.claim("A", "0.9", ""),
            names.claim("B", "1", "x"),
            names.claim("B", "2", "y"));
    JobList list = new JobList(jobs.stream().map(name -> JobReport.failed(name, "")).toList());
    assertThat(jobs).extracting(list::runName).containsExactly("A", "A_0_9", "B_1", "B_2");
  }

  @Test
  void theRunScriptSaysWhatIsMissing() throws Exception {
    assertThat(script("run.sh", "Lod").output()).contains("There is no job Lod.", "  Load");
    assertThat(script("run.sh", "Load", "-e", "Test").output())
        .contains("There is no environment Test");
    assertThat(script("run.sh", "Load").output()).contains("Set HOP_HOME");
    write(hop.resolve("hop-run.sh"), "");
    Result unregistered = script("run.sh", "Load");
    assertThat(unregistered.output()).contains("setup.sh first");
    assertThat(unregistered.exit()).isEqualTo(2);
  }

  @Test
  void jarsAreInstalledAndAStaleOneStopsTheRun() throws Exception {
    write(hop.resolve("hop-conf.sh"), "");
    installJava("21.0.4");
    write(hop.resolve("hop-run.sh"), "exit 1");
    write(folder.resolve("config/hop-config.json"), "\"my___shop_-Prod\"");
    write(hop.resolve("lib/core/etl2hop.my___shop_.gone.jar"), "");
    write(project.resolve("lib/routines.jar"), "new");
    assertThat(script("run.sh", "Load").output()).contains("current routines.jar");
    assertThat(script("setup.sh").exit()).isZero();
    assertThat(hop.resolve("lib/core").toFile().list())
        .containsExactly("etl2hop.my___shop_.routines.jar");
    assertThat(script("run.sh", "Load")).isEqualTo(new Result(1, ""));
  }

  @Test
  void aJavaThatIsTooOldForHopIsNamed() throws Exception {
    write(hop.resolve("hop-conf.sh"), "");
    write(hop.resolve("hop-run.sh"), "");
    write(folder.resolve("config/hop-config.json"), "\"my___shop_-Prod\"");
    installJava("17.0.15");
    Result refused = script("setup.sh");
    assertThat(refused.output()).contains("Java 21 or later", "jdk/bin/java", "HOP_JAVA_HOME");
    assertThat(refused.exit()).isEqualTo(2);
    assertThat(script("run.sh", "Load")).isEqualTo(refused);
  }

  @Test
  void setsUpAndRunsOnHop() throws Exception {
    Hop.assumeInstalled();
    hop = Hop.home();
    String configuration = Files.readString(project.resolve("project-config.json"));
    Result setUp = script("setup.sh");
    assertThat(setUp.exit()).as(setUp.output()).isZero();
    assertThat(project.resolve("project-config.json")).hasContent(configuration);
    assertThat(script("setup.sh")).as("a second set-up").isEqualTo(setUp);
    Result run = script("run.sh", "Load", "days= a,\"b=c ");
    assertThat(run.output())
        .contains("[" + folder.toRealPath() + "|/srv/${x}| a,\"b=c |hunter2|Y]");
    assertThat(run.exit()).isZero();
  }

  private void installJava(String version) throws IOException {
    Path java = folder.resolve("jdk/bin/java");
    write(java, "#!/bin/sh\necho 'openjdk version \"" + version + "\" 2025-04-15' >&2\n");
    assertThat(java.toFile().setExecutable(true)).isTrue();
  }

  private Result script(String name, String... arguments) throws IOException, InterruptedException {
    ProcessBuilder builder = new ProcessBuilder("sh", project.resolve(name).toString());
    builder.command().addAll(List.of(arguments));
    builder.environment().put("HOP_HOME", hop.toString());
    builder.environment().put("HOP_CONFIG_FOLDER", folder.resolve("config").toString());
    builder.environment().put("HOP_AUDIT_FOLDER", folder.resolve("audit").toString());
    builder.environment().put("HOP_OPTIONS", "-XX:TieredStopAtLevel=1");
    if (Files.exists(folder.resolve("jdk"))) {
      builder.environment().put("HOP_JAVA_HOME", folder.resolve("jdk").toString());
    }
    Process process = builder.directory(folder.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    return new Result(process.waitFor(), output);
  }

  private static void write(Path file, String content) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, content);
  }
}
