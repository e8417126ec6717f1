package dev.etl2hop.runtime.flat;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;

/**
 * An INI file as Talend reads and writes it: nothing is quoted or escaped, and the last value wins.
 */
public final class IniFile {
  /** The section of the keys that come before any section's name. */
  private static final String GLOBAL = "?";

  private final Map<String, Map<String, String>> sections =
      new LinkedHashMap<String, Map<String, String>>();

  /** By the section, or the section and key, that they stand before. */
  private final Map<List<String>, String> comments = new HashMap<List<String>, String>();

  private final String encoding;

  /** The first comment, when it comes before everything else. */
  private String heading = "";

  public IniFile(String encoding) {
    this.encoding = encoding;
  }

  public void load(File file) throws IOException {
    parse(FileUtils.readFileToString(file, encoding));
  }

  /**
   * Loads a file that is to be added to, if it is there. Only then is a byte order mark no text.
   */
  public void extend(File file) throws IOException {
    parse(
        file.exists()
            ? FileUtils.readFileToString(file, encoding).replaceFirst("^\\uFEFF", "")
            : "");
  }

  private void parse(String content) throws IOException {
    String section = GLOBAL;
    StringBuilder comment = new StringBuilder();
    for (String text : content.split("\r\n|[\r\n]", 0)) {
      String line = text.trim();
      String key = null;
      if (heading.isEmpty()
          && sections.isEmpty()
          && comment.length() > 0
          && !line.matches("[;#].*")) {
        heading = comment + System.lineSeparator();
        comment.setLength(0);
      }
      if (line.isEmpty() || line.startsWith(";") || line.startsWith("#")) {
        comment.append(line.isEmpty() ? "" : "#" + line.substring(1) + System.lineSeparator());
        continue;
      } else if (line.startsWith("[")) {
        section = line.endsWith("]") ? line.substring(1, line.length() - 1).trim() : "";
        keysOf(required(section, line));
      } else {
        String[] parts = line.split("[:=]", 2);
        key = required(parts[0].trim(), line);
        put(section, key, parts.length > 1 ? parts[1].trim() : null);
      }
      comments.put(place(section, key), comment.toString());
      comment.setLength(0);
    }
  }

  /**
   * A key, its value and its section for each entry: of one section, or of all when that is null.
   */
  public List<String[]> entries(String only) {
    List<String[]> entries = new ArrayList<String[]>();
    for (Object name : sections.keySet()) {
      Map<String, String> keys = keysOf((String) name);
      for (Object key : keys.keySet()) {
        if (only == null || only.equals(name)) {
          entries.add(new String[] {(String) key, (String) keys.get(key), (String) name});
        }
      }
    }
    return entries;
  }

  /** An entry without key and value for each section. */
  public List<String[]> sections() {
    List<String[]> entries = new ArrayList<String[]>();
    for (Object name : sections.keySet()) {
      entries.add(new String[] {null, null, (String) name});
    }
    return entries;
  }

  public void put(String section, String key, String value) {
    keysOf(section).put(key, value);
  }

  public void store(File file) throws IOException {
    String end = System.lineSeparator();
    StringBuilder text = new StringBuilder(heading);
    for (Object name : sections.keySet()) {
      Map<String, String> keys = keysOf((String) name);
      if (keys.isEmpty()) {
        continue;
      }
      text.append(comments.getOrDefault(place(name, null), ""));
      text.append(name.equals(GLOBAL) ? "" : "[" + name + "]" + end);
      for (Object key : keys.keySet()) {
        text.append(comments.getOrDefault(place(name, key), ""));
        text.append(key)
            .append(" = ")
            .append(keys.get(key) == null ? "" : (String) keys.get(key))
            .append(end);
      }
      text.append(end);
    }
    FileUtils.writeStringToFile(file, text.toString(), encoding);
  }

  /** A backslash in a section's name makes a section of what comes before it. */
  @SuppressWarnings("unchecked")
  private Map<String, String> keysOf(String section) {
    if (!sections.containsKey(section)) {
      if (section.lastIndexOf('\\') > 0) {
        keysOf(section.substring(0, section.lastIndexOf('\\')));
      }
      sections.put(section, new LinkedHashMap<String, String>());
    }
    return (Map<String, String>) sections.get(section);
  }

  private static List<String> place(Object section, Object key) {
    return Arrays.asList(new String[] {(String) section, (String) key});
  }

  private static String required(String name, String line) throws IOException {
    if (name.isEmpty()) {
      throw new IOException("This is no line of an INI file: " + line);
    }
    return name;
  }
}
