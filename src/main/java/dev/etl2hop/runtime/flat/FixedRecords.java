package dev.etl2hop.runtime.flat;

import dev.etl2hop.runtime.text.DelimitedInput;
import java.util.List;

/** Records of one length with nothing between them, each as one field. */
public final class FixedRecords {
  private FixedRecords() {}

  public static DelimitedInput.Splitter of(int length) {
    if (length <= 0) {
      throw new IllegalArgumentException(
          "Without a row separator, the pattern has to give a length.");
    }
    return new ByLength(length);
  }

  static final class ByLength implements DelimitedInput.Splitter {
    private final int length;

    ByLength(int length) {
      this.length = length;
    }

    @Override
    public int split(char[] text, int from, int to, boolean last, List<String> fields) {
      int size = Math.min(length, to - from);
      if (size < length && !last) {
        return -1;
      }
      fields.add(new String(text, from, size));
      return from + size;
    }
  }
}
