package dev.etl2hop.hop.model;

import static dev.etl2hop.hop.model.Tag.tag;

import java.util.List;

/**
 * Actions that stop a job at its start when it must not run. They stand in a workflow, because a
 * pipeline has emptied its output files before any of its transforms can object.
 *
 * @param test succeeds when the job may run
 * @param abort follows a failed test
 */
public record Guard(Action test, Action abort) {
  public static final Parameter ALLOW_PLACEHOLDERS =
      new Parameter(
          "ALLOW_PLACEHOLDERS", "N", "Y runs the job although parts of it are placeholders");

  public static Guard againstPlaceholders(List<String> components) {
    return of(
        "Placeholders allowed?",
        "\"Y\" == String(parent_workflow.getVariable(\"" + ALLOW_PLACEHOLDERS.name() + "\"));",
        "This job holds placeholders that do nothing yet: "
            + String.join(", ", components)
            + ". Finish them and remove this guard, or run with the parameter "
            + ALLOW_PLACEHOLDERS.name()
            + "=Y.");
  }

  /** Hop reads such a setting from a system property; a variable of the project does not set it. */
  public static Guard forSetting(String name, String value) {
    return of(
        name + " set?",
        "\"%s\" == String(java.lang.System.getProperty(\"%s\"));".formatted(value, name),
        "This job needs Hop's setting %s=%s. Run the project's set-up script."
            .formatted(name, value));
  }

  private static Guard of(String name, String script, String message) {
    Position anywhere = new Position(0, 0);
    return new Guard(
        new Action(name, "EVAL", anywhere, "", List.of(tag("script", script))),
        new Action(
            "Stop", "ABORT", anywhere, "", List.of(tag("message", HopText.escape(message)))));
  }
}
