package dev.etl2hop.powercenter.workflow;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.powercenter.expression.Scope;
import dev.etl2hop.powercenter.expression.Typed;
import dev.etl2hop.powercenter.job.JobParts;
import dev.etl2hop.powercenter.job.JobVariables;
import dev.etl2hop.powercenter.model.TaskFlow;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The names in a workflow's expressions: its variables, and those that tasks predefine. */
record TaskScope(TaskFlow flow, JobVariables variables) implements Scope {
  static final int SUCCEEDED = 1;
  static final int DISABLED = 2;
  static final int FAILED = 3;

  /** By the number that a task's status variable holds. */
  private static final List<String> STATUSES =
      List.of(
          "NOTSTARTED",
          "SUCCEEDED",
          "DISABLED",
          "FAILED",
          "STOPPED",
          "ABORTED",
          "STARTED",
          "SUSPENDED");

  private static final Pattern OF_TASK = Pattern.compile("\\$([^$.]+)\\.(\\w+)");

  static String statusOf(String task) {
    return task + ".Status";
  }

  @Override
  public Optional<Typed> named(String name) {
    int status = STATUSES.indexOf(name.toUpperCase(Locale.ROOT));
    Matcher ofTask = OF_TASK.matcher(name);
    if (status >= 0) {
      return Optional.of(Typed.number(Integer.toString(status)));
    } else if (ofTask.matches()) {
      return flow.task(ofTask.group(1)).map(task -> predefined(task, ofTask.group(2)));
    }
    return variables.named(name, false);
  }

  private Typed predefined(TaskFlow.Task task, String property) {
    return switch (property.toLowerCase(Locale.ROOT)) {
      case "status" -> number(statusOf(task.name()));
      case "condition" -> number(task.name() + ".Condition");
      case "prevtaskstatus" -> number(statusOf(lastEnabled(task).name()));
      default -> throw JobParts.unsupported("the task variable " + property);
    };
  }

  private TaskFlow.Task lastEnabled(TaskFlow.Task task) {
    return task.isEnabled()
        ? task
        : flow.into(task).stream()
            .findFirst()
            .flatMap(link -> flow.task(link.from()))
            .map(this::lastEnabled)
            .orElse(task);
  }

  private static Typed number(String variable) {
    return Typed.number("variables.number(" + Code.literal(variable) + ", false)");
  }
}
