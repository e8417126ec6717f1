package dev.etl2hop.powercenter.job;

import static dev.etl2hop.hop.model.Tag.tag;

import dev.etl2hop.hop.model.Action;
import dev.etl2hop.hop.model.HopText;
import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.report.FindingKind;
import java.util.List;

/**
 * An action that has no place in a workflow yet.
 *
 * @param owner the component that the report lists it under; empty for the job
 */
public record Deed(String owner, String name, String type, List<Tag> settings) {
  static final FindingKind COMMAND =
      FindingKind.partial(
          "command-of-powercenter-host",
          "It runs a command that was written for PowerCenter's machine.",
          "Check that its programs, paths and shell exist where Hop runs.");

  static Deed of(Action action) {
    return new Deed("", action.name(), action.type(), action.settings());
  }

  public static Deed running(String owner, String name, String path) {
    String type = path.endsWith(".hpl") ? "PIPELINE" : "WORKFLOW";
    return new Deed(owner, name, type, List.of(tag("filename", HopText.projectFile(path))));
  }

  /** Succeeds when the JavaScript gives true. */
  public static Deed script(String owner, String name, String script) {
    return new Deed(owner, name, "EVAL", List.of(tag("script", script)));
  }

  /** Ends a failure, so that the actions after it do not fail too. */
  public static Deed success(String name) {
    return new Deed("", name, "SUCCESS", List.of());
  }

  public static Deed command(JobParts parts, String owner, String name, String hopText) {
    noteCommand(parts, owner);
    return new Deed(
        owner,
        name,
        "SHELL",
        List.of(
            tag("work_directory", "${PMRootDir}"),
            tag("loglevel", "Basic"),
            tag("insertScript", true),
            tag("script", hopText)));
  }

  public static void noteCommand(JobParts parts, String owner) {
    parts.find(owner, COMMAND.with());
  }
}
