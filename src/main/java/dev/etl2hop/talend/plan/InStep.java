package dev.etl2hop.talend.plan;

import dev.etl2hop.talend.java.JobScope;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Node;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the components that have to see each row at the moment Talend's would, as only Java can.
 */
final class InStep {
  /** Components that change the job's state, or depend on it, as rows pass. */
  private static final Pattern STATEFUL =
      Pattern.compile(
          "tJava\\w*|tGroovy\\w*|tSetGlobalVar|tSetEnv|tFlowToIterate|tContextLoad|tMemorizeRows|tWarn"
              + "|tAssert|tRunJob|tIterateToFlow|tHash(In|Out)put|tBuffer(In|Out)put|#eachRow");

  private static final Pattern DATABASE_WORK =
      Pattern.compile("t\\w+(Output|Row|SP|SCD|Commit|Rollback|LastInsertId|RecordSet)");

  private final JobGraph graph;
  private final Mentions mentions;
  private final Predicate<Link> isShared;

  InStep(JobGraph graph, Mentions mentions, Predicate<Link> isShared) {
    this.graph = graph;
    this.mentions = mentions;
    this.isShared = isShared;
  }

  /**
   * The components on the way between any two that touch the state, or whose order a failure would
   * show; all where the flow takes turns, or ends in a tDie.
   */
  Set<String> in(Subjob subjob, FailureOrder failures) {
    List<Node> nodes = subjob.nodes();
    Set<String> names =
        nodes.stream().map(Node::name).collect(Collectors.toCollection(HashSet::new));
    if (allOf(nodes)) {
      return names;
    }
    boolean changes = nodes.stream().anyMatch(node -> changesState(node, nodes));
    boolean assigns =
        nodes.stream()
            .anyMatch(node ->
                JobScope.assignsContext(mentions.codeOf(node))
                    || node.type().equals("tContextLoad"));
    Set<String> touching =
        nodes.stream()
            .filter(node ->
                changesState(node, nodes)
                    || mentions.codeOf(node).contains("globalMap")
                    || (assigns && mentions.uses(node, "context"))
                    || usesRowOf(node, nodes))
            .map(Node::name)
            .collect(Collectors.toSet());
    Set<String> ordered = new HashSet<>(failures.ordered());
    ordered.addAll(sharingAWrittenFile(nodes));
    ordered.addAll(blamable(nodes));
    if (changes && touching.size() > 1) {
      ordered.addAll(touching);
    }
    return ordered.isEmpty() ? Set.of() : between(ordered, nodes, names);
  }

  private Set<String> between(Set<String> touching, List<Node> nodes, Set<String> names) {
    List<Link> links =
        new ArrayList<>(nodes.stream().flatMap(node -> graph.rowsFrom(node).stream()).toList());
    for (int before = -1; before != names.size(); ) {
      before = names.size();
      names.removeIf(name ->
          !touching.contains(name)
              && links.stream()
                      .filter(link -> link.source().equals(name) || link.target().equals(name))
                      .count()
                  < 2);
      links.removeIf(link -> !names.contains(link.source()) || !names.contains(link.target()));
    }
    return names;
  }

  private boolean allOf(List<Node> nodes) {
    return nodes.stream()
            .anyMatch(node -> (nodes.size() > 1 && node.type().equals("tDie")) || reloads(node))
        || linksFrom(nodes).anyMatch(link -> link.kind() == Link.Kind.TURN);
  }

  /** An error trigger has to learn which component failed first, which only a class tells. */
  private List<String> blamable(List<Node> nodes) {
    boolean handled = nodes.size() > 1 && linksFrom(nodes).anyMatch(link -> link.kind().isError());
    return nodes.stream()
        .filter(node -> handled && RowFailures.arePossible(graph, node))
        .map(Node::name)
        .toList();
  }

  private Stream<Link> linksFrom(List<Node> nodes) {
    return nodes.stream().flatMap(node -> graph.from(node).stream());
  }

  /** The components that name one file, unless they all only read it. */
  private static List<String> sharingAWrittenFile(List<Node> nodes) {
    return nodes.stream()
        .filter(node -> !node.settings().text("FILENAME").isEmpty())
        .collect(Collectors.groupingBy(node -> node.settings().text("FILENAME")))
        .values()
        .stream()
        .filter(users -> users.size() > 1)
        .filter(users -> !users.stream().allMatch(node -> node.type().startsWith("tFileInput")))
        .flatMap(List::stream)
        .map(Node::name)
        .toList();
  }

  private boolean changesState(Node node, List<Node> subjob) {
    return STATEFUL.matcher(node.type()).matches()
        || usesDatabaseInOrder(node, subjob)
        || mentions.writesState(node)
        || mentions.uses(node, "Numeric")
        || graph.into(node).stream().anyMatch(isShared)
        || (mentions.readsAny(node)
            && subjob.stream()
                .anyMatch(other -> mentions.codeOf(other).contains(node.name() + "_")));
  }

  /** A parent's row has to be written before its child's, and a commit has to follow both. */
  private static boolean usesDatabaseInOrder(Node node, List<Node> subjob) {
    Predicate<Node> writes =
        each ->
            DATABASE_WORK.matcher(each.type()).matches()
                && Stream.of(
                        "CONNECTION",
                        "USE_EXISTING_CONNECTION",
                        "COMMIT_EVERY",
                        "dieOnError",
                        "RECORDSET_FIELD")
                    .anyMatch(each.settings().values()::containsKey);
    return writes.test(node) && subjob.stream().filter(writes).count() > 1;
  }

  private boolean usesRowOf(Node node, List<Node> subjob) {
    return subjob.stream()
        .flatMap(other -> graph.into(other).stream())
        .anyMatch(link -> isShared.test(link) && mentions.uses(node, link.name()));
  }

  private static boolean reloads(Node node) {
    return node.mapper().stream()
        .flatMap(mapper -> mapper.inputs().stream())
        .anyMatch(input -> !input.load().isOnce());
  }
}
