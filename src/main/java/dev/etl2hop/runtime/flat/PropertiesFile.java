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
  private final Unsorted properties = new Unsorted();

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
  static final class Unsorted extends Properties {
    private static final long serialVersionUID = 1L;

    @Override
    public Set<Map.Entry<Object, Object>> entrySet() {
      return Collections.unmodifiableSet(super.entrySet());
    }
  }
}
