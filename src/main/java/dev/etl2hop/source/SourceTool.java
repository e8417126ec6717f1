package dev.etl2hop.source;

import java.io.IOException;
import java.util.Optional;

/** A tool whose exports can be converted. */
public interface SourceTool {
  /** What an export of this tool looks like, for the message about one that is none. */
  String expectation();

  /** Finds the jobs of an export; empty when it holds nothing from this tool. */
  Optional<ExportIndex> index(Export export) throws IOException;
}
