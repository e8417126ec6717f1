package dev.etl2hop.source;

import java.time.Duration;

/**
 * The most that one export may hold.
 *
 * @param unpackedBytes of all the files of a zip or a Git commit together
 * @param entries files and folders
 * @param jobTime for converting one job
 */
public record Limits(long unpackedBytes, int entries, Duration jobTime) {
  public static final long MEGABYTE = 1024 * 1024;
  public static final Limits DEFAULT = new Limits(4096 * MEGABYTE, 200_000, Duration.ofMinutes(2));

  /** Two jobs of this size convert side by side in the default heap. */
  private static final long JOB_BYTES = 32 * MEGABYTE;

  public Limits withJobTime(Duration time) {
    return new Limits(unpackedBytes, entries, time);
  }

  public void checkSize(long bytes) throws BadExport {
    if (bytes > unpackedBytes) {
      throw new BadExport(
          "It unpacks to more than the limit of " + unpackedBytes / MEGABYTE + " MB.");
    }
  }

  public void checkEntries(long count) throws BadExport {
    if (count > entries) {
      throw new BadExport("It holds more than the limit of " + entries + " files and folders.");
    }
  }

  public static void checkJobSize(long bytes) throws OverLimit {
    if (bytes > JOB_BYTES) {
      throw new OverLimit("its XML is larger than " + JOB_BYTES / MEGABYTE + " MB");
    }
  }
}
