package dev.etl2hop.source;

/**
 * The most that one export may hold.
 *
 * @param unpackedBytes of all the files of a zip or a Git commit together
 * @param entries files and folders
 */
public record Limits(long unpackedBytes, int entries) {
  public static final long MEGABYTE = 1024 * 1024;
  public static final Limits DEFAULT = new Limits(4096 * MEGABYTE, 200_000);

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
}
