package dev.etl2hop.talend.assemble;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes steps, one object for each distinct action with its successors, so that paths merge. */
final class Steps {
  private record Key(OwnedAction action, Step success, Step failure) {}

  private final Map<Key, Step> made = new HashMap<>();

  Tracks of(OwnedAction action, Tracks success, Tracks failure) {
    return new Tracks(
        step(action, success.clean(), failure.clean()),
        step(action, success.failed(), failure.failed()));
  }

  /** Actions one after the other; the first that fails ends the series. */
  Tracks series(List<OwnedAction> actions, Tracks success, Tracks failure) {
    Tracks next = success;
    for (OwnedAction action : actions.reversed()) {
      next = of(action, next, action.tolerated() ? next : failure);
    }
    return next;
  }

  private Step step(OwnedAction action, Step success, Step failure) {
    return made.computeIfAbsent(
        new Key(action, success, failure), key -> new Step(action, success, failure));
  }
}
