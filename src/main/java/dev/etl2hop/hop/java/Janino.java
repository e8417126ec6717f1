package dev.etl2hop.hop.java;

import com.google.common.base.Throwables;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import java.io.IOException;
import java.io.StringReader;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.codehaus.commons.compiler.CompileException;
import org.codehaus.commons.compiler.InternalCompilerException;
import org.codehaus.janino.ClassLoaderIClassLoader;
import org.codehaus.janino.IClassLoader;
import org.codehaus.janino.Parser;
import org.codehaus.janino.Scanner;
import org.codehaus.janino.UnitCompiler;

/** Compiles Java with the compiler that Hop will use, only to learn whether it can. */
public final class Janino {
  /** The version that generated classes are compiled for. */
  public static final int JAVA_VERSION = 8;

  public static final ClassLoader TYPES = new HopTypes();

  /** Janino learns the JDK's classes once per loader, and remembers every name that it missed. */
  private static final int COMPILATIONS_PER_LOADER = 2_000;

  /** A job sees Hop's classes, and those with its routines. */
  private static final int LOADERS_PER_THREAD = 4;

  private static final ThreadLocal<Janino> CURRENT = ThreadLocal.withInitial(Janino::new);

  /** The shapes that have compiled, by the classes that they saw. */
  private static final LoadingCache<ClassLoader, Set<Shape>> COMPILED =
      CacheBuilder.newBuilder()
          .weakKeys()
          .build(
              CacheLoader.from(() ->
                  Collections.newSetFromMap(
                      CacheBuilder.newBuilder()
                          .maximumSize(20_000)
                          .<Shape, Boolean>build()
                          .asMap())));

  private final LoadingCache<ClassLoader, IClassLoader> loaders =
      CacheBuilder.newBuilder()
          .maximumSize(LOADERS_PER_THREAD)
          .build(CacheLoader.from(types -> new ClassLoaderIClassLoader(types)));
  private int compilations;

  /**
   * What the compiler refused.
   *
   * @param line the line that it points at, as text; empty when it points at none
   */
  public record Fault(String message, String line) {}

  private Janino() {}

  public static Optional<Fault> check(String compilationUnit) {
    return check(compilationUnit, TYPES);
  }

  /** As {@link #check(String)}, for code that sees further classes. */
  public static Optional<Fault> check(String compilationUnit, ClassLoader types) {
    Set<Shape> compiled = COMPILED.getUnchecked(types);
    Shape shape = Shape.of(compilationUnit);
    if (compiled.contains(shape)) {
      return Optional.empty();
    }
    Optional<Fault> fault = compile(compilationUnit, CURRENT.get().loader(types), types);
    if (fault.isEmpty()) {
      compiled.add(shape);
    }
    return fault;
  }

  private IClassLoader loader(ClassLoader types) {
    if (++compilations % COMPILATIONS_PER_LOADER == 0) {
      loaders.invalidateAll();
    }
    return loaders.getUnchecked(types);
  }

  private static Optional<Fault> compile(String source, IClassLoader loader, ClassLoader types) {
    try {
      Parser parser = new Parser(new Scanner(null, new StringReader(source)));
      parser.setSourceVersion(JAVA_VERSION);
      UnitCompiler compiler = new UnitCompiler(parser.parseAbstractCompilationUnit(), loader);
      compiler.setTargetVersion(JAVA_VERSION);
      Map<String, byte[]> classes = new LinkedHashMap<>();
      compiler.compileUnit(
          false, false, false, file -> classes.put(file.getThisClassName(), file.toByteArray()));
      Verifier.verify(classes, types);
      return Optional.empty();
    } catch (CompileException e) {
      String message = String.valueOf(e.getMessage());
      if (e.getLocation() == null) {
        return Optional.of(new Fault(message, ""));
      }
      String line =
          source.lines().skip(e.getLocation().getLineNumber() - 1L).findFirst().orElse("");
      return Optional.of(new Fault(message.replace(e.getLocation() + ": ", ""), line.strip()));
    } catch (IOException
        | InternalCompilerException
        | AssertionError
        | LinkageError
        | StackOverflowError
        | IllegalStateException
        | IndexOutOfBoundsException e) {
      String message = String.valueOf(Throwables.getRootCause(e).getMessage());
      return Optional.of(new Fault(message.lines().findFirst().orElse(""), ""));
    }
  }
}
