package dev.etl2hop.runtime.flat;

import java.io.UnsupportedEncodingException;
import java.util.ArrayList;
import java.util.List;

/** Joins values into a row of a positional file. A null is an empty value. */
public final class FixedLine {
  private final StringBuilder line = new StringBuilder();
  private final List<Format> formats = new ArrayList<Format>();
  private final String end;
  private final String encoding;
  private int next;

  /** Sizes count the bytes of the encoding, or characters when it is null. */
  public FixedLine(String end, String encoding) {
    this.end = end;
    this.encoding = encoding;
  }

  /**
   * Declares the next field.
   *
   * @param align L, C or R
   * @param keep which part of a long value stays: All, Left, Middle or Right
   */
  public void field(int size, String padding, char align, char keep) {
    Format format = new Format();
    format.size = size;
    format.padding = padding;
    format.align = align;
    format.keep = keep;
    formats.add(format);
  }

  /** The names have a comma between them. */
  public String header(String names) throws UnsupportedEncodingException {
    for (String name : names.split(",", 0)) {
      add(name);
    }
    return finish();
  }

  public void add(String value) throws UnsupportedEncodingException {
    Format format = (Format) formats.get(next++);
    String text = value == null ? "" : value;
    int room = format.size - (encoding == null ? text.length() : text.getBytes(encoding).length);
    if (room >= 0) {
      int before = format.align == 'L' ? 0 : format.align == 'R' ? room : room / 2;
      line.append(format.padding.repeat(before))
          .append(text)
          .append(format.padding.repeat(room - before));
    } else if (format.keep == 'A') {
      line.append(text);
    } else {
      int start = format.keep == 'R' ? -room : format.keep == 'M' ? -room / 2 : 0;
      line.append(
          encoding == null
              ? text.substring(start, start + format.size)
              : new String(text.getBytes(encoding), start, format.size, encoding));
    }
  }

  /** Gives the row with its line end, and starts the next. */
  public String finish() {
    String text = line.append(end).toString();
    line.setLength(0);
    next = 0;
    return text;
  }

  static final class Format {
    int size;
    String padding;
    char align;
    char keep;
  }
}
