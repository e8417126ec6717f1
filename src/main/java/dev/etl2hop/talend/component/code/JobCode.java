package dev.etl2hop.talend.component.code;

import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.type.Type;
import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Identifiers;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.hop.java.RuntimeLibrary;
import dev.etl2hop.report.Finding;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.ClassCompiler;
import dev.etl2hop.talend.java.JobLibraries;
import dev.etl2hop.talend.java.PrintedFloats;
import dev.etl2hop.talend.java.UserCode;
import dev.etl2hop.talend.java.lowering.JavaVersions;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.model.TalendType;
import dev.etl2hop.talend.plan.JobGraph;
import dev.etl2hop.talend.plan.JobPlan;
import dev.etl2hop.talend.plan.JvmArguments;
import dev.etl2hop.talend.plan.Synthetic;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the Java of a job's components has in common. Talend puts a whole subjob, with its
 * iterations and conditions, into one method, so a variable of one component is in scope in others.
 */
public final class JobCode {
  private record Shared(String owner, String name, Type type) {}

  private final JobGraph graph;
  private final JobLibraries libraries;
  private final JavaVersions versions;
  private final ComparedTexts comparedTexts;
  private final ExceptionTexts exceptionTexts;
  private final Map<String, Identifiers> names = new HashMap<>();
  private final Map<String, UserCode> code = new LinkedHashMap<>();
  private final Map<String, Set<Shared>> shared = new HashMap<>();

  public static JobCode of(JobPlan plan) {
    return plan.derived(JobCode.class, JobCode::new);
  }

  private JobCode(JobPlan plan) {
    graph = plan.graph();
    versions =
        new JavaVersions(JvmArguments.of(plan.job().settings()).setUtf8(), plan.keepsContext());
    comparedTexts = new ComparedTexts(graph.nodes());
    exceptionTexts = new ExceptionTexts(plan);
    libraries = new JobLibraries(graph.nodes(), plan.project());
    graph.nodes().stream()
        .filter(node -> node.type().matches("tJava(Row|Flex)?"))
        .forEach(node -> code.put(node.name(), Statements.read(node, text -> text)));
    if (code.values().stream().anyMatch(statements -> !statements.declaredNames().isEmpty())) {
      graph.nodes().forEach(this::findShared);
    }
  }

  /** What the compiler has to know of a component's Java. */
  public ClassCompiler.Written written(Node node, List<UserCode> statements, List<String> calls) {
    String types =
        sharedWith(node).stream()
            .map(variable -> variable.type().toString())
            .collect(Collectors.joining(" "));
    return new ClassCompiler.Written(
        libraries,
        namesIn(node).and(Identifiers.in(types)).and(Identifiers.inAll(calls.stream())),
        statements,
        node.expressions().filter(PrintedFloats::mayMakeText).toList(),
        datePatterns(node),
        versions);
  }

  private static List<String> datePatterns(Node node) {
    return Streams.concat(
            node.schemas().stream()
                .flatMap(schema -> schema.columns().stream())
                .filter(column -> column.type() == TalendType.DATE)
                .map(Column::pattern),
            node.settings().table("CHECKCOLS").stream().map(row -> row.text("DATEPATTERN")),
            node.settings().table("DATESELECT").stream().map(row -> row.text("PATTERN")))
        .map(String::strip)
        .distinct()
        .toList();
  }

  /** What the component's Java does that depends on the rest of the job, and may differ in Hop. */
  public Stream<Finding> findings(Node node) {
    boolean callsRoutine =
        namesIn(node).unqualified().stream().anyMatch(RuntimeLibrary::isRoutine)
            || !libraries.routines().namedIn(namesIn(node)).isEmpty();
    return Stream.concat(
        comparedTexts.in(node).stream(),
        exceptionTexts.in(node, Optional.ofNullable(code.get(node.name())), callsRoutine));
  }

  /** Keeps the variables that the class shares with other components in step with theirs. */
  public void share(Node node, TalendClass java) {
    for (Shared variable : sharedWith(node)) {
      String key = Code.literal(variable.owner() + "." + variable.name());
      Type type =
          variable.type().isPrimitiveType()
              ? variable.type().asPrimitiveType().toBoxedType()
              : variable.type();
      if (!variable.owner().equals(node.name()) || !java.hasStatements()) {
        java.fields().line("%s %s;", variable.type(), variable.name());
      }
      java.in(Phase.ENTER)
          .line(
              "%s = (%s) jobRun.state(\"variables\").getOrDefault(%s, %1$s);",
              variable.name(), type, key);
      java.in(Phase.LEAVE).line("jobRun.state(\"variables\").put(%s, %s);", key, variable.name());
    }
  }

  boolean isShared(Node owner, String variable) {
    return sharedWith(owner).stream()
        .anyMatch(each -> each.owner().equals(owner.name()) && each.name().equals(variable));
  }

  /** Whether the component's Java uses a variable that no component declares for it. */
  boolean leavesOpen(Node node, String name) {
    return namesIn(node).unqualified().contains(name)
        && !declares(node, name)
        && sharedWith(node).stream().noneMatch(variable -> variable.name().equals(name));
  }

  private Set<Shared> sharedWith(Node node) {
    return shared.getOrDefault(node.name(), Set.of());
  }

  private boolean declares(Node node, String name) {
    return Optional.ofNullable(code.get(node.name()))
            .filter(statements -> statements.declaredNames().contains(name))
            .isPresent()
        || graph.links().stream().anyMatch(link -> link.name().equals(name));
  }

  private Identifiers namesIn(Node node) {
    return names.computeIfAbsent(
        node.name(),
        _ ->
            Identifiers.inAll(
                Stream.concat(
                        node.expressions(),
                        node.schemas().stream()
                            .flatMap(schema -> schema.columns().stream())
                            .flatMap(column -> Stream.of(column.defaultValue(), column.pattern())))
                    .distinct()
                    .map(text -> libraries.routines().packages().strip(text))));
  }

  private void findShared(Node user) {
    for (Node owner : sameMethod(user)) {
      for (VariableDeclarator variable :
          Optional.ofNullable(code.get(owner.name()))
              .map(Statements::outerVariables)
              .orElse(List.of())) {
        if (leavesOpen(user, variable.getNameAsString()) && isPortable(variable.getType(), owner)) {
          Shared found = new Shared(owner.name(), variable.getNameAsString(), variable.getType());
          Stream.of(user, owner)
              .forEach(node ->
                  shared.computeIfAbsent(node.name(), _ -> new LinkedHashSet<>()).add(found));
        }
      }
    }
  }

  private boolean isPortable(Type type, Node owner) {
    Set<String> named = Identifiers.in(type.toString()).all();
    return !type.isVarType()
        && Objects.requireNonNull(code.get(owner.name()))
            .all(ClassOrInterfaceDeclaration.class)
            .stream()
            .noneMatch(local -> named.contains(local.getNameAsString()));
  }

  /** Nearest first. */
  private List<Node> sameMethod(Node node) {
    return Streams.stream(Traverser.forGraph(this::neighboursInMethod).breadthFirst(node.name()))
        .map(graph::node)
        .toList();
  }

  private List<String> neighboursInMethod(String name) {
    Node node = graph.node(name);
    return Stream.concat(graph.into(node).stream(), graph.from(node).stream())
        .filter(link ->
            !link.kind().startsSubjob()
                || link.kind() == Link.Kind.ITERATE
                || graph.node(link.target()).type().equals(Synthetic.CONDITION))
        .flatMap(link -> Stream.of(link.source(), link.target()))
        .toList();
  }
}
