package dev.etl2hop.hop.java;

import java.net.URL;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Loads only the classes that a User Defined Java Class sees in Hop too. */
final class HopTypes extends ClassLoader {
  /** Libraries that are both ours and in Hop's lib/core. */
  private static final List<String> SHARED =
      List.of(
          RuntimeLibrary.PACKAGE,
          "org.apache.hop.",
          "org.apache.commons.codec.",
          "org.apache.commons.compress.",
          "org.apache.commons.io.",
          "org.apache.commons.lang3.",
          "org.apache.commons.net.",
          "org.apache.poi.",
          "net.minidev.json.",
          "com.fasterxml.jackson.core.",
          "com.fasterxml.jackson.databind.",
          "com.google.common.",
          "com.jcraft.jsch.",
          "jakarta.activation.",
          "jakarta.mail.");

  HopTypes() {
    super(ClassLoader.getPlatformClassLoader());
  }

  @Override
  protected @Nullable URL findResource(String path) {
    boolean shared = SHARED.stream().anyMatch(path.replace('/', '.')::startsWith);
    return shared ? HopTypes.class.getClassLoader().getResource(path) : null;
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (SHARED.stream().anyMatch(name::startsWith)) {
      return HopTypes.class.getClassLoader().loadClass(name);
    }
    throw new ClassNotFoundException(name);
  }
}
