package dev.etl2hop.runtime.text;

import java.util.List;

/** Talend's reading without CSV options: separators are any text, and nothing is quoted. */
public final class PlainFields {
  private PlainFields() {}

  /** The row separator "\n" stands for each of LF, CR LF and CR. */
  public static DelimitedInput.Splitter of(String field, String row, boolean rowsFirst) {
    return new Plain(field, row, rowsFirst);
  }

  static final class Plain implements DelimitedInput.Splitter {
    private final char[] field;
    private final char[] row;
    private final boolean anyLineEnd;
    private final boolean rowsFirst;

    Plain(String field, String row, boolean rowsFirst) {
      this.field = field.toCharArray();
      this.row = row.toCharArray();
      this.rowsFirst = rowsFirst;
      anyLineEnd = row.equals("\n");
    }

    @Override
    public int split(char[] text, int from, int to, boolean last, List<String> fields) {
      int fieldFirst = field.length == 0 ? -1 : (int) field[0];
      int rowFirst = row.length == 0 ? -1 : (int) row[0];
      int sure = last ? to : to - Math.max(2, Math.max(field.length, row.length));
      int start = from;
      int at = from;
      while (at < sure) {
        char next = text[at];
        if (next != fieldFirst && next != rowFirst && next != '\r') {
          at++;
          continue;
        }
        int rowEnd = rowEnd(text, at, to);
        if (lengthAt(field, text, at, to) > 0 && !(rowsFirst && rowEnd > 0)) {
          fields.add(new String(text, start, at - start));
          at += field.length;
          start = at;
        } else if (rowEnd > 0) {
          if (at > from) {
            fields.add(new String(text, start, at - start));
          }
          return at + rowEnd;
        } else {
          at++;
        }
      }
      if (!last) {
        return -1;
      }
      fields.add(new String(text, start, to - start));
      return to;
    }

    private int rowEnd(char[] text, int at, int to) {
      if (anyLineEnd && text[at] == '\r') {
        return at + 1 < to && text[at + 1] == '\n' ? 2 : 1;
      }
      return lengthAt(row, text, at, to);
    }

    private static int lengthAt(char[] wanted, char[] text, int at, int to) {
      for (int i = 0; i < wanted.length; i++) {
        if (at + i >= to || text[at + i] != wanted[i]) {
          return 0;
        }
      }
      return wanted.length;
    }
  }
}
