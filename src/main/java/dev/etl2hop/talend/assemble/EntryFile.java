package dev.etl2hop.talend.assemble;

import dev.etl2hop.hop.model.Guard;
import dev.etl2hop.hop.model.Parameter;
import dev.etl2hop.hop.model.Position;
import dev.etl2hop.report.Requirement;
import dev.etl2hop.report.Status;
import dev.etl2hop.runtime.job.JobStart;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.plan.JobPlan;
import dev.etl2hop.talend.plan.Subjob;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Decides which files run a job, and writes them from the inside out. */
final class EntryFile {
  private static final Position ANYWHERE = new Position(0, 0);

  private final JobPlan plan;
  private final JobFiles files;
  private final Conversions conversions;
  private final Steps steps = new Steps();

  private EntryFile(JobPlan plan, JobFiles files, Conversions conversions) {
    this.plan = plan;
    this.files = files;
    this.conversions = conversions;
  }

  /** Gives the path of the file that the job enters by. */
  static String write(JobPlan plan, JobFiles files, Conversions conversions) {
    EntryFile entry = new EntryFile(plan, files, conversions);
    String path = entry.orchestration();
    // What nothing triggers never runs, but its owner may want it.
    List<Subjob> unreached = new ArrayList<>();
    for (Subjob subjob : plan.subjobs()) {
      if (!files.actionsOf(subjob).isEmpty()
          && subjob.nodes().stream()
              .filter(node -> !conversions.of(node).hop().isEmpty())
              .anyMatch(node -> !files.elements().containsKey(node.name()))
          && files.actionsOf(subjob).stream().anyMatch(action -> !action.owner().isEmpty())) {
        unreached.add(subjob);
      }
    }
    if (!unreached.isEmpty()) {
      List<OwnedAction> actions =
          unreached.stream().flatMap(each -> files.actionsOf(each).stream()).toList();
      files.workflow(
          "_unused",
          "Parts of the job that nothing runs.",
          List.of(),
          () -> entry.steps.series(actions, Tracks.END, Tracks.END.afterFailure()).clean());
    }
    return entry.guarded(path);
  }

  private String orchestration() {
    List<Subjob> pre = plan.roots(JobPlan::isPre);
    List<Subjob> post = plan.roots(head -> head.type().equals("tPostjob"));
    List<String> job = plan.graph().ofType("tStatCatcher").isEmpty() ? List.of() : List.of("");
    if (pre.isEmpty() && post.isEmpty() && job.isEmpty()) {
      return main();
    }
    List<OwnedAction> parts = new ArrayList<>();
    if (!pre.isEmpty()) {
      parts.add(part("Pre-job", "_pre", "What runs before the job's main part.", pre));
    }
    parts.addAll(files.statistics("begin", job, "begin"));
    parts.add(OwnedAction.running("Main part", main(), ANYWHERE));
    if (!post.isEmpty()) {
      parts.add(part("Post-job", "_post", "What tPostjob triggers.", post));
    }
    Tracks next =
        new Tracks(
            steps
                .series(files.statistics("success", job, "success"), Tracks.END, Tracks.END)
                .clean(),
            steps
                .series(files.statistics("failure", job, "failure"), Tracks.END, Tracks.END)
                .failed());
    for (OwnedAction part : parts.reversed()) {
      next = steps.of(part, next, next.afterFailure());
    }
    return files.workflow(
        "_orchestration",
        "Runs the pre-job, the main part and the post-job, each even when one before it failed.",
        List.of(),
        next::clean);
  }

  private OwnedAction part(String name, String suffix, String purpose, List<Subjob> roots) {
    return OwnedAction.running(
        name, files.workflow(suffix, purpose, roots, Triggers.Place.JOB), ANYWHERE);
  }

  private String main() {
    List<Subjob> roots =
        plan.mainRoots().stream().filter(root -> !files.conversion(root.head()).isIdle()).toList();
    if (roots.size() == 1
        && files.isPlainPipeline(roots.getFirst())
        && !plan.observesFailures()
        && !roots.getFirst().head().type().equals("tDie")) {
      return files.pipeline(roots.getFirst(), "");
    }
    boolean onlyActions =
        conversions.all().stream().allMatch(conversion -> conversion.hop().transforms().isEmpty());
    return files.workflow(
        onlyActions ? "_workflow" : "_control_flow",
        "Runs the subjobs in the order of their triggers.",
        roots,
        Triggers.Place.JOB);
  }

  /** A job that another calls always enters here, so that its callers need not know its shape. */
  private String guarded(String path) {
    List<Guard> guards = new ArrayList<>();
    List<String> placeholders =
        conversions.all().stream()
            .filter(conversion -> !Status.worstOf(conversion.outcome().findings()).runs())
            .map(conversion -> conversion.node().name())
            .toList();
    if (!placeholders.isEmpty()) {
      guards.add(Guard.againstPlaceholders(placeholders));
    }
    conversions.all().stream()
        .flatMap(conversion -> conversion.outcome().requirements().stream())
        .filter(requirement -> requirement.kind() == Requirement.Kind.HOP_SETTING)
        .distinct()
        .forEach(setting -> guards.add(Guard.forSetting(setting.name(), setting.detail())));
    boolean called = plan.project().isCalled(plan.name());
    boolean sharesContext =
        (called && !plan.job().context().isEmpty())
            || plan.graph().ofType("tRunJob").stream()
                .anyMatch(node -> node.settings().flag("TRANSMIT_WHOLE_CONTEXT"));
    boolean starts =
        sharesContext || conversions.all().stream().anyMatch(Conversion::needsPidVariable);
    if (guards.isEmpty() && !called && !starts) {
      return path;
    }
    List<Parameter> parameters = new ArrayList<>();
    if (!placeholders.isEmpty()) {
      parameters.add(Guard.ALLOW_PLACEHOLDERS);
    }
    if (called && sharesContext) {
      parameters.add(
          new Parameter(
              JobStart.WHOLE_CONTEXT, "N", "Y takes the context values of the calling job"));
    }
    List<OwnedAction> actions = new ArrayList<>();
    if (starts) {
      String declarations =
          plan.job().context().stream()
              .filter(_ -> sharesContext)
              .map(variable -> variable.type().javaType(true) + " " + variable.name())
              .collect(Collectors.joining(", "));
      actions.add(files.running(SharedPipeline.START, declarations, ANYWHERE));
    }
    actions.add(OwnedAction.running(plan.name().name(), path, ANYWHERE));
    Tracks next = steps.series(actions, Tracks.END, Tracks.END.afterFailure());
    for (Guard guard : guards.reversed()) {
      Step abort = new Step(OwnedAction.unowned(guard.abort()), null, null);
      next = steps.of(OwnedAction.unowned(guard.test()), next, new Tracks(abort, abort));
    }
    return files.workflow(
        "",
        guards.isEmpty()
            ? "The way in for other jobs, and where the context is set up."
            : "Stops the job when it must not run, and else runs it.",
        parameters,
        next::clean);
  }
}
