package dev.etl2hop.hop.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import dev.etl2hop.report.Changes;
import dev.etl2hop.report.JobName;
import dev.etl2hop.report.JobReport;
import dev.etl2hop.report.Status;
import dev.etl2hop.service.ScriptedTool;
import dev.etl2hop.source.Zips;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectWriterTest {
  private static final String A = "jobs/a.hpl";
  private static final String B = "jobs/old/b.hpl";

  @TempDir Path project;

  @Test
  void leavesAFileWithTheSameContentUntouched() throws IOException {
    assertThat(convert(Map.of(A, "one"))).isEqualTo(Changes.NONE);
    NavigableMap<String, String> first = Zips.contents(project);
    Files.setLastModifiedTime(project.resolve(A), FileTime.fromMillis(0));

    assertThat(convert(Map.of(A, "one"))).isEqualTo(Changes.NONE);
    assertThat(Files.getLastModifiedTime(project.resolve(A)).toMillis()).isZero();
    assertThat(Zips.contents(project)).isEqualTo(first);
  }

  @Test
  void tellsWhatChangedAndRemovesWhatIsGone() throws IOException {
    convert(Map.of(A, "one", B, "one"));
    Files.writeString(project.resolve("jobs/mine.hpl"), "mine");

    assertThat(convert(Map.of(A, "two", "jobs/c.hpl", "one")))
        .isEqualTo(new Changes(List.of("c"), List.of("b"), List.of("a"), List.of(), List.of()));
    assertThat(project.resolve(A)).hasContent("two");
    assertThat(project.resolve("jobs/old")).doesNotExist();
    assertThat(project.resolve("jobs/mine.hpl")).hasContent("mine");
  }

  @Test
  void writesAnUnchangedFileThatHasGoneSinceItWasCompared() throws IOException {
    convert(Map.of(A, "one"));
    try (ProjectWriter writer = ProjectWriter.open(project)) {
      writer.addAll(List.of(ProjectFile.of(A, "one")));
      writer.changes(List.of(job(A)), path -> false);
      Files.delete(project.resolve(A));
      writer.commit(List.of(job(A)));
    }
    assertThat(project.resolve(A)).hasContent("one");
  }

  @Test
  void tellsOfAChangedStatus() throws IOException {
    convert(Map.of(A, "one"));
    try (ProjectWriter writer = ProjectWriter.open(project)) {
      assertThat(
              writer.changes(List.of(JobReport.failed(job(A).job(), "")), path -> false).statuses())
          .containsExactly(new Changes.StatusChange("a", Status.AUTO, Status.FAILED));
    }
  }

  @Test
  void putsTheNewVersionBesideAnEditedFile() throws IOException {
    convert(Map.of(A, "one", B, "one"));
    Files.writeString(project.resolve(A), "mine");
    Files.writeString(project.resolve(B), "mine too");

    for (String version : List.of("two", "three")) {
      assertThat(convert(Map.of(A, version)).edited())
          .containsExactly(
              new Changes.EditedFile(A, Optional.of(A + ".new")),
              new Changes.EditedFile(B, Optional.empty()));
      assertThat(project.resolve(A)).hasContent("mine");
      assertThat(project.resolve(A + ".new")).hasContent(version);
      assertThat(project.resolve(B)).hasContent("mine too");
    }
  }

  @Test
  void keepsAnEditedNewVersionToo() throws IOException {
    convert(Map.of(A, "one"));
    Files.writeString(project.resolve(A), "mine");
    convert(Map.of(A, "two"));
    Files.writeString(project.resolve(A + ".new"), "half merged");

    convert(Map.of(A, "three"));
    assertThat(project.resolve(A + ".new")).hasContent("half merged");
    assertThat(project.resolve(A + ".new.new")).hasContent("three");
  }

  @Test
  void takesAFileBackOnceItsNewVersionIsCopiedOverIt() throws IOException {
    convert(Map.of(A, "one"));
    Files.writeString(project.resolve(A), "mine");
    convert(Map.of(A, "two"));
    Files.writeString(project.resolve(A), "two");

    assertThat(convert(Map.of(A, "three")).edited()).isEmpty();
    assertThat(project.resolve(A)).hasContent("three");
    assertThat(project.resolve(A + ".new")).doesNotExist();
  }

  @Test
  void overwritesNothingWithoutARecord() throws IOException {
    convert(Map.of(A, "one"));
    SafeFiles.delete(project.resolve(".etl2hop"));

    convert(Map.of(A, "two"));
    assertThat(project.resolve(A)).hasContent("one");
  }

  @Test
  void knowsItsOwnFilesAfterACommitThatBrokeOff() throws IOException {
    convert(Map.of(A, "one"));
    Files.createFile(project.resolve("jobs/old"));
    assertThatThrownBy(() -> convert(Map.of(A, "two", B, "two"))).isInstanceOf(IOException.class);
    assertThat(project.resolve(A)).hasContent("two");

    assertThat(convert(Map.of(A, "three")).edited()).isEmpty();
    assertThat(project.resolve(A)).hasContent("three");
  }

  @Test
  void keepsSecretsAndTheirHashesFromOthers() throws IOException {
    StagedFile secrets;
    try (ProjectWriter writer = ProjectWriter.open(project)) {
      secrets =
          writer.stage(
              new ProjectFile("secrets.json", ByteSource.empty(), ProjectFile.Access.OWNER_ONLY));
      writer.add(secrets);
      writer.commit(List.of());
    }
    for (String file : List.of("secrets.json", ".etl2hop/generated-private.json")) {
      assertThat(Files.getPosixFilePermissions(project.resolve(file)))
          .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }
    assertThat(project.resolve(".etl2hop/generated.json")).content().doesNotContain(secrets.hash());
  }

  @Test
  void opensTheFirstFormatAndRefusesALaterOne() throws IOException {
    Path record = Files.createDirectories(project.resolve(".etl2hop")).resolve("generated.json");
    Files.writeString(project.resolve("old.hpl"), "one");
    Files.writeString(
        record,
        """
        {"formatVersion": 1, "jobs": {"old": {"status": "AUTO", "hash": ""}}, "files":
          {"old.hpl": ["b29ed8d5f86bace1e426523538f9d5e5"]}}
        """);
    assertThat(convert(Map.of(A, "one")).removed()).containsExactly("old");
    assertThat(project.resolve("old.hpl")).doesNotExist();

    Files.writeString(record, "{\"formatVersion\": 2}");
    assertThatThrownBy(() -> convert(Map.of())).hasMessageContaining("later release");
  }

  private Changes convert(Map<String, String> files) throws IOException {
    List<JobReport> jobs = files.keySet().stream().sorted().map(ProjectWriterTest::job).toList();
    try (ProjectWriter writer = ProjectWriter.open(project)) {
      writer.addAll(
          files.entrySet().stream()
              .map(file -> ProjectFile.of(file.getKey(), file.getValue()))
              .toList());
      Changes changes = writer.changes(jobs, path -> false);
      writer.commit(jobs);
      return changes;
    }
  }

  private static JobReport job(String path) {
    String name = MoreFiles.getNameWithoutExtension(Path.of(path));
    return ScriptedTool.report(new JobName(name, "", "", name), path);
  }
}
