package dev.etl2hop.runtime.xml;

import dev.etl2hop.runtime.routines.TalendString;
import java.io.BufferedWriter;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Writes rows as lines of XML between root tags, within groups that follow the rows' order. */
public final class XmlRowOutput {
  public boolean createFolder;
  public boolean deleteEmpty;
  public int splitEvery;
  public int rows;

  private final String encoding;
  private final String[] rootTags;
  private final List<String> groups = new ArrayList<String>();
  private final StringBuilder pending = new StringBuilder();
  private File file;
  private Writer target;
  private int depth;

  /** Without root tags the file has no declaration either, and takes whole documents. */
  public XmlRowOutput(String encoding, String[] rootTags) {
    this.encoding = encoding;
    this.rootTags = rootTags;
  }

  public void open(File named) throws IOException {
    file = named;
    if (createFolder) {
      Files.createDirectories(file.toPath().getParent());
    }
    if (splitEvery == 0) {
      start(file);
    }
  }

  /** Names the row's groups from the outside in, each by the content of its start tag. */
  public void group(String tag) throws IOException {
    if (depth >= groups.size() || !groups.get(depth).equals(tag)) {
      closeGroups(depth);
      groups.add(tag);
      line("<" + tag + ">");
    }
    depth++;
  }

  /** The content is XML already; null is empty. */
  public void element(String tag, String content) throws IOException {
    pending.append('<').append(tag).append('>').append(Objects.toString(content, ""));
    pending.append("</").append(tag).append(">\n");
  }

  public static String attribute(String name, String escapedValue) {
    return " " + name + "=\"" + Objects.toString(escapedValue, "") + "\"";
  }

  public void line(String text) throws IOException {
    write(text);
    pending.append('\n');
  }

  public void write(String text) throws IOException {
    if (target == null) {
      String name = file.getName().replaceFirst("(\\.[^.]*)?$", rows / splitEvery + "$1");
      start(new File(file.getParentFile(), name));
    }
    pending.append(text);
  }

  public void endRow() throws IOException {
    depth = 0;
    rows++;
    flush();
    if (splitEvery > 0 && rows % splitEvery == 0) {
      finish();
    }
  }

  public void finish() throws IOException {
    if (target != null) {
      closeGroups(0);
      for (int index = rootTags.length - 1; index >= 0; index--) {
        line("</" + rootTags[index] + ">");
      }
      close();
      if (deleteEmpty && rows == 0) {
        Files.delete(file.toPath());
      }
    }
  }

  public void close() throws IOException {
    if (target != null) {
      flush();
      target.close();
      target = null;
    }
  }

  /** A text that is one CDATA section stays as it is, where that is allowed. */
  public static String escaped(String text, boolean allowsCdata) {
    if (text == null || XmlWriter.isPlain(text)) {
      return Objects.toString(text, "");
    }
    return allowsCdata
        ? TalendString.checkCDATAForXML(text)
        : TalendString.replaceSpecialCharForXML(text);
  }

  /** A Document column's value without its declaration; null stays null. */
  public static String rootOf(Object document) {
    return document == null ? null : document.toString().replaceFirst("^<\\?xml[^>]*>\\s*", "");
  }

  private void flush() throws IOException {
    target.append(pending);
    pending.setLength(0);
  }

  private void start(File next) throws IOException {
    target = new BufferedWriter(new OutputStreamWriter(new FileOutputStream(next), encoding));
    if (rootTags.length > 0) {
      line("<?xml version=\"1.0\" encoding=\"" + encoding + "\"?>");
    }
    for (String tag : rootTags) {
      line("<" + tag + ">");
    }
  }

  private void closeGroups(int kept) throws IOException {
    while (groups.size() > kept) {
      String tag = (String) groups.remove(groups.size() - 1);
      line("</" + tag.substring(0, tag.indexOf(' ')) + ">");
    }
  }
}
