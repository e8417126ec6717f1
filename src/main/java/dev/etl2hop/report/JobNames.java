package dev.etl2hop.report;

import com.google.common.base.Splitter;
import com.google.common.base.Utf8;
import dev.etl2hop.hop.model.UniqueNames;
import java.text.Normalizer;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Gives the jobs of one export their stems. */
public final class JobNames {
  private static final int LONGEST_BYTES = 120;
  private static final Pattern UNSAFE = Pattern.compile("[^\\p{L}\\p{M}\\p{N}_-]");
  private static final Pattern WINDOWS_DEVICE = Pattern.compile("(?i)con|prn|aux|nul|(com|lpt)\\d");

  /** Base names start the names of variables, so they differ across folders too. */
  private final UniqueNames baseNames = new UniqueNames();

  /** Folders that differ only in letter case are one folder on Windows and macOS. */
  private final Map<String, String> spellings = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  /**
   * Names the next job.
   *
   * @param version may be empty
   * @param folder the source's folders, joined by slashes
   */
  public JobName claim(String name, String version, String folder) {
    String path = "jobs";
    for (String part : Splitter.on('/').omitEmptyStrings().split(folder)) {
      path = spellings.computeIfAbsent(path + "/" + safe(part), spelling -> spelling);
    }
    String baseName = baseNames.claim(safe(name) + (version.isEmpty() ? "" : "_" + safe(version)));
    return new JobName(name, version, folder, path + "/" + baseName);
  }

  /** A file name that every file system, shell and Hop's variable substitution take as it is. */
  public static String safe(String name) {
    String text = UNSAFE.matcher(Normalizer.normalize(name, Normalizer.Form.NFC)).replaceAll("_");
    StringBuilder safe = new StringBuilder();
    int bytes = 0;
    for (int letter : text.codePoints().toArray()) {
      bytes += Utf8.encodedLength(Character.toString(letter));
      if (bytes > LONGEST_BYTES) {
        break;
      }
      safe.appendCodePoint(letter);
    }
    boolean refused =
        text.isEmpty() || text.startsWith("-") || WINDOWS_DEVICE.matcher(text).matches();
    return (refused ? "_" : "") + safe;
  }
}
