package dev.etl2hop.powercenter.model;

import java.util.List;
import java.util.Optional;

/** A workflow or worklet. */
public record TaskFlow(
    Attributes settings, List<Port> variables, List<Task> tasks, List<TaskLink> links) {
  /**
   * A task instance.
   *
   * @param definition empty when the export lacks the reusable task
   * @param pairs its commands or assignments, in their order
   * @param components a session's commands, assignments and emails, named by when they run
   */
  public record Task(
      String name,
      String type,
      String definition,
      Attributes settings,
      List<Pair> pairs,
      List<Task> components) {
    public boolean isEnabled() {
      return !settings.isOff("ISENABLED");
    }

    public boolean failsParent() {
      return settings.isOn("FAIL_PARENT_IF_INSTANCE_FAILS");
    }

    public boolean mustRun() {
      return settings.isOn("FAIL_PARENT_IF_INSTANCE_DID_NOT_RUN");
    }
  }

  /** A command with its name, or a variable with the expression that it is given. */
  public record Pair(String name, String value) {}

  /** A link between tasks; its condition may be empty. */
  public record TaskLink(String from, String to, String condition) {}

  public List<TaskLink> into(Task task) {
    return links.stream().filter(link -> link.to().equals(task.name())).toList();
  }

  public List<TaskLink> outOf(Task task) {
    return links.stream().filter(link -> link.from().equals(task.name())).toList();
  }

  public Optional<Task> task(String name) {
    return tasks.stream().filter(task -> task.name().equalsIgnoreCase(name)).findFirst();
  }
}
