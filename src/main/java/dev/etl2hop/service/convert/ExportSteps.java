package dev.etl2hop.service.convert;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Throwables;
import dev.etl2hop.hop.project.ProjectFile;
import dev.etl2hop.hop.project.StagedFile;
import dev.etl2hop.hop.project.StoredJson;
import dev.etl2hop.source.BadExport;
import dev.etl2hop.source.Causes;
import dev.etl2hop.source.Export;
import dev.etl2hop.source.ExportIndex;
import dev.etl2hop.source.Exports;
import dev.etl2hop.source.Limits;
import dev.etl2hop.source.SourceJob;
import dev.etl2hop.source.SourceTool;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.camel.Body;
import org.apache.camel.ExchangeException;
import org.apache.camel.ExchangeProperty;

/** The steps of the route "convert". */
public final class ExportSteps {
  private final List<SourceTool> tools;
  private final Path scratch;
  private final Limits limits;

  public ExportSteps(List<SourceTool> tools, Path scratch, Limits limits) {
    this.tools = tools;
    this.scratch = scratch;
    this.limits = limits;
  }

  public OpenConversion begin(ConversionRequest request) {
    return new OpenConversion(request);
  }

  public Export open(@ExchangeProperty("conversion") OpenConversion conversion)
      throws BadExport, IOException {
    ConversionRequest request = conversion.request();
    if (Files.exists(request.source())
        && Files.exists(request.project())
        && Files.isSameFile(request.source(), request.project())) {
      throw new BadExport("Its project would be written over it. Choose another outbox.");
    }
    Exports.Opened opened =
        Exports.open(request.name(), request.source(), conversion.scratchBelow(scratch), limits);
    conversion.skipped().addAll(opened.links());
    return opened.export();
  }

  /** Finds the jobs, and only then opens the project, so that a bad export leaves no trace. */
  public List<SourceJob> index(
      @Body Export export, @ExchangeProperty("conversion") OpenConversion conversion)
      throws BadExport, IOException {
    List<ExportIndex> indexes = new ArrayList<>();
    for (SourceTool tool : tools) {
      try {
        tool.index(export).ifPresent(indexes::add);
      } catch (IOException | UncheckedIOException e) {
        throw new BadExport("It cannot be read: " + Causes.of(e));
      }
    }
    if (indexes.isEmpty()) {
      throw new BadExport(
          "It is not an export. Expected "
              + tools.stream().map(SourceTool::expectation).collect(joining(", or "))
              + (export.files().stream().anyMatch(Exports::isZip)
                  ? ". If a zip inside it is the export, hand in that zip."
                  : "."));
    }
    List<SourceJob> jobs = new ArrayList<>();
    for (ExportIndex index : indexes) {
      jobs.addAll(index.jobs());
      conversion.skipped().addAll(index.skipped());
      conversion.variables().addAll(index.variables());
    }
    conversion.openProject();
    conversion.request().progress().jobsFound(jobs.size());
    return jobs;
  }

  public StagedJob stage(
      @Body RenderedJob job, @ExchangeProperty("conversion") OpenConversion conversion)
      throws IOException {
    List<StagedFile> files = new ArrayList<>();
    for (ProjectFile file : job.files()) {
      files.add(conversion.writer().stage(file));
    }
    conversion.request().progress().jobDone();
    return new StagedJob(job.report(), files, job.variables());
  }

  public ExportOutcome explain(@ExchangeException Exception failure) {
    Traces.print(failure);
    Throwable cause = Throwables.getRootCause(failure);
    if (cause instanceof BadExport) {
      return new ExportOutcome.Refused(Objects.toString(cause.getMessage()));
    }
    if (cause instanceof StoredJson.Unusable) {
      return new ExportOutcome.Refused(
          Causes.of(cause) + ". Restore it, or delete it to treat all files as edited.");
    }
    if (cause instanceof IOException) {
      return new ExportOutcome.Unwritten("The project cannot be written: " + Causes.of(cause));
    }
    return new ExportOutcome.Refused("The conversion failed: " + Causes.of(cause));
  }

  public void close(@ExchangeProperty("conversion") OpenConversion conversion) {
    try {
      conversion.close();
    } catch (IOException e) {
      // Leftover drafts change no outcome, and the next run clears them.
      Traces.print(e);
    }
  }
}
