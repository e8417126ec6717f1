package dev.etl2hop.talend.java.library;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.jdt.core.compiler.CategorizedProblem;
import org.eclipse.jdt.core.compiler.CharOperation;
import org.eclipse.jdt.core.compiler.IProblem;
import org.eclipse.jdt.internal.compiler.ClassFile;
import org.eclipse.jdt.internal.compiler.CompilationResult;
import org.eclipse.jdt.internal.compiler.Compiler;
import org.eclipse.jdt.internal.compiler.DefaultErrorHandlingPolicies;
import org.eclipse.jdt.internal.compiler.batch.CompilationUnit;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFileReader;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFormatException;
import org.eclipse.jdt.internal.compiler.env.IBinaryField;
import org.eclipse.jdt.internal.compiler.env.ICompilationUnit;
import org.eclipse.jdt.internal.compiler.env.INameEnvironment;
import org.eclipse.jdt.internal.compiler.env.NameEnvironmentAnswer;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;
import org.eclipse.jdt.internal.compiler.impl.Constant;
import org.eclipse.jdt.internal.compiler.problem.DefaultProblemFactory;
import org.jspecify.annotations.Nullable;

/** Compiles in memory with the compiler that Talend Studio uses, so its verdicts are Talend's. */
public final class EclipseCompiler {
  private static final String JAVA_VERSION = "17";

  /**
   * An error.
   *
   * @param unit the name that the source was given under
   */
  public record Problem(String unit, int line, int offset, String message, Kind kind) {}

  /** In the order in which errors are worth reading. */
  public enum Kind {
    SYNTAX,
    UNKNOWN_NAME,
    OTHER
  }

  /** The class files, by binary name, of the units without an error. */
  public record Result(NavigableMap<String, byte[]> classes, List<Problem> problems) {}

  private EclipseCompiler() {}

  /** Each source goes under the qualified name of its public class. */
  public static Result compile(NavigableMap<String, String> sources, ClassLoader types) {
    Result result = new Result(new TreeMap<>(), new ArrayList<>());
    CompilerOptions options =
        new CompilerOptions(
            Map.of(
                CompilerOptions.OPTION_Source, JAVA_VERSION,
                CompilerOptions.OPTION_Compliance, JAVA_VERSION,
                CompilerOptions.OPTION_TargetPlatform, JAVA_VERSION));
    ICompilationUnit[] units =
        sources.entrySet().stream()
            .map(source ->
                new CompilationUnit(
                    source.getValue().toCharArray(),
                    source.getKey().replace('.', '/') + ".java",
                    null))
            .toArray(ICompilationUnit[]::new);
    new Compiler(
            new Environment(types, sources.keySet()),
            DefaultErrorHandlingPolicies.proceedWithAllProblems(),
            options,
            unit -> collect(unit, result),
            new DefaultProblemFactory(Locale.ROOT))
        .compile(units);
    // After a syntax error, the others are the compiler's guesses.
    result
        .problems()
        .sort(
            Comparator.comparing(Problem::unit)
                .thenComparing(Problem::kind)
                .thenComparingInt(Problem::offset));
    return result;
  }

  /** The value of a field that is a constant to the compiler. The class has its binary name. */
  public static Optional<Constant> constant(ClassLoader types, String type, String field) {
    return classFile(types, type.replace('.', '/')).map(ClassFileReader::getFields).stream()
        .flatMap(Stream::of)
        .filter(each -> field.equals(new String(each.getName())))
        .map(IBinaryField::getConstant)
        .filter(value -> !Constant.NotAConstant.equals(value))
        .findFirst();
  }

  private static Optional<ClassFileReader> classFile(ClassLoader types, String path) {
    String file = path + ".class";
    try (InputStream bytes = types.getResourceAsStream(file)) {
      return bytes == null ? Optional.empty() : Optional.of(ClassFileReader.read(bytes, file));
    } catch (IOException | ClassFormatException unreadable) {
      return Optional.empty();
    }
  }

  private static void collect(CompilationResult unit, Result result) {
    if (!unit.hasErrors()) {
      for (ClassFile file : unit.getClassFiles()) {
        result.classes().put(CharOperation.toString(file.getCompoundName()), file.getBytes());
      }
      return;
    }
    String file = new String(unit.getFileName()).replace('\\', '/');
    String name = file.substring(0, file.length() - ".java".length()).replace('/', '.');
    for (CategorizedProblem error : unit.getErrors()) {
      Kind kind =
          switch (error.getID()) {
            case IProblem.ImportNotFound,
                IProblem.UndefinedType,
                IProblem.UndefinedName,
                IProblem.UnresolvedVariable ->
                Kind.UNKNOWN_NAME;
            default ->
                error.getCategoryID() == CategorizedProblem.CAT_SYNTAX ? Kind.SYNTAX : Kind.OTHER;
          };
      result
          .problems()
          .add(
              new Problem(
                  name,
                  error.getSourceLineNumber(),
                  error.getSourceStart(),
                  error.getMessage(),
                  kind));
    }
  }

  private record Environment(ClassLoader types, Set<String> units) implements INameEnvironment {
    @Override
    public @Nullable NameEnvironmentAnswer findType(char[][] name) {
      return classFile(types, new String(CharOperation.concatWith(name, '/')))
          .map(file -> new NameEnvironmentAnswer(file, null))
          .orElse(null);
    }

    @Override
    public @Nullable NameEnvironmentAnswer findType(char[] name, char[][] packageName) {
      return findType(CharOperation.arrayConcat(packageName, name));
    }

    /** A class loader cannot list packages, so one is told by its small first letter. */
    @Override
    public boolean isPackage(char[] @Nullable [] parent, char[] name) {
      char[][] whole =
          parent == null ? new char[][] {name} : CharOperation.arrayConcat(parent, name);
      return !Character.isUpperCase(name[0])
          && !units.contains(CharOperation.toString(whole))
          && findType(whole) == null;
    }

    @Override
    public void cleanup() {}
  }
}
