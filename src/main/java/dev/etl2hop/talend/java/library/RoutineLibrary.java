package dev.etl2hop.talend.java.library;

import com.github.javaparser.ast.Node;
import com.google.common.base.Suppliers;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.ImmutableSortedSet;
import com.google.common.graph.Traverser;
import dev.etl2hop.hop.java.ClassSource;
import dev.etl2hop.hop.java.Identifiers;
import dev.etl2hop.hop.java.Janino;
import dev.etl2hop.hop.model.JavaClass;
import dev.etl2hop.report.Finding;
import dev.etl2hop.talend.java.lowering.JaninoLowering;
import dev.etl2hop.talend.java.lowering.JavaVersions;
import dev.etl2hop.talend.model.TalendProject;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A project's own routines, and the jars that they name. A routine travels inside each class that
 * uses it, unless all of them must share one copy or Janino cannot compile it: then it is in a jar.
 */
public final class RoutineLibrary {
  private static final LoadingCache<TalendProject, RoutineLibrary> LIBRARIES =
      CacheBuilder.newBuilder()
          .weakKeys()
          .softValues()
          .build(CacheLoader.from(RoutineLibrary::new));

  /** How a class gets at a routine. */
  public sealed interface Access {}

  /** With the routines that it uses, each after those that it depends on. */
  public record Carried(List<JavaClass.Helper> helpers) implements Access {}

  public record InJar(String reason) implements Access {}

  private final Set<String> names;
  private final TalendPackages packages;
  private final List<Jar> jars;
  private final Supplier<RoutineBuild> build;
  private final Supplier<ClassLoader> types;
  private final Map<String, Access> access = new HashMap<>();
  private final Map<String, List<JavaVersions.Member>> members = new HashMap<>();

  public static RoutineLibrary of(TalendProject project) {
    return LIBRARIES.getUnchecked(project);
  }

  private RoutineLibrary(TalendProject project) {
    NavigableMap<String, Routine> written = new TreeMap<>();
    project.routines().forEach((name, source) -> written.put(name, Routine.parse(name, source)));
    names = Set.copyOf(written.keySet());
    packages =
        TalendPackages.including(written.values().stream().map(Routine::packageName).toList());
    jars =
        project.routineJars().stream()
            .flatMap(name -> project.jar(name).flatMap(Jar::read).stream())
            .toList();
    ClassLoader libraries = Jar.types(jars, Janino.TYPES);
    written.replaceAll((name, routine) -> routine.outside(packages));
    build = Suppliers.memoize(() -> new RoutineBuild(written, libraries));
    types = Suppliers.memoize(() -> new InertClasses(build.get().jar.classes(), libraries));
  }

  public TalendPackages packages() {
    return packages;
  }

  /** The jars that the routines name and that the export holds. */
  public List<Jar> jars() {
    return jars;
  }

  /** Loads the routines and their jars, for compilers to look at. */
  public ClassLoader types() {
    return types.get();
  }

  public Jar compiled() {
    return build.get().jar;
  }

  public String qualified(String name) {
    return build.get().packageName + "." + name;
  }

  /** Gives a static import from one of these routines its package. */
  public String qualifyStatic(String importLine, List<String> routines) {
    String start = "import static ";
    boolean fromRoutine =
        routines.stream().anyMatch(name -> importLine.startsWith(start + name + "."));
    return fromRoutine ? start + qualified(importLine.substring(start.length())) : importLine;
  }

  /** The jar's own copy of Numeric, which has to be told the run's sequences too. */
  public Optional<String> numeric() {
    return Optional.of(qualified("system.Numeric")).filter(compiled().classes()::containsKey);
  }

  public String source(String name) {
    return routine(name).source();
  }

  /** The usable routines that some code names. */
  public List<String> namedIn(Identifiers code) {
    return code.unqualified().stream()
        .filter(name -> names.contains(name) && build.get().routines.containsKey(name))
        .sorted()
        .toList();
  }

  /** Why a routine or a member that the code names is not there. */
  public Optional<String> lossFor(Identifiers code) {
    if (Collections.disjoint(names, code.unqualified())) {
      return Optional.empty();
    }
    return build.get().losses.stream()
        .filter(loss ->
            code.unqualified().contains(loss.routine()) && code.all().contains(loss.member()))
        .map(loss -> "%s, line %s: %s".formatted(loss.routine(), loss.line(), loss.message()))
        .findFirst();
  }

  public synchronized Access access(String name) {
    Access known = access.get(name);
    if (known == null) {
      known = decide(name);
      access.put(name, known);
    }
    return known;
  }

  /** The members of these routines, and of theirs, that code with these names may run. */
  public synchronized List<JavaVersions.Member> membersRunBy(
      List<String> routines, Set<String> called) {
    Set<String> methods = namesReached(routines, called);
    return reachedFrom(routines).stream()
        .flatMap(name -> members.computeIfAbsent(name, this::membersOf).stream())
        .filter(member -> member.runsWith(methods))
        .toList();
  }

  /** What a check finds in the same members, each of which it gets with its routine's name. */
  public synchronized List<Finding> findingsIn(
      List<String> routines, Set<String> called, BiFunction<String, Node, Stream<Finding>> check) {
    Set<String> methods = namesReached(routines, called);
    return reachedFrom(routines).stream()
        .flatMap(name -> routine(name).membersRunBy(methods).flatMap(run -> check.apply(name, run)))
        .distinct()
        .toList();
  }

  /** The routines and all that they reach. */
  public NavigableSet<String> reachedFrom(List<String> routines) {
    return ImmutableSortedSet.copyOf(Traverser.forGraph(this::used).breadthFirst(routines));
  }

  private Set<String> namesReached(List<String> routines, Set<String> called) {
    NavigableSet<String> reached = reachedFrom(routines);
    Set<String> found = new HashSet<>(called);
    for (int before = 0; !reached.isEmpty() && before < found.size(); ) {
      before = found.size();
      reached.forEach(name -> found.addAll(routine(name).namesReachedFrom(found)));
    }
    return found;
  }

  private List<JavaVersions.Member> membersOf(String name) {
    return JavaVersions.membersOf(
        routine(name).in(build.get().packageName), types(), access(name) instanceof Carried);
  }

  private List<String> used(String name) {
    return namedIn(Identifiers.in(routine(name).source())).stream()
        .filter(other -> !other.equals(name))
        .toList();
  }

  private Routine routine(String name) {
    return Objects.requireNonNull(build.get().routines.get(name));
  }

  private Access decide(String name) {
    Routine routine = routine(name);
    Optional<String> reason =
        routine.unit().isEmpty()
            ? Optional.of("is not Java that Hop compiles")
            : routine.reasonToShare();
    if (reason.isPresent()) {
      return new InJar(reason.get());
    }
    Set<JavaClass.Helper> helpers = new LinkedHashSet<>();
    for (String other : used(name)) {
      if (reachedFrom(List.of(other)).contains(name)
          || !(access(other) instanceof Carried carried)) {
        return new InJar("depends on " + other);
      }
      helpers.addAll(carried.helpers());
    }
    String body = routine.publicMembers();
    List<String> others =
        used(name).stream().map(other -> "import " + qualified(other) + ";").toList();
    List<String> imports =
        Stream.concat(
                others.stream(),
                routine.imports().stream().map(line -> qualifyStatic(line, used(name))))
            .toList();
    List<JavaClass.Helper> itself = List.of(new JavaClass.Helper(name, ""));
    String header = new ClassSource(imports, body, itself).header();
    String lowered =
        JaninoLowering.lowerHelper(name, header + body, types())
            .map(text -> text.substring(header.length()))
            .orElse(body);
    Optional<Janino.Fault> fault =
        Janino.check(
            "package "
                + build.get().packageName
                + ";\n"
                + new ClassSource(imports, lowered, itself).header()
                + "public class "
                + name
                + " {\n"
                + lowered
                + "\n}",
            types());
    if (fault.isPresent()) {
      return new InJar("is more than Hop's compiler takes (" + fault.get().message() + ")");
    }
    helpers.add(
        new JavaClass.Helper(
            name, (String.join("\n", routine.imports()) + "\n\n" + lowered).strip()));
    return new Carried(List.copyOf(helpers));
  }
}
