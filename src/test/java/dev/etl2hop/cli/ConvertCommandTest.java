package dev.etl2hop.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.source.Zips;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConvertCommandTest {
  private static final String EXAMPLE = "docs/example";

  @TempDir Path folder;
  private final StringWriter output = new StringWriter();
  private final StringWriter errors = new StringWriter();

  @Test
  void aZipAndItsFolderGiveTheSameBytesEachTime() throws IOException {
    assertThat(convert(EXAMPLE)).isZero();
    NavigableMap<String, String> first = Zips.contents(outbox());
    assertThat(first).containsKeys("example/project-config.json", "example/report/report.json");
    assertThat(output.toString()).contains("3 jobs", "report.html");

    assertThat(convert(exampleZip())).isZero();
    assertThat(Zips.contents(outbox())).isEqualTo(first);
  }

  @Test
  void aBadExportStopsNoOtherAndEndsWithTwo() {
    assertThat(convert("absent.zip", "LICENSE", EXAMPLE)).isEqualTo(2);
    assertThat(errors.toString())
        .contains("absent.zip: There is no such file", "LICENSE: It is not an export. Expected");
    assertThat(outbox().toFile().list()).containsExactly("example");
  }

  @Test
  void twoExportsOfOneNameGetAProjectEach() throws IOException {
    assertThat(convert(EXAMPLE, exampleZip(), EXAMPLE)).isZero();
    assertThat(outbox().toFile().list()).containsExactlyInAnyOrder("example", "example_2");
  }

  @Test
  void failsOnAStatusOrAWorseOne() throws IOException {
    Map<String, String> files = Zips.contents(Path.of(EXAMPLE));
    files.computeIfPresent("process/Nightly_0.1.item", (path, text) -> text.substring(0, 2000));
    String broken = Files.write(folder.resolve("broken.zip"), Zips.of(files)).toString();

    assertThat(convert(broken)).isZero();
    assertThat(convert(broken, "--fail-on", "manual")).isEqualTo(1);
    assertThat(convert(broken, "--fail-on", "sometimes")).isEqualTo(2);
  }

  @Test
  void saysWhichEditsItKept() throws IOException {
    assertThat(convert(EXAMPLE)).isZero();
    Path config = Files.writeString(outbox().resolve("example/project-config.json"), "{}");

    assertThat(convert(EXAMPLE)).isZero();
    assertThat(config).hasContent("{}");
    assertThat(output.toString()).contains("the new version is project-config.json.new");
  }

  @Test
  void aWrongSettingStopsTheDaemon() throws IOException {
    Path config = Files.writeString(folder.resolve("wrong.properties"), "etl2hop.inbxo=in");
    assertThat(run(List.of("serve", "--config", config.toString()))).isEqualTo(2);
    assertThat(errors.toString()).contains("etl2hop.inbxo");
  }

  @Test
  void progressLeavesNothingOnTheLine() {
    ProgressLine progress = new ProgressLine(new PrintWriter(errors), 1);
    progress.jobsFound(2);
    progress.jobDone();
    progress.exportDone(() -> {});
    assertThat(errors.toString()).contains("1/2 jobs").endsWith(" \r");
  }

  private String exampleZip() throws IOException {
    byte[] zip = Zips.of(Zips.contents(Path.of(EXAMPLE)));
    return Files.write(folder.resolve("example.zip"), zip).toString();
  }

  private Path outbox() {
    return folder.resolve("outbox");
  }

  private int convert(String... arguments) {
    return run(
        Stream.concat(Stream.of("convert", "-o", outbox().toString()), Stream.of(arguments))
            .toList());
  }

  private int run(List<String> arguments) {
    return Main.commandLine()
        .setOut(new PrintWriter(output))
        .setErr(new PrintWriter(errors))
        .execute(arguments.toArray(String[]::new));
  }
}
