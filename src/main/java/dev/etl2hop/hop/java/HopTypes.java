package dev.etl2hop.hop.java;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.io.Resources;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Loads only the classes that a User Defined Java Class sees in Hop too. */
final class HopTypes extends ClassLoader {
  /** Libraries that are both ours and in Hop's lib/core, or in its Janino plugin. */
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
          "org.codehaus.commons.compiler.",
          "org.codehaus.janino.",
          "net.minidev.json.",
          "com.fasterxml.jackson.core.",
          "com.fasterxml.jackson.databind.",
          "com.google.common.",
          "com.jcraft.jsch.",
          "jakarta.activation.",
          "jakarta.mail.");

  private static final Set<String> JDK_PACKAGES =
      ModuleLayer.boot().modules().stream()
          .flatMap(module -> module.getPackages().stream())
          .collect(Collectors.toSet());

  /** A compiler tries each name in every imported package, so most look-ups are misses. */
  private final LoadingCache<String, Optional<Class<?>>> classes =
      CacheBuilder.newBuilder().maximumSize(50_000).build(CacheLoader.from(HopTypes::find));

  /** Eclipse's compiler reads the same class files for every source. */
  private final LoadingCache<String, Optional<byte[]>> files =
      CacheBuilder.newBuilder().maximumSize(2_000).build(CacheLoader.from(this::read));

  HopTypes() {
    super(ClassLoader.getPlatformClassLoader());
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    return classes.getUnchecked(name).orElseThrow(() -> new Missing(name));
  }

  @Override
  public @Nullable URL getResource(String path) {
    return ownerOf(StringUtils.removeEnd(path, ".class").replace('/', '.'))
        .map(owner -> owner.getResource(path))
        .orElse(null);
  }

  @Override
  public @Nullable InputStream getResourceAsStream(String path) {
    return files.getUnchecked(path).map(ByteArrayInputStream::new).orElse(null);
  }

  private Optional<byte[]> read(String path) {
    URL file = getResource(path);
    try {
      return file == null ? Optional.empty() : Optional.of(Resources.toByteArray(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Optional<Class<?>> find(String name) {
    Optional<ClassLoader> owner = ownerOf(name);
    try {
      return owner.isEmpty() ? Optional.empty() : Optional.of(owner.get().loadClass(name));
    } catch (ClassNotFoundException | LinkageError absent) {
      return Optional.empty();
    }
  }

  private static Optional<ClassLoader> ownerOf(String type) {
    if (JDK_PACKAGES.contains(ClassUtils.getPackageName(type))) {
      return Optional.of(ClassLoader.getPlatformClassLoader());
    }
    return SHARED.stream().anyMatch(type::startsWith)
        ? Optional.ofNullable(HopTypes.class.getClassLoader())
        : Optional.empty();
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
