package dev.etl2hop.service;

import com.google.common.io.MoreFiles;
import dev.etl2hop.hop.model.Pipeline;
import dev.etl2hop.hop.project.ProjectFile;
import dev.etl2hop.report.Canvas;
import dev.etl2hop.report.FileReport;
import dev.etl2hop.report.JobName;
import dev.etl2hop.report.JobReport;
import dev.etl2hop.source.ConvertedJob;
import dev.etl2hop.source.Export;
import dev.etl2hop.source.ExportIndex;
import dev.etl2hop.source.SourceJob;
import dev.etl2hop.source.SourceTool;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A source tool whose jobs, the files named *.job, say in their text what becomes of them. */
public final class ScriptedTool implements SourceTool {
  @Override
  public String expectation() {
    return "files named *.job";
  }

  @Override
  public Optional<ExportIndex> index(Export export) {
    List<SourceJob> jobs =
        export.files().stream()
            .filter(file -> file.toString().endsWith(".job"))
            .<SourceJob>map(Scripted::new)
            .toList();
    return jobs.isEmpty()
        ? Optional.empty()
        : Optional.of(new ExportIndex(jobs, List.of(), List.of()));
  }

  /** A job of one file, without findings. */
  public static JobReport report(JobName name, String path) {
    return new JobReport(
        name,
        Optional.of(path),
        List.of(new FileReport(path, "The job.", Canvas.EMPTY)),
        List.of(),
        List.of(),
        Canvas.EMPTY,
        List.of(),
        List.of(),
        List.of());
  }

  private record Scripted(Path file) implements SourceJob {
    @Override
    public JobName name() {
      String name = MoreFiles.getNameWithoutExtension(file);
      return new JobName(name, "", "", "jobs/" + name);
    }

    @Override
    public String stylesheet() {
      return "xslt/scripted.xsl";
    }

    @Override
    public InputStream open() throws IOException {
      return Files.newInputStream(file);
    }

    @Override
    public ConvertedJob convert(byte[] normalised) {
      String script = new String(normalised, StandardCharsets.UTF_8);
      return switch (script) {
        case "throw" -> throw new IllegalStateException("as scripted");
        case "overflow" -> throw new StackOverflowError();
        case "endless" -> {
          while (!Thread.interrupted()) {
            Thread.onSpinWait();
          }
          throw new AssertionError();
        }
        case "escape" -> converted(ProjectFile.of("../escaped.txt", script));
        default -> converted(ProjectFile.of("shared.txt", script));
      };
    }

    private ConvertedJob converted(ProjectFile extra) {
      String path = name().stem() + ".hpl";
      Pipeline pipeline =
          new Pipeline(path, "The job.", List.of(), List.of(), List.of(), List.of(), List.of());
      return new ConvertedJob(report(name(), path), List.of(pipeline), List.of(extra), List.of());
    }
  }
}
