package dev.etl2hop.hop.java;

import com.google.common.base.Splitter;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import com.google.common.io.Resources;
import dev.etl2hop.hop.java.RuntimeClass.Member;
import dev.etl2hop.hop.model.JavaClass;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Picks from the runtime's source what a generated class has to carry. */
public final class RuntimeLibrary {
  static final String PACKAGE = "dev.etl2hop.runtime.";
  private static final String FOLDER = PACKAGE.replace('.', '/');
  private static final String WHOLE = PACKAGE + "flow.";

  private static final NavigableMap<String, String> QUALIFIED_NAMES = list();
  private static final Map<String, RuntimeClass> PARSED = new ConcurrentHashMap<>();

  /** By a class's name and its members' names. Most transforms need the same few cuts. */
  private static final Map<List<String>, JavaClass.Helper> CUT =
      CacheBuilder.newBuilder().maximumSize(2_000).<List<String>, JavaClass.Helper>build().asMap();

  private static final LoadingCache<List<String>, Set<String>> MEMBER_NAMES =
      CacheBuilder.newBuilder()
          .maximumSize(1_000)
          .build(CacheLoader.from(RuntimeLibrary::memberNames));
  private static final LoadingCache<Need, List<JavaClass.Helper>> REACHED =
      CacheBuilder.newBuilder().maximumSize(2_000).build(CacheLoader.from(RuntimeLibrary::cutFor));

  /** The classes and members of the runtime that some code names. */
  private record Need(List<String> classes, Set<String> members) {}

  private RuntimeLibrary() {}

  /** The qualified name of each class, by its simple name. */
  public static NavigableMap<String, String> classes() {
    return QUALIFIED_NAMES;
  }

  /** The classes that code with these names reaches, cut down to the members that it reaches. */
  public static List<JavaClass.Helper> reachedFrom(Identifiers code) {
    List<String> classes = classesNamed(code.unqualified());
    Set<String> members =
        ImmutableSet.copyOf(Sets.intersection(code.all(), MEMBER_NAMES.getUnchecked(classes)));
    return REACHED.getUnchecked(new Need(classes, members));
  }

  /** The names of the members of these classes, and of all classes that they can reach. */
  private static Set<String> memberNames(List<String> classes) {
    Traverser<String> uses =
        Traverser.forGraph(name ->
            parsed(name).members().stream().flatMap(each -> each.classes().stream()).toList());
    return Streams.stream(uses.breadthFirst(classes))
        .flatMap(name -> parsed(name).members().stream())
        .map(Member::name)
        .collect(Collectors.toSet());
  }

  private static List<JavaClass.Helper> cutFor(Need need) {
    Set<String> names = new HashSet<>(need.members());
    NavigableMap<String, RuntimeClass> classes = new TreeMap<>();
    Set<Member> kept = Collections.newSetFromMap(new IdentityHashMap<>());
    need.classes().forEach(name -> classes.put(name, parsed(name)));
    for (int before = -1; before < kept.size(); ) {
      before = kept.size();
      for (RuntimeClass type : List.copyOf(classes.values())) {
        for (Member member : type.members()) {
          if ((member.name().isEmpty() || names.contains(member.name())) && kept.add(member)) {
            names.addAll(member.uses().all());
            member.classes().forEach(name -> classes.computeIfAbsent(name, RuntimeLibrary::parsed));
          }
        }
      }
    }
    Map<String, JavaClass.Helper> helpers = new LinkedHashMap<>();
    Set<String> visited = new HashSet<>();
    Stream.concat(Stream.ofNullable(classes.get("Component")), classes.values().stream())
        .forEach(type -> addAfterItsDependencies(type, kept, visited, helpers));
    return List.copyOf(helpers.values());
  }

  private static void addAfterItsDependencies(
      RuntimeClass type,
      Set<Member> kept,
      Set<String> visited,
      Map<String, JavaClass.Helper> helpers) {
    if (visited.add(type.name())) {
      List<Member> members = type.members().stream().filter(kept::contains).toList();
      for (Member member : members) {
        member
            .classes()
            .forEach(used -> addAfterItsDependencies(parsed(used), kept, visited, helpers));
      }
      List<String> key =
          Stream.concat(Stream.of(type.name()), members.stream().map(Member::name)).toList();
      helpers.put(
          type.name(),
          CUT.computeIfAbsent(key, _ -> new JavaClass.Helper(type.name(), type.source(members))));
    }
  }

  /** Those of the names that are the runtime's classes, in order. */
  static List<String> classesNamed(Set<String> names) {
    return names.stream().filter(QUALIFIED_NAMES::containsKey).sorted().toList();
  }

  private static RuntimeClass parsed(String name) {
    return PARSED.computeIfAbsent(name, RuntimeLibrary::parse);
  }

  /** Whether the class is one of those that stand in for Talend's system routines. */
  public static boolean isRoutine(String name) {
    return QUALIFIED_NAMES.getOrDefault(name, "").startsWith(PACKAGE + "routines.");
  }

  private static RuntimeClass parse(String name) {
    return RuntimeClass.parse(
        source(name), QUALIFIED_NAMES.getOrDefault(name, "").startsWith(WHOLE));
  }

  /** The whole file of a class. */
  public static String source(String name) {
    String qualified = Objects.requireNonNull(QUALIFIED_NAMES.get(name));
    try {
      return Resources.toString(
          Resources.getResource(RuntimeLibrary.class, "/" + qualified.replace('.', '/') + ".java"),
          StandardCharsets.UTF_8);

    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static NavigableMap<String, String> list() {
    try {
      Path code =
          Path.of(RuntimeLibrary.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      if (Files.isDirectory(code)) {
        return list(code.resolve(FOLDER));
      }
      try (FileSystem jar = FileSystems.newFileSystem(code)) {
        return list(jar.getPath(FOLDER));
      }
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException("The runtime's classes cannot be listed", e);
    }
  }

  private static NavigableMap<String, String> list(Path folder) throws IOException {
    NavigableMap<String, String> names = new TreeMap<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.toList()) {
        List<String> parts = Splitter.on('.').splitToList(file.getFileName().toString());
        if (parts.contains("class")
            && parts.getFirst().chars().allMatch(Character::isLetterOrDigit)) {
          names.put(
              parts.getFirst(),
              PACKAGE + file.getName(file.getNameCount() - 2) + "." + parts.getFirst());
        }
      }
    }
    return Collections.unmodifiableNavigableMap(names);
  }
}
