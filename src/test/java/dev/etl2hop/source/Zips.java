package dev.etl2hop.source;

import com.google.common.collect.Maps;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Builds zips for tests. */
public final class Zips {
  private Zips() {}

  public static byte[] of(Map<String, String> files) throws IOException {
    return of(files, StandardCharsets.UTF_8);
  }

  static byte[] of(Map<String, String> files, Charset names) throws IOException {
    return ofBytes(
        Maps.transformValues(files, text -> text.getBytes(StandardCharsets.UTF_8)), names);
  }

  public static byte[] ofBytes(Map<String, byte[]> files, Charset names) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes, names)) {
      for (Map.Entry<String, byte[]> file : new TreeMap<>(files).entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue());
      }
    }
    return bytes.toByteArray();
  }

  /** The text of each file below a folder, by its path. */
  public static NavigableMap<String, String> contents(Path folder) throws IOException {
    NavigableMap<String, String> files = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        files.put(
            folder.relativize(file).toString().replace(File.separatorChar, '/'),
            new String(Files.readAllBytes(file), StandardCharsets.UTF_8));
      }
    }
    return files;
  }
}
