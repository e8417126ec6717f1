package dev.etl2hop.talend.java.library;

import com.github.javaparser.ast.Node;
import com.google.common.collect.Multimaps;
import com.google.common.hash.Hashing;
import dev.etl2hop.hop.java.Identifiers;
import dev.etl2hop.hop.java.RuntimeLibrary;
import dev.etl2hop.talend.java.library.EclipseCompiler.Problem;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Compiles a project's routines together. A static member that does not compile, most often for
 * want of a library, is left out, so that jobs which use only the others still convert.
 */
final class RoutineBuild {
  /** Why a routine, or the member of that name, cannot be used. */
  record Loss(String routine, String member, int line, String message) {}

  /** Named for the content, so that Hop can hold the routines of many projects and versions. */
  final String packageName;

  final NavigableMap<String, Routine> routines;
  final List<Loss> losses = new ArrayList<>();
  final Jar jar;

  RoutineBuild(NavigableMap<String, Routine> written, ClassLoader types) {
    routines = new TreeMap<>(written);
    String content =
        written.values().stream().map(Routine::source).collect(Collectors.joining("\n"));
    NavigableMap<String, String> system = systemRoutines(content);
    String version =
        Hashing.sha256()
            .hashString(content + system, StandardCharsets.UTF_8)
            .toString()
            .substring(0, 8);
    packageName = "routines_" + version;
    while (true) {
      NavigableMap<String, String> sources = new TreeMap<>();
      system.forEach((name, source) ->
          sources.put(
              packageName + ".system." + name,
              "package " + packageName + ".system;" + source.substring(source.indexOf(';') + 1)));
      routines.forEach(
          (name, routine) -> sources.put(packageName + "." + name, routine.in(packageName)));
      EclipseCompiler.Result result = EclipseCompiler.compile(sources, types);
      if (result.problems().isEmpty()) {
        jar = Jar.of("routines-" + version + ".jar", result.classes(), sources);
        return;
      }
      Multimaps.index(
              result.problems(), problem -> problem.unit().substring(packageName.length() + 1))
          .asMap()
          .forEach(this::leaveOut);
    }
  }

  private void leaveOut(String name, Collection<Problem> problems) {
    Routine routine = Objects.requireNonNull(routines.get(name), () -> problems.toString());
    List<Node> parts = new ArrayList<>();
    for (Problem problem : problems) {
      String message =
          problem.message()
              + (routine.lostCharacterAt(problem.line())
                  ? " (the routine is not saved as UTF-8)"
                  : "");
      List<Node> broken = routine.dispensableAt(problem.line());
      if (broken.isEmpty()) {
        losses.add(new Loss(name, name, problem.line(), message));
        routines.remove(name);
        return;
      }
      losses.add(new Loss(name, Routine.nameOf(broken.get(0)), problem.line(), message));
      parts.addAll(broken);
    }
    routines.put(name, routine.without(parts));
  }

  private static NavigableMap<String, String> systemRoutines(String code) {
    NavigableMap<String, String> sources = new TreeMap<>();
    List<String> unread = new ArrayList<>(List.of(code));
    while (!unread.isEmpty()) {
      for (String name : Identifiers.in(unread.remove(0)).unqualified()) {
        if (RuntimeLibrary.isRoutine(name) && !sources.containsKey(name)) {
          sources.put(name, RuntimeLibrary.source(name));
          unread.add(sources.get(name));
        }
      }
    }
    return sources;
  }
}
