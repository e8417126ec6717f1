package dev.etl2hop.talend.java.library;

import com.google.common.base.Splitter;
import com.google.common.io.ByteStreams;
import com.google.common.io.MoreFiles;
import dev.etl2hop.hop.project.ProjectFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * A library for the project's lib folder.
 *
 * @param classes class files by binary name
 */
public record Jar(String name, ProjectFile file, Map<String, byte[]> classes) {
  private static final long MAX_CLASS_BYTES = 64L << 20;

  /** Libraries in Hop's lib/core. A second copy there could break Hop itself. */
  private static final List<String> IN_HOP =
      Splitter.on(' ')
          .splitToList(
              "com.fasterxml.jackson.annotation. com.fasterxml.jackson.core. com.fasterxml.jackson.databind. com.google.common. com.google.gson. com.jcraft.jsch. jakarta.mail. "
                  + "javassist. net.minidev. net.sf.saxon. org.apache.avro. org.apache.commons.beanutils. org.apache.commons.codec. org.apache.commons.collections. "
                  + "org.apache.commons.collections4. org.apache.commons.compress. org.apache.commons.io. org.apache.commons.lang3. org.apache.commons.logging. "
                  + "org.apache.commons.math3. org.apache.commons.net. org.apache.commons.text. org.apache.commons.validator. org.apache.commons.vfs2. org.apache.hc. "
                  + "org.apache.hop. org.apache.http. org.apache.kafka. org.apache.logging.log4j. org.apache.poi. org.apache.xerces. org.apache.xmlbeans. "
                  + "org.json.simple. org.objectweb.asm. org.slf4j. org.yaml.snakeyaml.");

  /** Empty for a file that is no jar, or whose classes take more than 64 MB. */
  public static Optional<Jar> read(Path path) {
    Map<String, byte[]> classes = new HashMap<>();
    long room = MAX_CLASS_BYTES;
    try (ZipFile zip = new ZipFile(path.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        String name = entry.getName();
        if (name.endsWith(".class")) {
          byte[] bytes = ByteStreams.limit(zip.getInputStream(entry), room).readAllBytes();
          room -= bytes.length;
          if (room == 0) {
            return Optional.empty();
          }
          classes.put(
              name.substring(0, name.length() - ".class".length()).replace('/', '.'), bytes);
        }
      }
    } catch (IOException | IllegalArgumentException unreadable) {
      return Optional.empty();
    }
    String name = path.getFileName().toString();
    return Optional.of(
        new Jar(
            name,
            new ProjectFile("lib/" + name, MoreFiles.asByteSource(path), ProjectFile.Access.PLAIN),
            classes));
  }

  /** The sources go in beside the classes, for whoever maintains the project. */
  static Jar of(
      String name, NavigableMap<String, byte[]> classes, NavigableMap<String, String> sources) {
    NavigableMap<String, byte[]> entries = new TreeMap<>();
    classes.forEach((type, bytes) -> entries.put(type.replace('.', '/') + ".class", bytes));
    sources.forEach((type, text) ->
        entries.put(type.replace('.', '/') + ".java", text.getBytes(StandardCharsets.UTF_8)));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> content : entries.entrySet()) {
        ZipEntry entry = new ZipEntry(content.getKey());
        entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
        zip.putNextEntry(entry);
        zip.write(content.getValue());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Jar(name, ProjectFile.of("lib/" + name, bytes.toByteArray()), classes);
  }

  /** Whether Hop comes with a version of this library. */
  public boolean isInHop() {
    return classes.keySet().stream().anyMatch(type -> IN_HOP.stream().anyMatch(type::startsWith));
  }

  /** Whether the code names a package of this library. */
  public boolean isNamedIn(String code) {
    return classes.keySet().stream()
        .map(type -> type.substring(0, type.lastIndexOf('.') + 1))
        .distinct()
        .anyMatch(prefix -> !prefix.isEmpty() && code.contains(prefix));
  }

  public static ClassLoader types(List<Jar> jars, ClassLoader parent) {
    ClassLoader types = parent;
    for (Jar jar : jars) {
      types = new InertClasses(jar.classes(), types);
    }
    return types;
  }
}
