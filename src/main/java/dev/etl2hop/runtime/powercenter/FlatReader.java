package dev.etl2hop.runtime.powercenter;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads the records of one delimited or fixed-width file. */
public final class FlatReader {
  private final FlatFormat format;
  private final InputStream bytes;
  private final BufferedReader lines;
  private final List<String> fields = new ArrayList<String>();
  private byte[] record;

  public FlatReader(FlatFormat format, File file) throws IOException {
    this.format = format;
    bytes = new BufferedInputStream(new FileInputStream(file));
    bytes.mark(3);
    boolean marked = bytes.read() == 0xEF && bytes.read() == 0xBB && bytes.read() == 0xBF;
    if (!marked) {
      bytes.reset();
    }
    lines = new BufferedReader(new InputStreamReader(bytes, format.charset));
    for (int i = 0; i < format.skipRows; i++) {
      next();
    }
  }

  public boolean next() throws IOException {
    if (format.delimiters.isEmpty()) {
      return format.lineSequential ? nextLine() : nextRecord();
    }
    String line = lines.readLine();
    while (line != null && line.isEmpty()) {
      line = lines.readLine();
    }
    if (line != null) {
      split(line);
    }
    return line != null;
  }

  private boolean nextLine() throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    int next = bytes.read();
    while (next >= 0 && next != '\n') {
      line.write(next);
      next = bytes.read();
    }
    record = line.toByteArray();
    if (record.length > 0 && record[record.length - 1] == '\r') {
      record = Arrays.copyOf(record, record.length - 1);
    }
    return next >= 0 || record.length > 0;
  }

  private boolean nextRecord() throws IOException {
    record = bytes.readNBytes(format.recordLength);
    byte[] between = bytes.readNBytes(format.bytesBetweenRecords);
    if (between.length == 1 && between[0] == '\r') {
      bytes.mark(1);
      if (bytes.read() != '\n') {
        bytes.reset();
      }
    }
    if (record.length < format.recordLength && !new String(record, format.charset).isBlank()) {
      throw new IOException("The last record is shorter than " + format.recordLength + " bytes");
    }
    return record.length == format.recordLength;
  }

  private void split(String line) {
    fields.clear();
    StringBuilder field = new StringBuilder();
    boolean quoted = false;
    boolean started = false;
    int at = 0;
    while (at < line.length()) {
      char character = line.charAt(at);
      int delimiter = quoted ? 0 : delimiterAt(line, at);
      if (delimiter > 0) {
        if (started || !format.mergeDelimiters || fields.isEmpty()) {
          fields.add(field.length() == 0 ? null : field.toString());
        }
        field.setLength(0);
      } else if (format.quote.indexOf(character) >= 0
          && (quoted ? at + 1 == line.length() || delimiterAt(line, at + 1) > 0 : !started)) {
        quoted = !quoted;
      } else if (!quoted && format.escape.indexOf(character) >= 0 && at + 1 < line.length()) {
        field.append(format.keepEscape ? format.escape : "").append(line.charAt(++at));
      } else {
        field.append(character);
      }
      started = delimiter == 0;
      at += Math.max(delimiter, 1);
    }
    fields.add(field.length() == 0 ? null : field.toString());
  }

  private int delimiterAt(String line, int at) {
    if (format.wholeDelimiter) {
      return line.startsWith(format.delimiters, at) ? format.delimiters.length() : 0;
    }
    return format.delimiters.indexOf(line.charAt(at)) >= 0 ? 1 : 0;
  }

  /** A field of a delimited record; null when it is empty or missing. */
  public String field(int index) {
    return index < fields.size() ? (String) fields.get(index) : null;
  }

  /** A field of a fixed-width record, by its bytes. */
  public String field(int offset, int length) {
    if (offset >= record.length) {
      return null;
    }
    String text =
        new String(record, offset, Math.min(length, record.length - offset), format.charset);
    String mark = format.nullCharacter;
    if (!mark.isEmpty()
        && text.startsWith(mark)
        && (format.repeatNull ? text.replace(mark, "").isEmpty() : text.substring(1).isBlank())) {
      return null;
    }
    return format.stripBlanks ? TextFunctions.rtrim(text, " ") : text;
  }

  public void close() throws IOException {
    bytes.close();
  }
}
