package dev.etl2hop.talend.assemble;

import static dev.etl2hop.hop.model.Tag.tag;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import dev.etl2hop.hop.model.Action;
import dev.etl2hop.hop.model.HopDocument;
import dev.etl2hop.hop.model.Note;
import dev.etl2hop.hop.model.Parameter;
import dev.etl2hop.hop.model.Position;
import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.hop.model.Workflow;
import dev.etl2hop.report.HopElement;
import dev.etl2hop.talend.component.Call;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.Fragment;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.plan.JobPlan;
import dev.etl2hop.talend.plan.Subjob;
import dev.etl2hop.talend.plan.Synthetic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;

/** Makes a job's pipelines and workflows as they are asked for, and notes what is in each. */
final class JobFiles {
  private final JobPlan plan;
  private final Conversions conversions;
  private final Map<String, HopDocument> documents = new LinkedHashMap<>();
  private final ListMultimap<String, HopElement> elements = LinkedListMultimap.create();
  private final Map<String, List<OwnedAction>> actionsByHead = new HashMap<>();
  private final Map<String, String> pipelineNames = new HashMap<>();
  private final Set<String> started = new HashSet<>();

  JobFiles(JobPlan plan, Conversions conversions) {
    this.plan = plan;
    this.conversions = conversions;
  }

  List<HopDocument> documents() {
    return List.copyOf(documents.values());
  }

  /** The transforms and actions of each component, by its name. */
  ListMultimap<String, HopElement> elements() {
    return elements;
  }

  /** The action that runs a shared pipeline, which is then among the job's files. */
  OwnedAction running(SharedPipeline shared, String argument, Position position) {
    documents.put(shared.pipeline().path(), shared.pipeline());
    return shared.actionFor(plan.name(), argument, position);
  }

  Conversion conversion(Node node) {
    return conversions.of(node);
  }

  String path(String suffix) {
    return plan.name().stem() + suffix;
  }

  /** Whether the subjob is a pipeline and nothing else: no action, and no trigger out of it. */
  boolean isPlainPipeline(Subjob subjob) {
    List<Fragment> fragments = subjob.nodes().stream().map(node -> conversion(node).hop()).toList();
    boolean calls = fragments.stream().anyMatch(fragment -> !fragment.calls().isEmpty());
    return fragments.stream().anyMatch(fragment -> !fragment.transforms().isEmpty())
        && fragments.stream().allMatch(each -> each.before().isEmpty() && each.after().isEmpty())
        && !conversion(subjob.head()).isIdle()
        && subjob.nodes().stream().noneMatch(plan::givesStatistics)
        && subjob.nodes().stream()
            .flatMap(node -> plan.graph().from(node).stream())
            .noneMatch(
                link -> link.kind().startsSubjob() && !(calls && link.kind() == Link.Kind.ITERATE));
  }

  /** Writes a subjob that is a plain pipeline under a name of its own. */
  String pipeline(Subjob subjob, String suffix) {
    pipelineNames.putIfAbsent(subjob.head().name(), path(suffix + ".hpl"));
    actionsOf(subjob);
    return Objects.requireNonNull(pipelineNames.get(subjob.head().name()));
  }

  /** The actions that run a subjob, without what it triggers. */
  List<OwnedAction> actionsOf(Subjob subjob) {
    String head = subjob.head().name();
    if (!actionsByHead.containsKey(head)) {
      List<OwnedAction> actions = new ArrayList<>();
      actionsByHead.put(head, actions);
      List<String> measured =
          subjob.nodes().stream().filter(plan::givesStatistics).map(Node::name).toList();
      actions.addAll(statistics("begin_" + head, measured.reversed(), "begin"));
      assemble(subjob, actions);
      actions.addAll(statistics("end_" + head, measured, "success"));
    }
    return Objects.requireNonNull(actionsByHead.get(head));
  }

  /** The action that gives tStatCatcher a message for each origin; none without an origin. */
  List<OwnedAction> statistics(String name, List<String> origins, String message) {
    Map<String, String> settings = Map.of("ORIGINS", String.join(" ", origins), "MESSAGE", message);
    return origins.isEmpty()
        ? List.of()
        : actionsOf(
            Subjob.of(
                Synthetic.node(
                    "statistics_" + name, Synthetic.STATISTICS, new Position(160, 96), settings)));
  }

  /** The action that records a failure of the subjob, for the handlers and catchers that follow. */
  List<OwnedAction> failureOf(Subjob subjob) {
    Position below = subjob.head().position().shifted(0, 96);
    if (plan.graph().nodes().stream().noneMatch(JobPlan::isCatcher)) {
      return List.of(running(SharedPipeline.FAILURE, blamedIn(subjob).name(), below));
    }
    Node recorder = Synthetic.node("failure", Synthetic.FAILURE, new Position(160, 96), Map.of());
    Action action = actionsOf(Subjob.of(recorder)).getFirst().action();
    Tag blamed = tag("parameter", tag("name", "SUBJOB"), tag("value", blamedIn(subjob).name()));
    List<Tag> settings = List.of(action.settings().getFirst(), tag("parameters", blamed));
    return List.of(
        OwnedAction.unowned(new Action("Note the failure", action.type(), below, "", settings)));
  }

  /** Hop's own transforms and actions leave no trace of which one failed, so take the first. */
  private Node blamedIn(Subjob subjob) {
    return subjob.nodes().stream()
        .filter(
            node -> conversion(node).hop().transforms().stream().allMatch(t -> t.java().isEmpty()))
        .findFirst()
        .orElse(subjob.head());
  }

  String workflow(String suffix, String purpose, List<Parameter> parameters, Supplier<Step> first) {
    String path = path(suffix + ".hwf");
    if (started.add(path)) {
      WorkflowDrawing drawing = new WorkflowDrawing(first.get());
      drawing
          .actions()
          .forEach(each -> elements.put(each.owner(), new HopElement(path, each.action().name())));
      List<Action> actions = drawing.actions().stream().map(OwnedAction::action).toList();
      documents.put(
          path, new Workflow(path, purpose, parameters, actions, drawing.hops(), List.of()));
    }
    return path;
  }

  String workflow(String suffix, String purpose, List<Subjob> roots, Triggers.Place place) {
    return workflow(suffix, purpose, List.of(), () -> new Triggers(plan, this).roots(roots, place));
  }

  private void assemble(Subjob subjob, List<OwnedAction> actions) {
    List<Conversion> parts = subjob.nodes().stream().map(this::conversion).toList();
    Node head = subjob.head();
    String label = plan.label(head);
    PipelineAssembly pipeline = new PipelineAssembly();
    parts.forEach(pipeline::addSettings);
    if (!pipeline.isEmpty() && parts.stream().anyMatch(part -> !part.hop().before().isEmpty())) {
      String path = path("_settings_" + head.name() + ".hpl");
      add(pipeline, path, "Evaluates the settings of " + label + " that are Java.", List.of());
      actions.add(OwnedAction.running(label + " settings", path, head.position()));
      pipeline = new PipelineAssembly();
    }
    // Talend begins a flow's last component first.
    parts.reversed().forEach(part -> addOwned(part.hop().before(), part, actions));
    String path =
        pipelineNames.computeIfAbsent(head.name(), name -> path("_subjob_" + name + ".hpl"));
    for (Conversion part : parts) {
      pipeline.addFragment(part, this::fileOf);
    }
    for (Conversion part : parts) {
      for (Link link : plan.graph().hopsFrom(part.node())) {
        Node target = plan.graph().node(link.target());
        // Held rows would no longer see the values that were shared with them, which a lookup's
        // never do.
        boolean held =
            plan.inStep(target)
                ? plan.graph().isSharedLookup(link)
                : link.kind().carriesRows() && plan.graph().rejoins(target);
        pipeline.addLink(link, part, conversion(target), held);
      }
    }
    if (!pipeline.isEmpty()) {
      add(pipeline, path, "The subjob that starts at " + label + ".", Notes.beside(subjob, plan));
      actions.add(OwnedAction.running(label, path, head.position()));
    }
    parts.forEach(part -> addOwned(part.hop().after(), part, actions));
  }

  private static void addOwned(List<Action> own, Conversion part, List<OwnedAction> actions) {
    for (Action action : own) {
      Action described =
          new Action(
              action.name(),
              action.type(),
              action.position(),
              part.description(),
              action.settings());
      actions.add(new OwnedAction(described, part.node().name(), part.hop().tolerates(action)));
    }
  }

  private void add(PipelineAssembly pipeline, String path, String purpose, List<Note> notes) {
    documents.put(path, pipeline.build(path, purpose, notes));
    pipeline.owners().forEach((name, owner) -> elements.put(owner, new HopElement(path, name)));
  }

  private String fileOf(Call.Target target) {
    return switch (target) {
      case Call.Turn(String head) -> {
        Subjob body = plan.subjobOf(head);
        String suffix = "_iterate_" + head;
        yield isPlainPipeline(body)
            ? pipeline(body, suffix)
            : workflow(
                suffix,
                "One turn of the iteration into " + head + ".",
                List.of(body),
                Triggers.Place.TURN);
      }
      case Call.Branch(String head) ->
          workflow(
              "_parallel_" + head,
              "A branch that runs beside others.",
              List.of(plan.subjobOf(head)),
              Triggers.Place.JOB);
      case Call.Catcher(String head) ->
          workflow(
              "_catch_" + head,
              "Runs when " + head + " has caught something.",
              List.of(plan.subjobOf(head)),
              Triggers.Place.TURN);
      case Call.Child(String path) -> path;
    };
  }
}
