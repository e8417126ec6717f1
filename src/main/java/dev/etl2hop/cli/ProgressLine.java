package dev.etl2hop.cli;

import dev.etl2hop.service.convert.Progress;
import java.io.PrintWriter;
import java.io.Writer;

/** A line on the terminal that counts the jobs as they are converted. */
final class ProgressLine implements Progress {
  private static final int BAR_WIDTH = 24;

  private final PrintWriter terminal;
  private final int exports;
  private int exportsDone;
  private int jobs;
  private int jobsDone;
  private int shownWidth;

  ProgressLine(PrintWriter terminal, int exports) {
    this.terminal = terminal;
    this.exports = exports;
  }

  /** Shows nothing when the output goes to a file or a pipe. */
  static ProgressLine onTerminal(PrintWriter errors, int exports) {
    // The launcher sets the property, since System.console() cannot tell from Java 22 to 24.
    boolean terminal = Boolean.getBoolean("etl2hop.terminal");
    return new ProgressLine(terminal ? errors : new PrintWriter(Writer.nullWriter()), exports);
  }

  @Override
  public synchronized void jobsFound(int count) {
    jobs += count;
    draw();
  }

  @Override
  public synchronized void jobDone() {
    jobsDone++;
    draw();
  }

  /** Takes the line away while the export's summary is printed. */
  synchronized void exportDone(Runnable printSummary) {
    show("");
    printSummary.run();
    exportsDone++;
  }

  private void draw() {
    int filled = BAR_WIDTH * jobsDone / Math.max(jobs, 1);
    String bar = "[" + "#".repeat(filled) + " ".repeat(BAR_WIDTH - filled) + "] ";
    String ofExports = exports > 1 ? ", " + exportsDone + "/" + exports + " exports" : "";
    show(bar + jobsDone + "/" + jobs + " jobs" + ofExports);
  }

  private void show(String line) {
    terminal.print("\r" + line + " ".repeat(Math.max(0, shownWidth - line.length())) + "\r");
    terminal.flush();
    shownWidth = line.length();
  }
}
