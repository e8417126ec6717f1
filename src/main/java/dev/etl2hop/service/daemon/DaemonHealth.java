package dev.etl2hop.service.daemon;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.apache.camel.Message;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** What /health shows. It gives no reasons, since anyone may ask; the log has them. */
public final class DaemonHealth {
  private final List<Check> checks = new ArrayList<>();

  private record Check(String name, boolean vital, BooleanSupplier isUp) {}

  /** Without this, the daemon cannot do its work. */
  public void needs(String name, BooleanSupplier isUp) {
    checks.add(new Check(name, true, isUp));
  }

  /** Another machine, whose trouble a restart of the daemon would not cure. */
  public void uses(String name, BooleanSupplier isUp) {
    checks.add(new Check(name, false, isUp));
  }

  public void answer(Message message) {
    ObjectNode results = JsonNodeFactory.instance.objectNode();
    boolean up = true;
    for (Check check : checks) {
      boolean passed = check.isUp().getAsBoolean();
      results.put(check.name(), word(passed));
      up &= passed || !check.vital();
    }
    ObjectNode body = JsonNodeFactory.instance.objectNode().put("status", word(up));
    body.set("checks", results);
    new HttpReply(up ? 200 : 503, "application/json", body + "\n").putInto(message);
  }

  private static String word(boolean up) {
    return up ? "UP" : "DOWN";
  }
}
