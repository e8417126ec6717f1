package dev.etl2hop.service.convert;

import com.google.common.io.Closer;
import dev.etl2hop.hop.project.ProjectWriter;
import dev.etl2hop.hop.project.SafeFiles;
import dev.etl2hop.hop.project.Variable;
import dev.etl2hop.report.SkippedItem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one export holds open on its way through the routes. */
public final class OpenConversion {
  private final ConversionRequest request;
  private final Closer closer = Closer.create();
  private final List<SkippedItem> skipped = new ArrayList<>();
  private final List<Variable> variables = new ArrayList<>();
  private @Nullable ProjectWriter writer;

  OpenConversion(ConversionRequest request) {
    this.request = request;
  }

  ConversionRequest request() {
    return request;
  }

  List<SkippedItem> skipped() {
    return skipped;
  }

  /** Those that the export defines, whatever its jobs use. */
  List<Variable> variables() {
    return variables;
  }

  /** A new folder that goes when the conversion ends. */
  Path scratchBelow(Path parent) throws IOException {
    Path folder = Files.createTempDirectory(SafeFiles.privateFolder(parent), "export");
    closer.register(() -> SafeFiles.delete(folder));
    return folder;
  }

  void openProject() throws IOException {
    writer = closer.register(ProjectWriter.open(request.project()));
  }

  ProjectWriter writer() {
    return Objects.requireNonNull(writer, "the project is not open");
  }

  void close() throws IOException {
    closer.close();
  }
}
