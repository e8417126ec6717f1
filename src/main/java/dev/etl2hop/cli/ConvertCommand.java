package dev.etl2hop.cli;

import dev.etl2hop.hop.model.UniqueNames;
import dev.etl2hop.hop.project.SafeFiles;
import dev.etl2hop.report.Status;
import dev.etl2hop.service.Engine;
import dev.etl2hop.service.Installation;
import dev.etl2hop.service.convert.ConversionRequest;
import dev.etl2hop.service.convert.ExportOutcome;
import dev.etl2hop.source.Exports;
import dev.etl2hop.source.Limits;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Runs the routes once for each export. */
@Command(
    name = "convert",
    description = "Converts each export into a Hop project in the outbox.",
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {
      "0:Every export was converted.",
      "1:A job met --fail-on.",
      "2:Bad usage, or an export could not be converted."
    })
// Picocli fills in the fields.
@SuppressWarnings("NullAway.Init")
final class ConvertCommand implements Callable<Integer> {
  private static final int FAIL_ON_MET = 1;

  /** While one export is being indexed or written, the jobs of another keep the cores busy. */
  private static final int EXPORTS_AT_ONCE = 2;

  @Spec private CommandSpec spec;

  @Parameters(
      arity = "1..*",
      paramLabel = "EXPORT",
      description = "A zip, a folder or a single file.")
  private List<Path> exports;

  @Option(
      names = {"-o", "--outbox"},
      required = true,
      paramLabel = "OUTBOX",
      description = "The folder that gets one project for each export.")
  private Path outbox;

  @Option(
      names = "--fail-on",
      paramLabel = "STATUS",
      description =
          "Exit with 1 when a job has this status or a worse one: ${COMPLETION-CANDIDATES}.")
  private @Nullable Status failOn;

  @Option(
      names = "--job-time",
      paramLabel = "SECONDS",
      description =
          "Give up on a job after this much processor time. The default is ${DEFAULT-VALUE}.")
  private long jobSeconds = Limits.DEFAULT.jobTime().toSeconds();

  /** What is left of an outcome once its report, which can be large, has been let go. */
  private record Result(int exitCode, List<String> lines) {}

  @Override
  public Integer call() throws IOException, InterruptedException, ExecutionException {
    if (jobSeconds < 1) {
      throw new ParameterException(spec.commandLine(), "--job-time must be above zero.");
    }
    Limits limits = Limits.DEFAULT.withJobTime(Duration.ofSeconds(jobSeconds));
    Path scratch = Files.createTempDirectory("etl2hop");
    Thread cleanUp = new Thread(() -> FileUtils.deleteQuietly(scratch.toFile()));
    Runtime.getRuntime().addShutdownHook(cleanUp);
    ExecutorService threads = Executors.newFixedThreadPool(EXPORTS_AT_ONCE);
    try (Engine engine = new Engine(Installation.current().tools(), scratch, limits)) {
      engine.start();
      return convertAll(engine, threads);
    } finally {
      threads.shutdownNow();
      SafeFiles.delete(scratch);
      Runtime.getRuntime().removeShutdownHook(cleanUp);
    }
  }

  private int convertAll(Engine engine, ExecutorService threads)
      throws InterruptedException, ExecutionException {
    ProgressLine progress = ProgressLine.onTerminal(spec.commandLine().getErr(), exports.size());
    UniqueNames names = new UniqueNames();
    Set<Path> seen = new HashSet<>();
    List<Future<Result>> results = new ArrayList<>();
    for (Path export : exports) {
      if (seen.add(export.toAbsolutePath().normalize())) {
        ConversionRequest request =
            new ConversionRequest(export, names.claim(Exports.nameOf(export)), outbox, progress);
        results.add(threads.submit(() -> result(request, engine.convert(request))));
      }
    }
    int exitCode = 0;
    for (Future<Result> pending : results) {
      Result result = pending.get();
      PrintWriter output =
          result.exitCode() == Main.BAD_INPUT
              ? spec.commandLine().getErr()
              : spec.commandLine().getOut();
      progress.exportDone(() -> result.lines().forEach(output::println));
      exitCode = Math.max(exitCode, result.exitCode());
    }
    return exitCode;
  }

  private Result result(ConversionRequest request, ExportOutcome outcome) {
    List<String> lines = ConsoleSummary.of(request, outcome);
    if (outcome instanceof ExportOutcome.Converted converted) {
      boolean met = failOn != null && !converted.statuses().tailMap(failOn).isEmpty();
      return new Result(met ? FAIL_ON_MET : 0, lines);
    }
    return new Result(Main.BAD_INPUT, lines);
  }
}
