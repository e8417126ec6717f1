package dev.etl2hop.talend.assemble;

import dev.etl2hop.hop.model.Action;
import dev.etl2hop.hop.model.ActionHop;
import dev.etl2hop.hop.model.Position;
import dev.etl2hop.hop.model.UniqueNames;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Draws steps as a workflow's actions and hops. */
final class WorkflowDrawing {
  /** Actions that do not look at the errors of the action before them. */
  private static final Set<String> FORGIVING = Set.of("PIPELINE", "SUCCESS", "ABORT", "EVAL");

  private static final int GRID = 64;

  private final UniqueNames names = new UniqueNames();
  private final Set<Position> taken = new HashSet<>();
  private final Map<Step, Action> drawn = new LinkedHashMap<>();
  private final Map<Step, Action> resets = new HashMap<>();
  private final Deque<Step> pending = new ArrayDeque<>();
  private final List<OwnedAction> actions = new ArrayList<>();
  private final List<ActionHop> hops = new ArrayList<>();

  WorkflowDrawing(Step first) {
    Position position = first.action().action().position();
    Position left = new Position(Math.max(0, position.x() - 2 * GRID), position.y());
    Action start =
        place(OwnedAction.unowned(new Action("Start", "SPECIAL", left, "", List.of())), left);
    hops.add(new ActionHop(start.name(), draw(first, start).name(), ActionHop.When.ALWAYS));
    while (!pending.isEmpty()) {
      Step step = pending.remove();
      connect(step, Objects.requireNonNull(drawn.get(step)));
    }
  }

  List<OwnedAction> actions() {
    return actions;
  }

  List<ActionHop> hops() {
    return hops;
  }

  private void connect(Step step, Action from) {
    if (step.success() != Step.SUCCEEDED && !from.type().equals("ABORT")) {
      // A Dummy has no result, so Hop would end the workflow there rather than take a success hop.
      ActionHop.When when =
          from.type().equals("DUMMY") ? ActionHop.When.ALWAYS : ActionHop.When.SUCCESS;
      hops.add(new ActionHop(from.name(), draw(step.success(), from).name(), when));
    }
    if (step.failure() != Step.FAILED) {
      hops.add(
          new ActionHop(
              from.name(), afterFailure(step.failure(), from).name(), ActionHop.When.FAILURE));
    }
  }

  /** Most actions fail again on an error that is still counted, so a Success action clears it. */
  private Action afterFailure(Step step, Action from) {
    Action target = draw(step, from);
    if (FORGIVING.contains(target.type())) {
      return target;
    }
    return resets.computeIfAbsent(
        step,
        _ -> {
          Position position = from.position().shifted(0, GRID);
          Action reset =
              place(
                  OwnedAction.unowned(new Action("Go on", "SUCCESS", position, "", List.of())),
                  position);
          hops.add(new ActionHop(reset.name(), target.name(), ActionHop.When.SUCCESS));
          return reset;
        });
  }

  private Action draw(Step step, Action from) {
    Action known = drawn.get(step);
    if (known != null) {
      return known;
    }
    Position wanted = step.action().action().position();
    int down = step.action().action().type().equals("ABORT") ? 2 * GRID : 0;
    Action action =
        place(
            step.action(),
            wanted.equals(new Position(0, 0)) ? from.position().shifted(3 * GRID, down) : wanted);
    drawn.put(step, action);
    pending.add(step);
    return action;
  }

  private Action place(OwnedAction owned, Position wanted) {
    Position position = wanted;
    while (!taken.add(new Position(position.x() / GRID, position.y() / GRID))) {
      position = position.shifted(2 * GRID, 0);
    }
    Action model = owned.action();
    Action action =
        new Action(
            names.claim(model.name()),
            model.type(),
            position,
            model.description(),
            model.settings());
    actions.add(new OwnedAction(action, owned.owner()));
    return action;
  }
}
