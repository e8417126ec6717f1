package dev.etl2hop.powercenter.workflow;

import static dev.etl2hop.hop.model.Tag.tag;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.model.HopText;
import dev.etl2hop.hop.project.Variable;
import dev.etl2hop.powercenter.expression.ExpressionParser;
import dev.etl2hop.powercenter.expression.Translator;
import dev.etl2hop.powercenter.expression.Typed;
import dev.etl2hop.powercenter.job.ActionFlow;
import dev.etl2hop.powercenter.job.ActionFlow.Exit;
import dev.etl2hop.powercenter.job.CalledJob;
import dev.etl2hop.powercenter.job.Deed;
import dev.etl2hop.powercenter.job.JobParts;
import dev.etl2hop.powercenter.job.JobVariables;
import dev.etl2hop.powercenter.job.VariableSteps;
import dev.etl2hop.powercenter.model.PortType;
import dev.etl2hop.powercenter.model.TaskFlow;
import dev.etl2hop.powercenter.model.TaskFlow.Task;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.FindingKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Draws what each task does. */
final class TaskActions {
  static final FindingKind EMAIL =
      FindingKind.partial(
          "email-task",
          "The mail goes through an SMTP server. It has no attachments, and codes other than %%s,"
              + " %%m, %%w and %%n stay as they are.",
          "Set PMMailHost, PMMailPort and PMMailFrom in the environment.");
  static final FindingKind CONTROL =
      FindingKind.partial(
          "control-task",
          "The option \"%s\" ends this workflow at once as failed, with its other branches.",
          "Check that this is what the workflow needs.");

  /** The open hops of a task that has run. */
  record Ends(List<Exit> succeeded, List<Exit> failed) {}

  /** A task's actions, which are drawn only once all of them could be converted. */
  interface Drawing {
    Ends after(List<Exit> exits);
  }

  private final JobParts parts;
  private final ActionFlow actions;
  private final VariableSteps steps;
  private final JobVariables variables;
  private final Map<String, CalledJob> children;
  private final Translator translator;

  TaskActions(
      JobParts parts,
      ActionFlow actions,
      VariableSteps steps,
      TaskScope scope,
      Map<String, CalledJob> children) {
    this.parts = parts;
    this.actions = actions;
    this.steps = steps;
    this.children = children;
    variables = scope.variables();
    translator =
        new Translator(scope, false, Translator.DEFAULT_DATE, finding -> parts.find("", finding));
  }

  Translator translator() {
    return translator;
  }

  Drawing of(Task task) {
    String name = task.name();
    try {
      if (task.definition().isEmpty() && !task.type().matches("Start|Worklet")) {
        throw JobParts.missing("the task " + task.settings().text("TASKNAME"));
      }
      return switch (task.type()) {
        case "Start" -> exits -> new Ends(exits, List.of());
        case "Session", "Worklet" -> call(task);
        case "Command" -> commands(name, task);
        case "Email" -> strict(List.of(email(task, task)));
        case "Assignment" -> strict(List.of(steps.add(name, name, assignments(task))));
        case "Decision" -> strict(List.of(steps.add(name, name, decision(task))));
        case "Control" -> control(task);
        default -> throw JobParts.unsupported("a task of the type " + task.type());
      };
    } catch (CannotConvert refusal) {
      parts.find(name, refusal.finding());
      return strict(List.of(new Deed(name, name, "DUMMY", List.of())));
    }
  }

  /** The first action that fails ends the task as failed. */
  private Drawing strict(List<Deed> deeds) {
    return exits -> {
      List<Exit> open = exits;
      List<Exit> failed = new ArrayList<>();
      for (Deed deed : deeds) {
        ActionFlow.Node node = actions.add(open, deed);
        failed.addAll(node.failure());
        open = node.success();
      }
      return new Ends(open, failed);
    };
  }

  /** Runs every action, whatever becomes of those before it. */
  private List<Exit> lenient(List<Exit> exits, List<Deed> deeds) {
    List<Exit> open = exits;
    for (Deed deed : deeds) {
      ActionFlow.Node node = actions.add(open, deed);
      open = both(node.success(), actions.add(node.failure(), Deed.success("Go on")).success());
    }
    return open;
  }

  static List<Exit> both(List<Exit> first, List<Exit> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  private Drawing commands(String owner, Task task) {
    List<Deed> commands = commandsOf(owner, task);
    return task.settings().isOn("Fail task if any command fails")
        ? strict(commands)
        : exits -> new Ends(lenient(exits, commands), List.of());
  }

  private List<Deed> commandsOf(String owner, Task task) {
    return task.pairs().stream()
        .map(pair ->
            Deed.command(parts, owner, owner + " " + pair.name(), variables.hopText(pair.value())))
        .toList();
  }

  private Drawing call(Task task) {
    CalledJob child = children.get(task.name());
    if (child == null) {
      throw JobParts.missing(task.settings().text("MAPPINGNAME", task.settings().text("TASKNAME")));
    } else if (!task.pairs().isEmpty()) {
      throw JobParts.unsupported("a worklet's variable assignments");
    }
    parts.add(child);
    List<Deed> main = new ArrayList<>();
    components(task, "(?i)pre-.*assignment")
        .forEach(each -> main.addAll(handOver(task, each, child)));
    components(task, "(?i)pre-.*command")
        .forEach(each -> main.addAll(commandsOf(task.name(), each)));
    main.add(Deed.running(task.name(), task.name(), child.entry()));
    List<Drawing> onSuccess = followUps(task, "success", child);
    List<Drawing> onFailure = followUps(task, "failure", child);
    return exits -> {
      Ends ends = strict(main).after(exits);
      List<Exit> succeeded = ends.succeeded();
      List<Exit> failed = ends.failed();
      for (Drawing followUp : onSuccess) {
        Ends after = followUp.after(succeeded);
        succeeded = after.succeeded();
        failed = both(failed, after.failed());
      }
      if (!onFailure.isEmpty()) {
        failed = actions.add(failed, Deed.success(task.name() + " has failed")).success();
      }
      for (Drawing followUp : onFailure) {
        Ends after = followUp.after(failed);
        failed = both(after.succeeded(), after.failed());
      }
      return new Ends(succeeded, failed);
    };
  }

  private List<Drawing> followUps(Task task, String outcome, CalledJob child) {
    List<Drawing> drawings = new ArrayList<>();
    for (Task each : components(task, "(?i).*" + outcome + " command")) {
      drawings.add(commands(task.name(), each));
    }
    for (Task each : components(task, "(?i).*" + outcome + " variable assignment")) {
      drawings.add(strict(takeBack(task, each, child)));
    }
    for (Task each : components(task, "(?i)" + outcome + " email")) {
      List<Deed> email = List.of(email(task, each));
      drawings.add(exits -> new Ends(lenient(exits, email), List.of()));
    }
    return drawings;
  }

  private static List<Task> components(Task task, String pattern) {
    List<Task> found =
        task.components().stream().filter(each -> each.name().matches(pattern)).toList();
    if (found.stream().anyMatch(each -> each.definition().isEmpty() && each.pairs().isEmpty())) {
      throw JobParts.missing("a reusable task of the session " + task.name());
    }
    return found.stream()
        .filter(each -> !each.pairs().isEmpty() || each.type().equals("Email"))
        .toList();
  }

  private List<Deed> handOver(Task task, Task assignment, CalledJob child) {
    Code code = new Code();
    for (TaskFlow.Pair pair : assignment.pairs()) {
      String name = child.owner() + "." + JobVariables.bare(pair.name());
      code.line("variables.assign(%s, %s);", Code.literal(name), value(pair.value()).java());
    }
    return List.of(steps.add(task.name(), "Before " + task.name(), code));
  }

  /** A variable that the session did not set has the value that it was handed. */
  private List<Deed> takeBack(Task task, Task assignment, CalledJob child) {
    Code code = new Code();
    for (TaskFlow.Pair pair : assignment.pairs()) {
      code.line(
          "variables.takeBack(%s, %s);",
          Code.literal(variables.assign(pair.name())),
          Code.literal(child.owner() + "." + JobVariables.bare(pair.value().strip())));
    }
    return List.of(steps.add(task.name(), "After " + task.name(), code));
  }

  private Code assignments(Task task) {
    Code code = new Code();
    for (TaskFlow.Pair pair : task.pairs()) {
      String name = variables.assign(pair.name());
      PortType declared = variables.declaration(name).orElseThrow().type();
      // A workflow's string variable has no precision.
      PortType type =
          declared.kind() == PortType.Kind.STRING ? PortType.string(Integer.MAX_VALUE) : declared;
      code.line(
          "variables.assign(%s, %s);",
          Code.literal(name), type.store(value(pair.value()), translator));
    }
    return code;
  }

  private Code decision(Task task) {
    return new Code()
        .line(
            "variables.assign(%s, %s);",
            Code.literal(task.name() + ".Condition"), truth(task.settings().text("Decision Name")));
  }

  /** The Java for 1 or 0. An empty condition is true. */
  String truth(String condition) {
    return ExpressionParser.parse(condition)
        .map(syntax -> "Operators.flag(" + translator.is(true, syntax) + ")")
        .orElse("1");
  }

  private Typed value(String expression) {
    return ExpressionParser.parse(expression).map(translator::value).orElse(Typed.NULL);
  }

  private Drawing control(Task task) {
    String option = task.settings().text("Control Option");
    parts.find(task.name(), CONTROL.with(option));
    Deed abort =
        new Deed(
            task.name(), task.name(), "ABORT", List.of(tag("message", HopText.escape(option))));
    return exits -> {
      actions.add(exits, abort);
      return new Ends(List.of(), List.of());
    };
  }

  private Deed email(Task owner, Task email) {
    parts.find(owner.name(), EMAIL.with());
    parts.add(Variable.everywhere("PMMailHost", "", "The SMTP server for Email tasks"));
    parts.add(Variable.everywhere("PMMailPort", "25", "The SMTP server's port"));
    parts.add(Variable.everywhere("PMMailFrom", "", "The sender of Email tasks"));
    UnaryOperator<String> text =
        name ->
            variables.hopText(
                email
                    .settings()
                    .text(name)
                    .replace("\\n", "\n")
                    .replace("%s", owner.name())
                    .replace("%m", owner.settings().text("MAPPINGNAME"))
                    .replace("%w", parts.name().name())
                    .replace("%n", parts.name().folder()));
    return new Deed(
        owner.name(),
        owner.equals(email) ? owner.name() : owner.name() + " " + email.name(),
        "MAIL",
        List.of(
            tag("server", "${PMMailHost}"),
            tag("port", "${PMMailPort}"),
            tag("replyto", "${PMMailFrom}"),
            tag("destination", text.apply("Email User Name").replaceAll("\\s*[;,]\\s*", " ")),
            tag("subject", text.apply("Email Subject")),
            tag("comment", text.apply("Email Text")),
            tag("only_comment", true),
            tag("encoding", "UTF-8")));
  }
}
