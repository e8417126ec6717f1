package dev.etl2hop.source;

import dev.etl2hop.report.FindingKind;
import dev.etl2hop.report.Status;
import java.io.IOException;

/** One job is past a limit. It fails, and the others go on. */
public final class OverLimit extends IOException {
  private static final long serialVersionUID = 1L;

  public static final FindingKind FINDING =
      new FindingKind(
          "job-over-limit",
          Status.FAILED,
          "The job is over a limit: %s.",
          "Split it into smaller jobs. The limit on time can be raised.");

  public OverLimit(String which) {
    super(which);
  }
}
