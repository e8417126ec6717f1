package dev.etl2hop.talend.java;

import dev.etl2hop.hop.java.ClassSource;
import dev.etl2hop.hop.java.ComponentClass;
import dev.etl2hop.hop.java.Identifiers;
import dev.etl2hop.hop.java.Janino;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.hop.model.JavaClass;
import dev.etl2hop.hop.model.Parameter;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.Finding;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.java.library.Jar;
import dev.etl2hop.talend.java.library.RoutineLibrary;
import dev.etl2hop.talend.java.lowering.JaninoLowering;
import dev.etl2hop.talend.java.lowering.JavaVersions;
import dev.etl2hop.talend.java.lowering.Regexes;
import dev.etl2hop.talend.model.ContextVariable;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns a class with Talend's Java in it into one that Hop compiles. */
public final class ClassCompiler {
  static final FindingKind ROUTINE_IN_JAR =
      FindingKind.partial(
          "routine-in-jar",
          "The routine %s %s, so it is compiled into lib/%s. Its static values last as long as Hop runs.",
          "Run the project's set-up script, which copies the jar into Hop.");
  public static final FindingKind NEEDS_JAR =
      FindingKind.partial(
          "needs-jar",
          "It needs %s, which is in the project's lib folder.",
          "Run the project's set-up script, which copies the jar into Hop.");
  public static final FindingKind HOP_HAS_JAR =
      FindingKind.partial(
          "jar-in-hop",
          "Hop has its own version of %s, which is used instead.",
          "Check that the code works with that version.");

  private static final Pattern CHARACTER = Pattern.compile("'(?:.|\\\\\\w+|\\\\.)'|[cC]har");
  private static final Pattern DECLARED_CHARACTER = Pattern.compile("\\b(?:Character|char) ");

  /**
   * What the user wrote for a class.
   *
   * @param names those in any of the component's Java
   * @param statements the settings that hold whole statements
   * @param texts the Java that may turn a value into text
   * @param patterns the date patterns in its schemas and settings
   */
  public record Written(
      JobLibraries libraries,
      Identifiers names,
      List<UserCode> statements,
      List<String> texts,
      List<String> patterns,
      JavaVersions versions) {}

  /**
   * A class that compiles.
   *
   * @param context the context variables that its code names
   * @param jars those that have to be in Hop for it
   */
  public record Compiled(
      JavaClass java, List<ContextVariable> context, List<Jar> jars, List<Finding> findings) {}

  private final Written written;
  private final RoutineLibrary library;
  private final List<String> imports = new ArrayList<>();
  private final Set<JavaClass.Helper> helpers = new LinkedHashSet<>();
  private final List<String> carried = new ArrayList<>();
  private final Set<Jar> jars = new LinkedHashSet<>();
  private final List<Finding> findings = new ArrayList<>();

  private ClassCompiler(Written written) {
    this.written = written;
    library = written.libraries().routines();
  }

  /**
   * Declares what the code needs, and compiles it.
   *
   * @throws CannotConvert when Janino refuses it
   */
  public static Compiled compile(
      ComponentClass target, List<Parameter> parameters, JobScope scope, Written written) {
    return new ClassCompiler(written).compile(target, parameters, scope);
  }

  private Compiled compile(ComponentClass target, List<Parameter> parameters, JobScope scope) {
    String code = library.packages().strip(target.body());
    Identifiers names = Identifiers.in(code);
    Identifiers own = written.names().within(names);
    List<String> stated =
        written.libraries().importsFor(own).stream().map(library.packages()::strip).toList();
    own =
        own.and(
            Identifiers.in(
                String.join(
                    "\n",
                    stated.stream().filter(line -> line.startsWith("import static")).toList())));
    List<String> routines =
        library.namedIn(own).stream()
            .filter(name -> stated.stream().noneMatch(line -> line.endsWith("." + name + ";")))
            .toList();
    routines.forEach(name -> link(name, target));
    boolean counts =
        (!jars.isEmpty() && library.numeric().isPresent())
            || helpers.stream().anyMatch(helper -> helper.source().contains("Numeric"));
    List<ContextVariable> context =
        scope.declare(target, code, counts ? names.and(Identifiers.in("Numeric")) : names);
    String body = StatusCasts.rewrite(library.packages().strip(target.body()));
    stated.stream().filter(line -> !imports.contains(line)).forEach(imports::add);
    imports.addAll(JobScope.importsFor(Identifiers.in(body), imports));

    List<String> visible =
        Stream.concat(
                imports.stream(),
                carried.stream().map(name -> "import " + library.qualified(name) + ";"))
            .map(line -> library.qualifyStatic(line, routines))
            .toList();
    ClassSource source = new ClassSource(visible, body, List.of());
    ClassLoader types = written.libraries().types(!routines.isEmpty());
    String accepted = accepted(source, types, own, routines);
    findings.addAll(
        written
            .versions()
            .findings(
                new JavaVersions.Transform(source.header(), body, own, patternsIn(body), context),
                library.membersRunBy(routines, own.all()),
                types));
    findings.addAll(library.findingsIn(routines, own.all(), HopProcess::inRoutine));
    findings.addAll(library.findingsIn(routines, own.all(), RoutineEncoding::in));
    findings.addAll(library.findingsIn(routines, own.all(), ExceptionUses::inRoutine));
    addLibraries(String.join("\n", stated) + body, routines);
    List<String> inHop =
        imports.stream()
            .map(line ->
                library.qualifyStatic(
                    line, routines.stream().filter(name -> !carried.contains(name)).toList()))
            .toList();
    return new Compiled(
        new ClassSource(inHop, accepted, List.copyOf(helpers)).assemble(parameters),
        context,
        List.copyOf(jars),
        findings);
  }

  /** The date patterns that the class uses and that may have names. */
  private List<String> patternsIn(String body) {
    return written.patterns().stream()
        .filter(pattern -> !pattern.isEmpty() && !JavaVersions.hasOnlyDigits(pattern))
        .filter(pattern -> body.contains(pattern + ")") || body.contains(pattern + ","))
        .filter(pattern -> JavaExpression.parse(pattern).isPresent())
        .toList();
  }

  private void link(String routine, ComponentClass target) {
    RoutineLibrary.Access access = library.access(routine);
    if (access instanceof RoutineLibrary.Carried copy) {
      carried.add(routine);
      helpers.addAll(copy.helpers());
    } else if (access instanceof RoutineLibrary.InJar inJar) {
      imports.add("import " + library.qualified(routine) + ";");
      findings.add(ROUTINE_IN_JAR.with(routine, inJar.reason(), library.compiled().name()));
      if (jars.add(library.compiled())) {
        library
            .numeric()
            .ifPresent(numeric ->
                target.first(Phase.ENTER).line("%s.useSequences(jobRun.sequences());", numeric));
      }
    }
  }

  /** The body as written if Janino takes it, or else lowered. */
  private String accepted(
      ClassSource source, ClassLoader types, Identifiers own, List<String> routines) {
    boolean misleading =
        written.statements().stream().anyMatch(UserCode::mayMisleadJanino)
            || mayChooseCharacter(source.body())
            || own.all().contains("getMessage")
            || Regexes.mayBeIn(source.body(), own)
            || PrintedFloats.mayBeIn(written.texts(), source.body(), routines);
    Optional<Janino.Fault> fault = misleading ? Optional.empty() : source.fault(types);
    if (!misleading && fault.isEmpty()) {
      return source.body();
    }
    String header = source.header();
    Optional<String> lowered =
        JaninoLowering.lower(header + source.body(), types)
            .map(text -> text.substring(header.length()));
    if (lowered.isPresent() || misleading) {
      fault =
          new ClassSource(source.imports(), lowered.orElse(source.body()), List.of()).fault(types);
    }
    if (fault.isPresent()) {
      throw new CannotConvert(
          new Diagnosis(written.statements(), library.packages(), library.lossFor(own))
              .of(header, source.body(), types, fault.get()));
    }
    return lowered.orElse(source.body());
  }

  /** Janino takes a conditional's character for a number if the other value is one. */
  private boolean mayChooseCharacter(String body) {
    return written.texts().stream()
        .filter(java -> java.contains("?"))
        .anyMatch(
            java -> CHARACTER.matcher(java).find() || DECLARED_CHARACTER.matcher(body).find());
  }

  /** A jar may need any of the others, so code that uses one needs all. */
  private void addLibraries(String code, List<String> routines) {
    List<Jar> available = written.libraries().jars();
    if (!available.isEmpty()) {
      String all =
          code
              + library.reachedFrom(routines).stream()
                  .map(library::source)
                  .collect(Collectors.joining());
      for (Jar jar : available) {
        if (jar.isInHop() && jar.isNamedIn(all)) {
          findings.add(HOP_HAS_JAR.with(jar.name()));
        } else if (!jar.isInHop()
            && available.stream().anyMatch(other -> !other.isInHop() && other.isNamedIn(all))
            && jars.add(jar)) {
          findings.add(NEEDS_JAR.with(jar.name()));
        }
      }
    }
  }
}
