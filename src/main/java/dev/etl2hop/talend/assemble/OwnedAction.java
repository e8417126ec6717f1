package dev.etl2hop.talend.assemble;

import static dev.etl2hop.hop.model.Tag.tag;

import dev.etl2hop.hop.model.Action;
import dev.etl2hop.hop.model.HopText;
import dev.etl2hop.hop.model.Position;
import dev.etl2hop.hop.model.Tag;
import java.util.List;

/**
 * An action, and the component that the report lists it under.
 *
 * @param owner empty for an action that only serves the job as a whole
 */
record OwnedAction(Action action, String owner, boolean tolerated) {
  OwnedAction(Action action, String owner) {
    this(action, owner, false);
  }

  static OwnedAction unowned(Action action) {
    return new OwnedAction(action, "");
  }

  static OwnedAction running(String name, String path, Position position) {
    String type = path.endsWith(".hpl") ? "PIPELINE" : "WORKFLOW";
    return unowned(
        new Action(name, type, position, "", List.of(tag("filename", HopText.projectFile(path)))));
  }

  /** An action that succeeds when a variable has one of these values. */
  static OwnedAction testing(String name, String variable, List<String> values, Position position) {
    List<Tag> settings =
        List.of(
            tag("valuetype", "variable"),
            tag("variablename", variable),
            tag("fieldtype", "string"),
            tag("successcondition", "inlist"),
            tag("comparevalue", String.join(",", values)));
    return unowned(new Action(name, "SIMPLE_EVAL", position, "", settings));
  }
}
