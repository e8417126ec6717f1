package dev.etl2hop.runtime.job;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import org.apache.hop.pipeline.transforms.userdefinedjavaclass.TransformClassBase;

/** Sets context variables from keys and values, and keeps track of which were set. */
public final class ContextLoad {
  public int count;

  private final JobContext fields;
  private final Properties context;
  private final TransformClassBase transform;
  private final Set<String> known = new HashSet<String>();
  private final List<String> added = new ArrayList<String>();

  public ContextLoad(JobContext fields, Properties context, TransformClassBase transform) {
    this.fields = fields;
    this.context = context;
    this.transform = transform;
  }

  /** A comment is passed over, and a value that does not parse leaves the variable as it was. */
  public void set(String rawKey, String value) {
    String key = rawKey == null ? "#" : rawKey.trim();
    if (key.startsWith("#") || key.startsWith("!")) {
      return;
    }
    count++;
    try {
      fields.load(key, value);
      if (context.containsKey(key)) {
        known.add(key);
      } else {
        added.add(key);
      }
      context.setProperty(key, value == null ? "" : value);
    } catch (Exception unparseable) {
      transform.logMinimal("Setting a value for the key \"" + key + "\" has failed.");
    }
  }

  /** Reads a line of a key, a separator and a value; any other line is passed over. */
  public void setLine(String line, String separator) {
    int end = line.indexOf(separator);
    if (end >= 0) {
      set(line.substring(0, end), line.substring(end + separator.length()));
    }
  }

  public List<String> newKeys() {
    return added;
  }

  public List<String> keysNotSet() {
    List<String> keys = new ArrayList<String>();
    for (Object key : Collections.list(context.propertyNames())) {
      if (!known.contains(key) && !added.contains(key)) {
        keys.add((String) key);
      }
    }
    return keys;
  }

  /** Logs a line for each key, or fails at the first. */
  public void report(List<String> keys, String level, String what, boolean fatal) {
    for (Object key : keys) {
      String message = level + ": Parameter \"" + key + "\" " + what;
      if (fatal) {
        throw new RuntimeException(message);
      }
      transform.logBasic(message);
    }
  }
}
