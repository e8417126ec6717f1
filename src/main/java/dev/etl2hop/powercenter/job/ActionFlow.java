package dev.etl2hop.powercenter.job;

import dev.etl2hop.hop.model.Action;
import dev.etl2hop.hop.model.ActionHop;
import dev.etl2hop.hop.model.Guard;
import dev.etl2hop.hop.model.Position;
import dev.etl2hop.hop.model.UniqueNames;
import dev.etl2hop.hop.model.Workflow;
import java.util.ArrayList;
import java.util.List;

/** Draws a job's workflow from its end to its start or the other way round, by open hops. */
public final class ActionFlow {
  /** A hop that has left an action, and has no target yet. */
  public record Exit(Node from, ActionHop.When when) {}

  /** An action in the flow. */
  public record Node(int number) {
    public List<Exit> success() {
      return List.of(new Exit(this, ActionHop.When.SUCCESS));
    }

    public List<Exit> failure() {
      return List.of(new Exit(this, ActionHop.When.FAILURE));
    }
  }

  private record Arrow(Exit exit, Node to) {}

  private static final int COLUMNS = 7;

  private final JobParts parts;
  private final List<Deed> deeds = new ArrayList<>();
  private final List<Arrow> arrows = new ArrayList<>();
  private final List<Deed> opening = new ArrayList<>();
  private final Node start;

  public ActionFlow(JobParts parts) {
    this.parts = parts;
    start = add(List.of(), new Deed("", "Start", "SPECIAL", List.of()));
  }

  /** Where the job's own work begins, after its guards and its opening. */
  public List<Exit> beginning() {
    return List.of(new Exit(start, ActionHop.When.ALWAYS));
  }

  /** Adds an action that runs before the job's own work. */
  public void open(Deed deed) {
    opening.add(deed);
  }

  public Node add(List<Exit> after, Deed deed) {
    Node node = new Node(deeds.size());
    deeds.add(deed);
    after.forEach(exit -> arrows.add(new Arrow(exit, node)));
    return node;
  }

  /** Each runs when the one before it has succeeded. */
  public List<Exit> series(List<Exit> after, List<Deed> series) {
    List<Exit> open = after;
    for (Deed deed : series) {
      open = add(open, deed).success();
    }
    return open;
  }

  /** Adds the workflow to the job, and gives its path. */
  public String write(String purpose) {
    int ownActions = deeds.size();
    List<Arrow> first = arrows.stream().filter(arrow -> arrow.exit().from().equals(start)).toList();
    arrows.removeAll(first);
    List<Exit> open = beginning();
    for (Guard guard : parts.guards()) {
      Node test = add(open, Deed.of(guard.test()));
      add(test.failure(), Deed.of(guard.abort()));
      open = test.success();
    }
    for (Exit exit : series(open, opening)) {
      first.forEach(arrow -> arrows.add(new Arrow(exit, arrow.to())));
    }
    String path = parts.name().stem() + ".hwf";
    List<Action> actions = place(ownActions, path);
    parts.add(
        new Workflow(
            path,
            purpose,
            parts.placeholders().isEmpty() ? List.of() : List.of(Guard.ALLOW_PLACEHOLDERS),
            actions,
            arrows.stream()
                .map(arrow ->
                    new ActionHop(
                        actions.get(arrow.exit().from().number()).name(),
                        actions.get(arrow.to().number()).name(),
                        arrow.exit().when()))
                .toList(),
            List.of()));
    return path;
  }

  /** Places the actions in lines, in the order in which they run. */
  private List<Action> place(int ownActions, String path) {
    UniqueNames names = new UniqueNames();
    List<Action> actions = new ArrayList<>();
    for (Deed deed : deeds) {
      int number = actions.size();
      int rank =
          number == 0
              ? 0
              : number < ownActions ? number + deeds.size() - ownActions : number - ownActions + 1;
      int line = rank / COLUMNS;
      int column = line % 2 == 0 ? rank % COLUMNS : COLUMNS - 1 - rank % COLUMNS;
      Action action =
          new Action(
              names.claim(deed.name()),
              deed.type(),
              new Position(96 + 208 * column, 96 + 160 * line + 48 * (rank % 2)),
              deed.owner().isEmpty() ? "" : parts.description(deed.owner()),
              deed.settings());
      parts.own(deed.owner(), path, action);
      actions.add(action);
    }
    return actions;
  }
}
