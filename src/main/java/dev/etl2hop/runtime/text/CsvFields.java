package dev.etl2hop.runtime.text;

import java.util.List;

/**
 * Talend's reading with CSV options. Of each separator only the first character counts, a quote
 * counts only at the start of a field, and what follows a closing quote is dropped.
 */
public final class CsvFields {
  private CsvFields() {}

  /** Any escape but a backslash means that quotes are doubled. */
  public static DelimitedInput.Splitter of(String field, String row, String quote, String escape) {
    if (field.isEmpty() || row.isEmpty()) {
      throw new IllegalArgumentException(
          (field.isEmpty() ? "Field" : "Row") + " Separator must be assigned a char.");
    }
    int enclosure = quote.isEmpty() ? -1 : (int) quote.charAt(0);
    return new Csv(field.charAt(0), row.charAt(0), enclosure, escape.startsWith("\\"));
  }

  static final class Csv implements DelimitedInput.Splitter {
    private final char separator;
    private final char row;
    private final char otherRow;
    private final int quote;
    private final boolean backslash;
    private final StringBuilder value = new StringBuilder();

    Csv(char separator, char row, int quote, boolean backslash) {
      boolean lines = row == '\n' || row == '\r';
      this.separator = separator;
      this.row = lines ? '\n' : row;
      this.otherRow = lines ? '\r' : row;
      this.quote = quote;
      this.backslash = backslash;
    }

    @Override
    public int split(char[] text, int from, int to, boolean last, List<String> fields) {
      int at = from;
      while (true) {
        value.setLength(0);
        boolean quoted = at < to && text[at] == quote;
        at = quoted ? readQuoted(text, at + 1, to) : at;
        for (; at < to && text[at] != separator && text[at] != row && text[at] != otherRow; at++) {
          if (quote < 0 && backslash && text[at] == '\\') {
            at = readEscaped(text, at, to);
          } else if (!quoted) {
            value.append(text[at]);
          }
        }
        if (at + 1 >= to && !last) {
          return -1;
        }
        if (at > from || (at < to && text[at] == separator)) {
          fields.add(value.toString());
        }
        if (at >= to) {
          return to;
        } else if (text[at] != separator) {
          return text[at] == '\r' && at + 1 < to && text[at + 1] == '\n' ? at + 2 : at + 1;
        }
        at++;
      }
    }

    private int readQuoted(char[] text, int from, int to) {
      for (int at = from; at < to; at++) {
        if (backslash && text[at] == '\\') {
          at = readEscaped(text, at, to);
        } else if (text[at] != quote) {
          value.append(text[at]);
        } else if (!backslash && at + 1 < to && text[at + 1] == quote) {
          value.append(text[++at]);
        } else {
          return at + 1;
        }
      }
      return to;
    }

    private int readEscaped(char[] text, int at, int to) {
      if (at + 1 < to) {
        int known = "nrtbfeva".indexOf(text[at + 1]);
        value.append(known < 0 ? text[at + 1] : "\n\r\t\b\f\033\013\007".charAt(known));
      }
      return at + 1;
    }
  }
}
