package dev.etl2hop.runtime.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipInputStream;

/** The records of a delimited file, between its header and its footer. */
public final class DelimitedInput {
  /** Cuts text into fields. */
  public interface Splitter {
    /**
     * Adds the fields of the record that starts at from, and none for an empty line.
     *
     * @return where the next record starts, or -1 when more text is needed and this is not the last
     */
    int split(char[] text, int from, int to, boolean last, List<String> fields);
  }

  public int header;
  public int footer;

  /** Below zero for all records. */
  public int limit = -1;

  /** How many records to pick at random; below zero for all. */
  public int random = -1;

  public boolean skipEmpty;

  /** Whether the header's count passes over the empty lines that are skipped. */
  public boolean headerSkipsEmpty;

  /** Whether a byte order mark is read as text, as it is in a positional file. */
  public boolean keepsMark;

  /** Whether the source is a zip, all of whose files are read. */
  public boolean zipped;

  /** What a field reads as when its record is too short to have it. */
  public String missing = "";

  private final Splitter splitter;
  private final ArrayDeque<List<String>> ahead = new ArrayDeque<List<String>>();
  private InputStream bytes;
  private String encoding;
  private Reader reader;
  private char[] buffer = new char[16384];
  private int start;
  private int end;
  private boolean exhausted;
  private long given;
  private List<String> fields;

  public DelimitedInput(Splitter splitter) {
    this.splitter = splitter;
  }

  public void open(InputStream source, String charset) throws IOException {
    bytes = zipped ? (InputStream) new ZipInputStream(source) : source;
    encoding = charset;
    if (!zipped) {
      startFile();
    }
  }

  public boolean next() throws IOException {
    while (!nextInFile()) {
      if (!zipped || bytes == null || ((ZipInputStream) bytes).getNextEntry() == null) {
        return false;
      }
      startFile();
    }
    return true;
  }

  public String get(int index) {
    return index < fields.size() ? (String) fields.get(index) : missing;
  }

  public int size() {
    return fields.size();
  }

  public void close() throws IOException {
    if (bytes != null) {
      bytes.close();
    }
  }

  private void startFile() throws IOException {
    reader =
        keepsMark
            ? (Reader) new java.io.InputStreamReader(bytes, encoding)
            : TextSource.reader(bytes, encoding);
    start = 0;
    end = 0;
    exhausted = false;
    given = 0;
    ahead.clear();
    int skipped = 0;
    while (skipped < header && read(headerSkipsEmpty && skipEmpty) != null) {
      skipped++;
    }
    if (random >= 0) {
      pick();
    }
  }

  @SuppressWarnings("unchecked")
  private boolean nextInFile() throws IOException {
    if (reader == null || given++ == limit) {
      return false;
    }
    while (ahead.size() <= footer || ahead.isEmpty()) {
      List<String> record = read(skipEmpty);
      if (record == null) {
        return false;
      }
      ahead.add(record);
    }
    fields = (List<String>) ahead.remove();
    return true;
  }

  private void pick() throws IOException {
    List<List<String>> all = new ArrayList<List<String>>();
    for (List<String> record = read(skipEmpty); record != null; record = read(skipEmpty)) {
      all.add(record);
    }
    int candidates = all.size() - Math.max(footer, 0);
    int wanted = random;
    for (int i = 0; i < all.size(); i++) {
      if (i >= candidates || Math.random() * (candidates - i) < wanted) {
        ahead.add(all.get(i));
        wanted--;
      }
    }
  }

  private List<String> read(boolean skipEmptyLines) throws IOException {
    List<String> record = new ArrayList<String>(fields == null ? 8 : fields.size());
    while (start < end || !exhausted) {
      record.clear();
      int next = start == end ? -1 : splitter.split(buffer, start, end, exhausted, record);
      if (next < 0) {
        fill();
        continue;
      }
      start = next;
      if (record.isEmpty() && !skipEmptyLines) {
        record.add("");
      }
      if (!record.isEmpty()) {
        return record;
      }
    }
    return null;
  }

  private void fill() throws IOException {
    char[] target = end - start > buffer.length / 2 ? new char[2 * buffer.length] : buffer;
    System.arraycopy(buffer, start, target, 0, end - start);
    buffer = target;
    end -= start;
    start = 0;
    while (end < buffer.length && !exhausted) {
      int count = reader.read(buffer, end, buffer.length - end);
      exhausted = count < 0;
      end += Math.max(count, 0);
    }
  }
}
