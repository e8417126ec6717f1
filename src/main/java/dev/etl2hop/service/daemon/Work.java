package dev.etl2hop.service.daemon;

import dev.etl2hop.service.convert.ConversionRequest;
import dev.etl2hop.service.convert.ExportOutcome;
import dev.etl2hop.source.BadExport;
import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;

/** An export that the daemon has accepted, and that no other daemon takes until it is closed. */
public interface Work extends Closeable {
  /** How it came in. */
  enum Origin {
    INBOX,
    GIT
  }

  Origin origin();

  /** What the log and the mail call it. */
  String label();

  /** The same when this work is taken again after a kill, and for no other work. */
  String identity();

  /** Gets the export ready; empty when it turns out that there is nothing to do. */
  Optional<ConversionRequest> prepare() throws BadExport, IOException;

  /** Records the outcome, after which the work is not taken again. */
  void finish(ExportOutcome outcome) throws IOException;

  /** Says when it is taken again after a fault. */
  Retry retry();
}
