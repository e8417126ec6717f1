package dev.etl2hop.talend.java.library;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import javassist.bytecode.ClassFile;
import org.jspecify.annotations.Nullable;

/**
 * Lets compilers look at an export's classes without running any of their code. Janino reads
 * constants by reflection, which would run static initialisers, so those are left out.
 */
public final class InertClasses extends ClassLoader {
  private static final String SUFFIX = ".class";

  private final Map<String, byte[]> classes;

  /** Takes class files by binary name. */
  public InertClasses(Map<String, byte[]> classes, ClassLoader parent) {
    super(parent);
    this.classes = classes;
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] original = classes.get(name);
    if (original == null) {
      throw new ClassNotFoundException(name);
    }
    try {
      ClassFile file = new ClassFile(new DataInputStream(new ByteArrayInputStream(original)));
      file.getMethods().removeIf(method -> method.isStaticInitializer());
      ByteArrayOutputStream inert = new ByteArrayOutputStream();
      file.write(new DataOutputStream(inert));
      return defineClass(name, inert.toByteArray(), 0, inert.size());
    } catch (IOException | LinkageError | SecurityException unusable) {
      throw new ClassNotFoundException(name, unusable);
    }
  }

  @Override
  public @Nullable InputStream getResourceAsStream(String path) {
    InputStream inherited = getParent().getResourceAsStream(path);
    if (inherited != null || !path.endsWith(SUFFIX)) {
      return inherited;
    }
    byte[] file = classes.get(path.substring(0, path.length() - SUFFIX.length()).replace('/', '.'));
    return file == null ? null : new ByteArrayInputStream(file);
  }
}
