package dev.etl2hop.runtime.regroup;

import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Runs GNU sort, as tExternalSortRow does. */
public final class SortProgram {
  private SortProgram() {}

  /** The command is the program and its options. As in Talend, its exit value does not count. */
  public static void run(String[] command, File unsorted, File sorted)
      throws IOException, InterruptedException {
    List<String> words = new ArrayList<String>(Arrays.asList(command));
    words.add("--output=" + sorted.getPath());
    words.add(unsorted.getPath());
    Process sort = new ProcessBuilder(words).redirectErrorStream(true).start();
    String said = new String(sort.getInputStream().readAllBytes(), Charset.defaultCharset());
    sort.waitFor();
    System.err.print(said);
  }
}
