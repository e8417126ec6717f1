package dev.etl2hop.runtime.powercenter;

import dev.etl2hop.runtime.text.TextOutput;
import java.io.File;
import java.io.IOException;

/** Writes the records of a flat-file target, field by field. */
public final class FlatWriter {
  private final FlatFormat format;
  private final TextOutput output;
  private final String lineEnd;
  private final StringBuilder line = new StringBuilder();
  private int fields;

  /** The line end is CRLF, LF, NONE, or else this system's. */
  public FlatWriter(FlatFormat format, File file, boolean append, String lineEnd)
      throws IOException {
    this.format = format;
    this.lineEnd =
        lineEnd.equals("CRLF")
            ? "\r\n"
            : lineEnd.equals("LF") ? "\n" : lineEnd.equals("NONE") ? "" : System.lineSeparator();
    output = new TextOutput(format.charset.name());
    output.append = append;
    output.createFolder = true;
    output.open(file);
  }

  public void header(String text) throws IOException {
    output.write(text + lineEnd);
  }

  public void start() {
    line.setLength(0);
    fields = 0;
  }

  public void string(String value, int width) {
    String text = PortValue.string(value, width);
    if (format.delimiters.isEmpty()) {
      pad(text, width, false);
    } else {
      delimit(text == null ? null : format.quote + text + format.quote);
    }
  }

  /** A number or a date, which is neither quoted nor cut. */
  public void value(String text, int width) {
    if (!format.delimiters.isEmpty()) {
      delimit(text);
    } else if (text != null && text.length() > width) {
      throw new RowErrors.Skip(text + " is wider than its field of " + width);
    } else {
      pad(text, width, true);
    }
  }

  private void delimit(String text) {
    if (fields++ > 0) {
      line.append(format.wholeDelimiter ? format.delimiters : format.delimiters.substring(0, 1));
    }
    line.append(text == null ? "" : text);
  }

  /** Widths count bytes. */
  private void pad(String value, int width, boolean right) {
    String text =
        value == null ? format.nullCharacter.repeat(format.repeatNull ? width : 1) : value;
    while (text.getBytes(format.charset).length > width) {
      text = text.substring(0, text.length() - 1);
    }
    String blanks = " ".repeat(width - text.getBytes(format.charset).length);
    line.append(right && value != null ? blanks + text : text + blanks);
  }

  public void finish() throws IOException {
    output.write(line.append(lineEnd));
  }

  public void close() throws IOException {
    output.close();
  }
}
