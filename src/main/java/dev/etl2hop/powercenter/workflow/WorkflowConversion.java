package dev.etl2hop.powercenter.workflow;

import static dev.etl2hop.hop.model.Tag.tag;

import com.google.common.graph.MutableGraph;
import dev.etl2hop.hop.java.Code;
import dev.etl2hop.powercenter.job.ActionFlow;
import dev.etl2hop.powercenter.job.ActionFlow.Exit;
import dev.etl2hop.powercenter.job.CalledJob;
import dev.etl2hop.powercenter.job.Deed;
import dev.etl2hop.powercenter.job.JobParts;
import dev.etl2hop.powercenter.job.JobVariables;
import dev.etl2hop.powercenter.job.Layers;
import dev.etl2hop.powercenter.job.VariableSteps;
import dev.etl2hop.powercenter.model.TaskFlow;
import dev.etl2hop.powercenter.model.TaskFlow.Task;
import dev.etl2hop.powercenter.model.TaskFlow.TaskLink;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.report.JobName;
import dev.etl2hop.source.ConvertedJob;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Converts a workflow. Hop would run a task once for each link into it, so unless the tasks form a
 * plain chain they run one after the other, each behind a test of its links.
 */
public final class WorkflowConversion {
  static final FindingKind SCHEDULE =
      FindingKind.partial(
          "workflow-schedule",
          "PowerCenter starts this workflow on a schedule, and Hop does not.",
          "Start the project's run script from a scheduler.");
  static final FindingKind IN_TURN =
      FindingKind.note("branches-in-turn", "Its branches run one after the other.");
  static final FindingKind STATUS_AS_NUMBER =
      FindingKind.partial(
          "status-as-number",
          "A task's status is used as a truth value; here that is true for a task that has run.",
          "Compare it with SUCCEEDED or FAILED.");

  private static final Pattern BARE_STATUS = Pattern.compile("(?i)Status\\s*(and\\b|or\\b|\\)|$)");

  private final TaskFlow flow;
  private final JobParts parts;
  private final ActionFlow actions;
  private final VariableSteps steps;
  private final JobVariables variables;
  private final TaskActions tasks;

  private WorkflowConversion(
      JobName name, TaskFlow flow, Map<String, CalledJob> children, Set<String> parameters) {
    this.flow = flow;
    parts = new JobParts(name);
    actions = new ActionFlow(parts);
    steps = new VariableSteps(parts);
    variables = new JobVariables(parts, name.name(), flow.settings(), flow.variables(), parameters);
    tasks = new TaskActions(parts, actions, steps, new TaskScope(flow, variables), children);
  }

  /**
   * Converts one workflow or worklet.
   *
   * @param children the job of each session and worklet, by the name of its task
   * @param parameters the names that the export's parameter files define
   */
  public static ConvertedJob convert(
      JobName name, TaskFlow flow, Map<String, CalledJob> children, Set<String> parameters) {
    return new WorkflowConversion(name, flow, children, parameters).convert();
  }

  private ConvertedJob convert() {
    MutableGraph<String> graph = Layers.emptyGraph();
    flow.tasks().forEach(task -> graph.addNode(task.name()));
    flow.links().forEach(link -> graph.putEdge(link.from(), link.to()));
    List<Task> ordered = Layers.inOrder(graph).stream().map(this::task).toList();
    if (flow.settings().has("SCHEDULETYPE")
        && !flow.settings().text("SCHEDULETYPE").equals("ONDEMAND")) {
      parts.find("", SCHEDULE.with());
    }
    for (Task task : ordered) {
      if (Stream.concat(
              Stream.of(task.settings().text("Decision Name")),
              flow.outOf(task).stream().map(TaskLink::condition))
          .anyMatch(condition -> BARE_STATUS.matcher(condition).find())) {
        parts.find(task.name(), STATUS_AS_NUMBER.with());
      }
    }
    List<Exit> open = isChain(ordered) ? chain(ordered) : inTurn(ordered);
    Code saving = persistentVariables();
    actions.add(
        open, saving.isEmpty() ? Deed.success("Done") : steps.add("", "Save variables", saving));
    Code start = new Code();
    if (flow.settings().text("Kind").equals("WORKFLOW")) {
      start.line("variables.startWorkflow(%s);", Code.literal(parts.name().name()));
    }
    actions.open(steps.add("", "Set variables", start.add(variables.start())));
    steps.write();
    String entry = actions.write("Runs the tasks of " + parts.name().name() + ".");
    return parts.finish(entry, Layers.canvas(graph, name -> task(name).type(), true));
  }

  private Task task(String name) {
    return flow.task(name)
        .orElseThrow(() ->
            new IllegalArgumentException(
                "a link leads to the task " + name + ", which is not there"));
  }

  private Code persistentVariables() {
    Code code = new Code();
    for (String name : variables.assigned()) {
      if (variables.declaration(name).orElseThrow().attributes().isOn("ISPERSISTENT")) {
        code.line(
            "variables.save(%s, %s, variables.string(%<s));",
            Code.literal(variables.owner()), Code.literal(name));
      }
    }
    return code;
  }

  /** Whether Hop's own hops can say all that the links do. */
  private boolean isChain(List<Task> ordered) {
    for (int i = 0; i < ordered.size(); i++) {
      Task task = ordered.get(i);
      List<TaskLink> out = flow.outOf(task);
      boolean last = i == ordered.size() - 1;
      if (!task.isEnabled()
          || task.type().matches("Decision|Assignment|Control")
          || (i == 0) != task.type().equals("Start")
          || out.size() != (last ? 0 : 1)) {
        return false;
      }
      if (!last
          && !(out.getFirst().to().equals(ordered.get(i + 1).name())
              && (needsSuccess(out.getFirst())
                  || (out.getFirst().condition().isBlank() && !task.failsParent())))) {
        return false;
      }
    }
    return true;
  }

  private static boolean needsSuccess(TaskLink link) {
    return link.condition()
        .matches("(?i)\\s*\\$" + Pattern.quote(link.from()) + "\\.Status\\s*=\\s*SUCCEEDED\\s*");
  }

  private List<Exit> chain(List<Task> ordered) {
    List<Exit> open = actions.beginning();
    List<Exit> fatal = new ArrayList<>();
    List<Exit> done = new ArrayList<>();
    for (int i = 0; i < ordered.size(); i++) {
      Task task = ordered.get(i);
      TaskActions.Ends ends = tasks.of(task).after(open);
      open = ends.succeeded();
      if (flow.outOf(task).stream().anyMatch(link -> !needsSuccess(link))) {
        open = TaskActions.both(open, forgiven(ends.failed()));
      } else if (task.failsParent() || ordered.stream().skip(i + 1L).anyMatch(Task::mustRun)) {
        fatal.addAll(ends.failed());
      } else {
        done.addAll(ends.failed());
      }
    }
    fail(fatal);
    return TaskActions.both(open, forgiven(done));
  }

  private List<Exit> forgiven(List<Exit> failed) {
    return failed.isEmpty() ? failed : actions.add(failed, Deed.success("Go on")).success();
  }

  private void fail(List<Exit> exits) {
    if (!exits.isEmpty()) {
      actions.add(exits, new Deed("", "Fail", "ABORT", List.of(tag("message", "A task failed."))));
    }
  }

  private List<Exit> inTurn(List<Task> ordered) {
    if (ordered.stream().anyMatch(task -> flow.outOf(task).size() > 1)) {
      parts.find("", IN_TURN.with());
    }
    List<Exit> open = actions.beginning();
    List<String> healthy = new ArrayList<>();
    for (Task task : ordered) {
      List<Exit> skipped = List.of();
      if (!task.type().equals("Start")) {
        ActionFlow.Node gate = actions.add(open, Deed.script("", task.name() + "?", gate(task)));
        open = gate.success();
        skipped = gate.failure();
      }
      open = TaskActions.both(run(task, open), skipped);
      String status = variable(TaskScope.statusOf(task.name()));
      if (task.failsParent()) {
        healthy.add(status + " != " + TaskScope.FAILED);
      }
      if (task.mustRun() && task.isEnabled()) {
        healthy.add(status + " > 0");
      }
    }
    if (healthy.isEmpty()) {
      return forgiven(open);
    }
    ActionFlow.Node verdict =
        actions.add(open, Deed.script("", "All is well?", String.join("\n&& ", healthy)));
    fail(verdict.failure());
    return verdict.success();
  }

  /** Runs a task, notes its status, and evaluates the links out of it. */
  private List<Exit> run(Task task, List<Exit> after) {
    List<Exit> open;
    if (task.isEnabled()) {
      TaskActions.Ends ends = tasks.of(task).after(after);
      open =
          TaskActions.both(
              note(task, "succeeded", TaskScope.SUCCEEDED, ends.succeeded()),
              note(task, "failed", TaskScope.FAILED, ends.failed()));
    } else {
      open = note(task, "is disabled", TaskScope.DISABLED, after);
    }
    Code links = new Code();
    for (TaskLink link : flow.outOf(task)) {
      if (!link.condition().isBlank() && !needsSuccess(link)) {
        try {
          links.line(
              "variables.assign(%s, %s);",
              Code.literal(nameOf(link)), tasks.truth(link.condition()));
        } catch (CannotConvert refusal) {
          parts.find(task.name(), refusal.finding().at(nameOf(link)).quoting(link.condition()));
        }
      }
    }
    return links.isEmpty() || open.isEmpty()
        ? open
        : actions.add(open, steps.add(task.name(), "Links of " + task.name(), links)).success();
  }

  private List<Exit> note(Task task, String words, int status, List<Exit> after) {
    String script =
        "parent_workflow.setVariable(%s, \"%d\");\ntrue;"
            .formatted(Code.literal(TaskScope.statusOf(task.name())), status);
    return after.isEmpty()
        ? after
        : actions.add(after, Deed.script(task.name(), task.name() + " " + words, script)).success();
  }

  private String gate(Task task) {
    List<String> tests = new ArrayList<>();
    for (TaskLink link : flow.into(task)) {
      String status = variable(TaskScope.statusOf(link.from()));
      if (link.condition().isBlank()) {
        tests.add(status + " > 0");
      } else {
        tests.add((needsSuccess(link) ? status : variable(nameOf(link))) + " == 1");
      }
    }
    String operator = task.settings().isOff("TREAT_INPUTLINK_AS_AND") ? "\n|| " : "\n&& ";
    return tests.isEmpty() ? "false" : String.join(operator, tests);
  }

  private static String nameOf(TaskLink link) {
    return link.from() + " to " + link.to();
  }

  private static String variable(String name) {
    return "Number(parent_workflow.getVariable(" + Code.literal(name) + "))";
  }
}
