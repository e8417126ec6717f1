package dev.etl2hop.talend.plan;

import dev.etl2hop.hop.model.Position;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Components that stand on no canvas: planning adds them for work that Talend does elsewhere. */
public final class Synthetic {
  /** Stands for a deactivated component that rows or triggers go through. */
  public static final String PASS_THROUGH = "#passThrough";

  /** Evaluates the CONDITION of a RunIf link into a variable of its own name. */
  public static final String CONDITION = "#condition";

  /** Takes a turn for each row of a component that is no loop itself. */
  public static final String EACH_ROW = "#eachRow";

  /** Listens at a REST_ENDPOINT, and takes a turn for each request. */
  public static final String REST_SERVER = "#restServer";

  /** Loads the context from a file, as the job's settings ask. */
  public static final String IMPLICIT_CONTEXT = "#implicitContext";

  /** Gives tStatCatcher the MESSAGE for each of its ORIGINS; an empty origin is the job. */
  public static final String STATISTICS = "#statistics";

  /** Stands for something that cannot be converted, for the REASON in its settings. */
  public static final String REFUSED = "#refused";

  public static final String REASON = "#reason";

  /** Records a failure that arose in one of Hop's own transforms or actions. */
  public static final String FAILURE = "#failure";

  /** A setting that names the component on the canvas that a node is reported under. */
  public static final String ORIGIN = "#origin";

  private Synthetic() {}

  public static Node node(
      String name, String type, Position position, Map<String, String> settings) {
    return new Node(
        name,
        type,
        name,
        position,
        true,
        new Settings(settings, Map.of()),
        List.of(),
        Optional.empty());
  }

  public static Link link(String name, Link.Kind kind, Node source, String target, Schema schema) {
    return new Link(
        name,
        kind,
        "FLOW",
        source.name(),
        target,
        schema,
        Integer.MAX_VALUE,
        0,
        true,
        Settings.NONE);
  }

  public static Link trigger(Link.Kind kind, Node source, String target) {
    return link(kind.name(), kind, source, target, Schema.EMPTY);
  }

  static Node refused(Node node, String reason) {
    Map<String, String> values =
        Map.of(REASON, reason, ORIGIN, node.settings().text(ORIGIN, node.name()));
    return node.as(REFUSED).with(new Settings(values, Map.of()));
  }
}
