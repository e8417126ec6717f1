package dev.etl2hop.hop.java;

import java.util.Map;
import java.util.Objects;

/** Has the JVM verify compiled classes without running them. Janino writes some that it rejects. */
final class Verifier extends ClassLoader {
  private final Map<String, byte[]> classes;

  private Verifier(Map<String, byte[]> classes, ClassLoader parent) {
    super(parent);
    this.classes = classes;
  }

  /**
   * Takes class files by binary name.
   *
   * @throws VerifyError for the first that the JVM rejects
   */
  static void verify(Map<String, byte[]> classes, ClassLoader types) {
    Verifier loader = new Verifier(classes, types);
    // Asking for members links a class, and does not initialise it.
    classes.forEach((name, bytes) ->
        Objects.requireNonNull(loader.define(name, bytes).getDeclaredConstructors()));
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    byte[] bytes = classes.get(name);
    return bytes == null ? super.loadClass(name, resolve) : define(name, bytes);
  }

  private Class<?> define(String name, byte[] bytes) {
    Class<?> known = findLoadedClass(name);
    return known == null ? defineClass(name, bytes, 0, bytes.length) : known;
  }
}
