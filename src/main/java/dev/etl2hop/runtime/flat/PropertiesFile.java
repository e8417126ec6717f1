package dev.etl2hop.runtime.flat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import org.apache.commons.io.FileUtils;

/** A properties file. Talend takes it for ISO-8859-1, whatever its encoding setting says. */
public final class PropertiesFile {
  private final Unsorted properties;

  /** The keys' order is that of Java 8, which ran Talend 6, or else that of Java 11 and 17. */
  public PropertiesFile(boolean asJava8) {
    properties = new Unsorted(asJava8);
  }

  public void load(File file) throws IOException {
    properties.load(new ByteArrayInputStream(Files.readAllBytes(file.toPath())));
  }

  /** Loads a file that is to be added to, if it is there. */
  public void extend(File file) throws IOException {
    if (file.exists()) {
      load(file);
    }
  }

  /** Each key and its value, in the order of a hash table. */
  public List<String[]> entries() {
    List<String[]> entries = new ArrayList<String[]>();
    for (Enumeration<?> keys = properties.propertyNames(); keys.hasMoreElements(); ) {
      String key = (String) keys.nextElement();
      entries.add(new String[] {key, properties.getProperty(key)});
    }
    return entries;
  }

  public void put(String key, String value) {
    properties.setProperty(key, value);
  }

  public void store(File file) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    properties.store(bytes, "");
    FileUtils.writeByteArrayToFile(file, bytes.toByteArray());
  }

  /** Hop's Java sorts the keys that it stores, unless the entries come from a subclass. */
  @SuppressWarnings("JdkObsolete")
  static final class Unsorted extends Properties {
    private static final long serialVersionUID = 1L;

    private final java.util.Hashtable<Object, Object> table =
        new java.util.Hashtable<Object, Object>();
    private final boolean asJava8;

    Unsorted(boolean asJava8) {
      this.asJava8 = asJava8;
    }

    @Override
    public synchronized Object put(Object key, Object value) {
      table.put(key, value);
      return super.put(key, value);
    }

    @Override
    public Set<Map.Entry<Object, Object>> entrySet() {
      return asJava8 ? table.entrySet() : Collections.unmodifiableSet(super.entrySet());
    }
  }
}
