package dev.etl2hop.talend.assemble;

import dev.etl2hop.report.FindingKind;
import dev.etl2hop.runtime.job.JobRun;
import dev.etl2hop.talend.component.Call;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Link.Kind;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.plan.JobGraph;
import dev.etl2hop.talend.plan.JobPlan;
import dev.etl2hop.talend.plan.Subjob;
import dev.etl2hop.talend.plan.Synthetic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Lays a job's triggers out as steps. Talend calls a triggered subjob as a method, depth first. A
 * failure unwinds all of those calls; only then do the failed subjob's handlers and the catchers
 * run.
 */
final class Triggers {
  static final FindingKind LOOP =
      FindingKind.manual(
          "trigger-loop", "Its triggers form a loop.", "Redraw them as a tLoop and convert again.");

  /** Where a chain of subjobs runs, which decides what a failure in it leads to. */
  enum Place {
    /** Failures are handled, caught, and then left behind. */
    JOB,
    /** Failures are handled, but not caught again. */
    CATCHER,
    /** A failure ends the file; the subjob that called it deals with that. */
    TURN
  }

  private record Key(String head, Tracks next, Tracks unwound, Place place) {}

  private final JobPlan plan;
  private final JobGraph graph;
  private final JobFiles files;
  private final Steps steps = new Steps();
  private final Map<Key, Tracks> laidOut = new HashMap<>();
  private final Set<String> underWay = new HashSet<>();

  Triggers(JobPlan plan, JobFiles files) {
    this.plan = plan;
    this.graph = plan.graph();
    this.files = files;
  }

  /** Subjobs one after the other. A failure in one does not stop the next. */
  Step roots(List<Subjob> roots, Place place) {
    Tracks next = Tracks.END;
    for (Subjob root : roots.reversed()) {
      next = run(root, next, next, place);
    }
    return next.clean();
  }

  private Tracks run(Subjob subjob, Tracks next, Tracks unwound, Place place) {
    Key key = new Key(subjob.head().name(), next, unwound, place);
    Tracks known = laidOut.get(key);
    if (known != null) {
      return known;
    } else if (files.conversion(subjob.head()).isIdle()) {
      return next;
    } else if (!underWay.add(key.head() + place)) {
      files.conversion(subjob.head()).outcome().add(LOOP.with());
      return next;
    }
    Tracks after = next;
    for (Link link : followers(subjob).reversed()) {
      Tracks target = run(plan.subjobOf(link.target()), after, unwound, place);
      Node source = graph.node(link.source());
      after =
          link.kind() == Kind.RUN_IF
              ? steps.of(
                  OwnedAction.testing(
                      source.name() + " is true",
                      source.name(),
                      List.of("true"),
                      source.position()),
                  target,
                  after)
              : target;
    }
    if (subjob.head().type().equals("tParallelize")) {
      String name = subjob.head().name();
      OwnedAction test =
          OwnedAction.testing("No branch failed", name, List.of("true"), subjob.head().position());
      after = steps.of(test, after, after.afterFailure());
    }
    Tracks failure = failure(subjob, unwound, place);
    List<OwnedAction> actions = files.actionsOf(subjob);
    Tracks result = steps.series(actions, after, failure);
    underWay.remove(key.head() + place);
    laidOut.put(key, result);
    return result;
  }

  /** OnComponentOk and RunIf as each component ends, then OnSubjobOk. */
  private List<Link> followers(Subjob subjob) {
    List<Link> links = new ArrayList<>();
    for (Node node : subjob.nodes()) {
      if (files.conversion(node).hop().calls().isEmpty()) {
        // Behind a placeholder, what it would have called still gets its place in the workflow.
        links.addAll(graph.from(node, Kind.ITERATE));
        links.addAll(graph.from(node, Kind.PARALLELIZE));
        links.addAll(graph.from(node, Kind.OTHER));
      }
      links.addAll(graph.from(node, Kind.SYNCHRONIZE));
      graph.from(node).stream()
          .filter(link -> link.kind() == Kind.COMPONENT_OK || link.kind() == Kind.RUN_IF)
          .forEach(links::add);
    }
    subjob.nodes().forEach(node -> links.addAll(graph.from(node, Kind.SUBJOB_OK)));
    return links;
  }

  private Tracks failure(Subjob subjob, Tracks unwound, Place place) {
    Tracks unhandled = unwound.afterFailure();
    Node head = subjob.head();
    // A tDie with the code 0 ends the job well, unless a later root resets the code.
    boolean diesQuietly =
        head.type().equals("tDie")
            && head.settings().text("CODE").strip().equals("0")
            && plan.endsTheJob(head);
    if (place == Place.TURN) {
      return unhandled;
    } else if (diesQuietly) {
      return new Tracks(Step.SUCCEEDED, Step.SUCCEEDED);
    } else if (!plan.observesFailures()) {
      return unhandled;
    } else if (head.type().equals("tDie")) {
      return steps.series(files.failureOf(subjob), unhandled, unhandled);
    }
    Map<List<Link>, List<String>> suspects = new LinkedHashMap<>();
    List<Link> ownHandlers = handlers(subjob);
    collectSuspects(subjob, ownHandlers, suspects, new HashSet<>());
    Tracks dispatch = handle(ownHandlers, unwound, place);
    for (Map.Entry<List<Link>, List<String>> group : suspects.entrySet()) {
      boolean dies =
          group.getValue().stream().anyMatch(name -> graph.node(name).type().equals("tDie"));
      if (dies || !group.getKey().equals(ownHandlers)) {
        OwnedAction test =
            OwnedAction.testing(
                "Failed in " + group.getValue().getFirst(),
                JobRun.FAILED_COMPONENT,
                group.getValue(),
                head.position().shifted(0, 96));
        dispatch =
            steps.of(test, dies ? unhandled : handle(group.getKey(), unwound, place), dispatch);
      }
    }
    return steps.series(files.failureOf(subjob), dispatch, unhandled);
  }

  /** Groups the components that can fail while the subjob runs by the links that they fire. */
  private void collectSuspects(
      Subjob subjob,
      List<Link> subjobHandlers,
      Map<List<Link>, List<String>> groups,
      Set<String> seen) {
    if (!seen.add(subjob.head().name())) {
      return;
    }
    boolean inTurn = seen.size() > 1;
    for (Node node : subjob.nodes()) {
      List<Link> fired = new ArrayList<>(graph.from(node, Kind.COMPONENT_ERROR));
      fired.addAll(subjobHandlers);
      // A tDie fires nothing; its own link stands in as a key that no other component has.
      List<Link> key =
          node.type().equals("tDie")
              ? List.of(Synthetic.trigger(Kind.OTHER, node, node.name()))
              : fired;
      groups.computeIfAbsent(key, _ -> new ArrayList<>()).add(node.name());
      for (Call call : files.conversion(node).hop().calls()) {
        if (call.target() instanceof Call.Catcher catcher) {
          Subjob target = plan.subjobOf(catcher.head());
          collectSuspects(target, handlers(target), groups, seen);
        }
      }
      for (Link link : graph.from(node)) {
        Subjob target = plan.subjobOf(link.target());
        if (link.kind() == Kind.ITERATE) {
          List<Link> inner = handlers(target);
          collectSuspects(target, inner.isEmpty() ? subjobHandlers : inner, groups, seen);
        } else if (inTurn && link.kind().startsSubjob() && !link.kind().isError()) {
          collectSuspects(target, handlers(target), groups, seen);
        }
      }
    }
  }

  private List<Link> handlers(Subjob subjob) {
    return subjob.nodes().stream()
        .flatMap(node -> graph.from(node, Kind.SUBJOB_ERROR).stream())
        .toList();
  }

  private Tracks handle(List<Link> handlers, Tracks unwound, Place place) {
    Tracks next = handlers.isEmpty() ? unwound.afterFailure() : unwound;
    if (place == Place.JOB) {
      for (Subjob catcher : plan.roots(Triggers::catchesExceptions).reversed()) {
        next = run(catcher, next, next, Place.CATCHER);
      }
    }
    for (Link handler : handlers.reversed()) {
      next = run(plan.subjobOf(handler.target()), next, next, place);
    }
    return next;
  }

  private static boolean catchesExceptions(Node head) {
    return head.type().matches("tLogCatcher|tAssertCatcher")
        && head.settings().flag("CATCH_JAVA_EXCEPTION", true);
  }
}
