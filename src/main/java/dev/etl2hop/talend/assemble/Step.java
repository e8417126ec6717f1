package dev.etl2hop.talend.assemble;

import static dev.etl2hop.hop.model.Tag.tag;

import dev.etl2hop.hop.model.Action;
import dev.etl2hop.hop.model.Position;
import dev.etl2hop.hop.model.Tag;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An action of a workflow that is being planned, with what follows it. */
final class Step {
  /** The workflow ends well. */
  static final Step SUCCEEDED = end("Success", "SUCCESS", List.of());

  /** The workflow ends in failure. */
  static final Step FAILED =
      end("Fail the job", "ABORT", List.of(tag("message", "The job failed.")));

  private final OwnedAction action;
  private final @Nullable Step success;
  private final @Nullable Step failure;

  Step(OwnedAction action, @Nullable Step success, @Nullable Step failure) {
    this.action = action;
    this.success = success;
    this.failure = failure;
  }

  private static Step end(String name, String type, List<Tag> settings) {
    return new Step(
        OwnedAction.unowned(new Action(name, type, new Position(0, 0), "", settings)), null, null);
  }

  OwnedAction action() {
    return action;
  }

  Step success() {
    return success == null ? SUCCEEDED : success;
  }

  Step failure() {
    return failure == null ? FAILED : failure;
  }
}
