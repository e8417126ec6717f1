package dev.etl2hop.talend.java;

import com.github.javaparser.ast.ImportDeclaration;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.etl2hop.hop.java.Identifiers;
import dev.etl2hop.hop.java.Janino;
import dev.etl2hop.hop.java.JavaParsers;
import dev.etl2hop.hop.java.RuntimeLibrary;
import dev.etl2hop.talend.java.library.Jar;
import dev.etl2hop.talend.java.library.RoutineLibrary;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.model.TalendProject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The imports, jars and routines of a job. In Talend each component sees those of all others. */
public final class JobLibraries {
  private final RoutineLibrary routines;
  private final List<ImportDeclaration> imports;
  private final List<Jar> jars = new ArrayList<>();

  public JobLibraries(List<Node> nodes, TalendProject project) {
    routines = RoutineLibrary.of(project);
    imports =
        nodes.stream()
            .map(node -> node.settings().text("IMPORT"))
            .distinct()
            .flatMap(JobLibraries::parse)
            .distinct()
            .toList();
    nodes.stream()
        .filter(node -> node.type().equals("tLibraryLoad"))
        .map(JobLibraries::jarName)
        .distinct()
        .forEach(name -> project.jar(name).flatMap(Jar::read).ifPresent(jars::add));
    jars.addAll(routines.jars());
  }

  private static Stream<ImportDeclaration> parse(String text) {
    if (!text.contains("import")) {
      return Stream.empty();
    }
    return JavaParsers.anyVersion().parse(text).getResult().stream()
        .flatMap(unit -> unit.getImports().stream());
  }

  /** The file that a tLibraryLoad means, by its name or as {@code mvn:group/name/version/jar}. */
  public static String jarName(Node libraryLoad) {
    String library = CharMatcher.anyOf("\" ").trimFrom(libraryLoad.settings().text("LIBRARY"));
    List<String> parts =
        Splitter.onPattern("[/\\\\]").splitToList(library.substring(library.indexOf('!') + 1));
    if (!library.startsWith("mvn:") || parts.size() < 3) {
      return parts.get(parts.size() - 1);
    }
    return parts.get(1)
        + (parts.get(0).endsWith("org.talend.libraries") ? "" : "-" + parts.get(2))
        + ".jar";
  }

  public RoutineLibrary routines() {
    return routines;
  }

  /** The export's jars that the job has on its class path. */
  List<Jar> jars() {
    return jars;
  }

  ClassLoader types(boolean withRoutines) {
    return Jar.types(jars, withRoutines ? routines.types() : Janino.TYPES);
  }

  /**
   * The imports that code with these names needs, each of one class: a wildcard could catch a
   * generated name.
   */
  List<String> importsFor(Identifiers code) {
    Map<String, String> byName = new TreeMap<>();
    List<String> statics = new ArrayList<>();
    for (ImportDeclaration line : imports) {
      String name = line.getNameAsString();
      String last = line.getName().getIdentifier();
      if (line.isStatic()) {
        if (line.isAsterisk() ? hasAny(name, code) : code.unqualified().contains(last)) {
          statics.add("import static " + name + (line.isAsterisk() ? ".*;" : ";"));
        }
      } else if (line.isAsterisk()) {
        code.unqualified().stream()
            .filter(word ->
                !JobScope.imports(word)
                    && !RuntimeLibrary.isRoutine(word)
                    && exists(name + "." + word))
            .forEach(word -> byName.putIfAbsent(word, name + "." + word));
      } else if (code.unqualified().contains(last) && !routines.packages().holds(name)) {
        byName.put(last, name);
      }
    }
    return Stream.concat(
            byName.values().stream().map(type -> "import " + type + ";"), statics.stream())
        .toList();
  }

  /**
   * A class that cannot be looked into, as a routine, is taken to have what any bare call names.
   */
  private boolean hasAny(String type, Identifiers code) {
    try {
      Class<?> owner = types(false).loadClass(type);
      return Stream.concat(Stream.of(owner.getMethods()), Stream.of(owner.getFields()))
          .anyMatch(member -> code.unqualified().contains(member.getName()));
    } catch (ClassNotFoundException | LinkageError absent) {
      return routines.packages().holds(type);
    }
  }

  private boolean exists(String type) {
    return Character.isUpperCase(type.charAt(type.lastIndexOf('.') + 1))
        && (Janino.TYPES.getResource(type.replace('.', '/') + ".class") != null
            || jars.stream().anyMatch(jar -> jar.classes().containsKey(type)));
  }
}
