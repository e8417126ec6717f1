package dev.etl2hop.runtime.flat;

import dev.etl2hop.runtime.text.TextOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The lines of a multi-schema file, each to be written below every parent with its key. */
public final class RecordTree {
  /** The place of the lines that have no parent. */
  public static final String TOP = "";

  private final Map<String, List<Object[]>> lines = new HashMap<String, List<Object[]>>();

  /**
   * Keeps a line.
   *
   * @param place its link's name and its key
   * @param children the places of the lines that follow it
   */
  public void add(String place, String line, String[] children) {
    linesAt(place).add(new Object[] {line, children});
  }

  public void write(String place, TextOutput file) throws IOException {
    for (Object each : linesAt(place)) {
      file.write((String) ((Object[]) each)[0]);
      for (String child : (String[]) ((Object[]) each)[1]) {
        write(child, file);
      }
    }
  }

  @SuppressWarnings("unchecked")
  private List<Object[]> linesAt(String place) {
    lines.putIfAbsent(place, new ArrayList<Object[]>());
    return (List<Object[]>) lines.get(place);
  }
}
