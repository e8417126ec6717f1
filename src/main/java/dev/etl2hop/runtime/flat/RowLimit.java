package dev.etl2hop.runtime.flat;

import dev.etl2hop.runtime.text.DelimitedInput;
import dev.etl2hop.runtime.text.PlainFields;
import java.util.List;

/** The limit on a positional file's rows, which Talend has unless they end in LF or CR LF. */
public final class RowLimit {
  private static final int LONGEST = 100000;

  private RowLimit() {}

  /** Gives each row as one field. */
  public static DelimitedInput.Splitter rows(String separator) {
    DelimitedInput.Splitter rows = PlainFields.of("", separator, false);
    return separator.matches("\r?\n") ? rows : (DelimitedInput.Splitter) new Limited(rows);
  }

  static final class Limited implements DelimitedInput.Splitter {
    private final DelimitedInput.Splitter rows;

    Limited(DelimitedInput.Splitter rows) {
      this.rows = rows;
    }

    @Override
    public int split(char[] text, int from, int to, boolean last, List<String> fields) {
      int next = rows.split(text, from, to, last, fields);
      if (next < 0
          ? to - from > 2 * LONGEST
          : !fields.isEmpty() && ((String) fields.get(0)).length() > LONGEST) {
        throw new IllegalStateException(
            "A row has more than 100,000 characters, and the component is not set for long rows");
      }
      return next;
    }
  }
}
