package dev.etl2hop.hop.java;

import com.google.common.base.Throwables;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import java.io.IOException;
import java.io.StringReader;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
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
  private static final int COMPILATIONS_PER_LOADER = 500;

  private static final ThreadLocal<Janino> CURRENT = ThreadLocal.withInitial(Janino::new);

  /** Jobs are often copies of each other, and so are their classes. */
  private static final LoadingCache<String, Optional<Fault>> RECENT =
      CacheBuilder.newBuilder()
          .maximumWeight(8_000_000)
          .weigher((String unit, Optional<Fault> unused) -> unit.length())
          .build(CacheLoader.from(unit -> compile(unit, CURRENT.get().loader(), TYPES)));

  private IClassLoader loader = new ClassLoaderIClassLoader(TYPES);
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
    return types.equals(TYPES)
        ? RECENT.getUnchecked(compilationUnit)
        : compile(compilationUnit, new ClassLoaderIClassLoader(types), types);
  }

  private IClassLoader loader() {
    if (++compilations % COMPILATIONS_PER_LOADER == 0) {
      loader = new ClassLoaderIClassLoader(TYPES);
    }
    return loader;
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
        | IllegalStateException
        | IndexOutOfBoundsException e) {
      String message = String.valueOf(Throwables.getRootCause(e).getMessage());
      return Optional.of(new Fault(message.lines().findFirst().orElse(""), ""));
    }
  }
}
