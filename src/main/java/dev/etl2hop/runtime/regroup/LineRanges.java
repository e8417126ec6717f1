package dev.etl2hop.runtime.regroup;

import java.util.ArrayList;
import java.util.List;

/** The range of tSampleRow, such as "1,5,10..20". Talend passes over any other part. */
public final class LineRanges {
  /** The first and the last line of each part. */
  public final List<int[]> parts = new ArrayList<int[]>();

  public LineRanges(String text) {
    for (String part : text.split(",", 0)) {
      if (part.matches("\\d+(\\.\\.\\d+)?")) {
        String[] ends = part.split("\\.\\.", 0);
        parts.add(new int[] {Integer.parseInt(ends[0]), Integer.parseInt(ends[ends.length - 1])});
      }
    }
  }

  public boolean contains(int line) {
    for (Object part : parts) {
      if (((int[]) part)[0] <= line && line <= ((int[]) part)[1]) {
        return true;
      }
    }
    return false;
  }
}
