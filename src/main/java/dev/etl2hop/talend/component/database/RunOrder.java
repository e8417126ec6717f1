package dev.etl2hop.talend.component.database;

import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.plan.JobPlan;
import dev.etl2hop.talend.plan.Subjob;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What a job's triggers make certain about the order of its components. */
final class RunOrder {
  private final JobPlan plan;

  RunOrder(JobPlan plan) {
    this.plan = plan;
  }

  /** The components of the subjobs whose triggers lead to this one, and of its own. */
  Set<String> before(Node node) {
    return before(node, _ -> true);
  }

  private Set<String> before(Node node, Predicate<Node> passable) {
    Set<String> seen = new HashSet<>();
    Deque<Node> waiting = new ArrayDeque<>(List.of(node));
    while (!waiting.isEmpty()) {
      for (Node each : plan.subjobOf(waiting.remove().name()).nodes()) {
        if (passable.test(each) && seen.add(each.name())) {
          plan.graph().into(each).forEach(link -> waiting.add(plan.graph().node(link.source())));
        }
      }
    }
    return seen;
  }

  /** Whether the one cannot run unless the other, which stands alone, has been started. */
  boolean needs(Node late, Node early) {
    List<Link> triggers = plan.graph().into(early);
    boolean opensThePrejob =
        triggers.size() == 1
            && triggers.getFirst().kind() != Link.Kind.RUN_IF
            && JobPlan.isPre(plan.graph().node(triggers.getFirst().source()))
            && plan.graph().from(plan.graph().node(triggers.getFirst().source())).size() == 1;
    List<Node> otherWays = roots(before(late, node -> !node.name().equals(early.name())));
    return otherWays.isEmpty() || (opensThePrejob && otherWays.stream().noneMatch(JobPlan::isPre));
  }

  /** Whether the first cannot start once the second has run, in the same turn of any loop. */
  boolean neverFollows(Node first, Node second) {
    if (isInPostjob(second) != isInPostjob(first)) {
      return isInPostjob(second);
    }
    Set<String> earlier = before(second);
    return earlier.contains(first.name()) || endsWithin(first, second, earlier);
  }

  /** An iteration, and what a component triggers, end before their subjob's OnSubjobOk fires. */
  private boolean endsWithin(Node first, Node second, Set<String> earlier) {
    Set<String> own = before(first);
    List<Link> leaving =
        triggersInto(own).filter(link -> !earlier.contains(link.target())).toList();
    List<Link> onwards =
        triggersInto(earlier).filter(link -> !own.contains(link.target())).toList();
    List<Link> forks = leaving.stream().filter(link -> earlier.contains(link.source())).toList();
    List<Link> rest = onwards.stream().filter(link -> own.contains(link.source())).toList();
    if (forks.size() != 1 || rest.size() != 1 || roots(before(second)).size() != 1) {
      return false;
    }
    Link early = forks.getFirst();
    Link late = rest.getFirst();
    return plan.subjobOf(early.source()).equals(plan.subjobOf(late.source()))
        && late.kind() == Link.Kind.SUBJOB_OK
        && switch (early.kind()) {
          case ITERATE, COMPONENT_OK, RUN_IF -> true;
          case SUBJOB_OK -> early.outputOrder() < late.outputOrder();
          default -> false;
        };
  }

  /** Whether every loop that the one is in runs the other again too. */
  boolean repeatsOnlyWith(Node node, Node other) {
    Set<String> shared = before(other);
    return triggersInto(before(node))
        .noneMatch(link -> link.kind() == Link.Kind.ITERATE && !shared.contains(link.target()));
  }

  private boolean isInPostjob(Node node) {
    return roots(before(node)).stream().allMatch(root -> root.type().equals("tPostjob"));
  }

  private Stream<Link> triggersInto(Set<String> names) {
    return plan.graph().links().stream()
        .filter(link -> link.kind().startsSubjob() && names.contains(link.target()));
  }

  private List<Node> roots(Set<String> names) {
    return plan.roots(head -> names.contains(head.name())).stream().map(Subjob::head).toList();
  }
}
