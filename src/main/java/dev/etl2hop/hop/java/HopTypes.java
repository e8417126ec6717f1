package dev.etl2hop.hop.java;

import com.google.common.cache.CacheBuilder;
import java.net.URL;
import java.util.Collections;
import java.util.List;
import java.util.Set;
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
          "org.apache.hc.",
          "org.apache.poi.",
          "net.minidev.json.",
          "com.fasterxml.jackson.core.",
          "com.fasterxml.jackson.databind.",
          "com.google.common.",
          "com.jcraft.jsch.",
          "jakarta.activation.",
          "jakarta.mail.");

  /** A compiler tries each name in every imported package, so most look-ups are misses. */
  private final Set<String> missing =
      Collections.newSetFromMap(
          CacheBuilder.newBuilder().maximumSize(50_000).<String, Boolean>build().asMap());

  HopTypes() {
    super(ClassLoader.getPlatformClassLoader());
  }

  @Override
  protected @Nullable URL findResource(String path) {
    boolean shared = SHARED.stream().anyMatch(path.replace('/', '.')::startsWith);
    return shared ? HopTypes.class.getClassLoader().getResource(path) : null;
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (missing.contains(name)) {
      throw new Missing(name);
    }
    try {
      return super.loadClass(name, resolve);
    } catch (ClassNotFoundException e) {
      missing.add(name);
      throw e;
    }
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (SHARED.stream().anyMatch(name::startsWith)) {
      return HopTypes.class.getClassLoader().loadClass(name);
    }
    throw new Missing(name);
  }

  /** Has no stack trace, which would cost more than the look-up. */
  private static final class Missing extends ClassNotFoundException {
    private static final long serialVersionUID = 1;

    Missing(String name) {
      super(name);
    }

    @Override
    public synchronized Throwable fillInStackTrace() {
      return this;
    }
  }
}
