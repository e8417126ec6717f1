package dev.etl2hop.runtime.text;

import java.io.BufferedWriter;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** The file, files or stream that a file output writes its rows to. */
public final class TextOutput {
  public boolean append;
  public boolean createFolder;
  public boolean refuseExisting;
  public boolean deleteEmpty;
  public boolean zipped;

  /** Rows in each numbered file; 0 for one file. */
  public int splitEvery;

  /** Rows between flushes; 0 to flush at the end only. */
  public int flushEvery;

  /** With its line end. It is written into a file that is still empty. */
  public String header = "";

  public int rows;

  private final String encoding;
  private File named;
  private File file;
  private boolean created;
  private boolean startedEmpty;
  private ZipOutputStream zip;
  private Writer writer;

  public TextOutput(String encoding) {
    this.encoding = encoding;
  }

  public void open(File target) throws IOException {
    named = target;
    if (refuseExisting && !append && target.exists()) {
      throw new RuntimeException("The particular file \"" + target + "\" already exist.");
    }
    if (createFolder) {
      target.getParentFile().mkdirs();
    }
    created = !append || !target.exists();
    startFile();
  }

  /** A stream stays open, for its owner to close. */
  public void open(OutputStream target) throws IOException {
    start(target, zipped ? "TalendOutputDelimited" : null, true);
  }

  /** For a header that is known only at the first row. */
  public void writeHeader(String text) throws IOException {
    header = text;
    if (startedEmpty) {
      writer.write(text);
    }
  }

  public void write(CharSequence row) throws IOException {
    if (splitEvery > 0 && named != null && rows > 0 && rows % splitEvery == 0) {
      writer.close();
      startFile();
    }
    writer.write(row.toString());
    rows++;
    if (flushEvery > 0 && rows % flushEvery == 0) {
      writer.flush();
    }
  }

  public void close() throws IOException {
    if (writer == null) {
      return;
    }
    writer.flush();
    if (named != null) {
      writer.close();
    } else if (zip != null) {
      zip.finish();
    }
    if (named != null && deleteEmpty && created && rows == 0) {
      file.delete();
    }
  }

  private void startFile() throws IOException {
    String name = named.getName();
    int dot = name.lastIndexOf('.') < 0 ? name.length() : name.lastIndexOf('.');
    boolean archive = zipped && !append && splitEvery == 0;
    if (splitEvery > 0) {
      name = name.substring(0, dot) + rows / splitEvery + name.substring(dot);
    } else if (archive) {
      name = name.substring(0, dot) + ".zip";
    }
    file = new File(named.getParentFile(), name);
    if (!append && file.isFile()) {
      // Whoever has the old file open goes on reading the old rows, as with Talend.
      file.delete();
    }
    OutputStream bytes = new FileOutputStream(file, append);
    start(bytes, archive ? named.getName() : null, file.length() == 0);
  }

  private void start(OutputStream target, String entry, boolean empty) throws IOException {
    OutputStream bytes = target;
    if (entry != null) {
      zip = new ZipOutputStream(target);
      zip.putNextEntry(new ZipEntry(entry));
      bytes = zip;
    }
    writer = new BufferedWriter(new OutputStreamWriter(bytes, encoding));
    startedEmpty = empty;
    if (empty && !header.isEmpty()) {
      writer.write(header);
      writer.flush();
    }
  }
}
