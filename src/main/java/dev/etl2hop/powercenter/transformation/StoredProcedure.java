package dev.etl2hop.powercenter.transformation;

import static dev.etl2hop.hop.model.Tag.tag;

import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.powercenter.model.Port;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Calls a procedure for each row, or once before or after the load. */
final class StoredProcedure {
  private StoredProcedure() {}

  static void convert(Stage stage) {
    String when = stage.settings().text("Stored Procedure Type", "Normal").toLowerCase(Locale.ROOT);
    if (!when.equals("normal")) {
      String call =
          stage.settings().text("Call Text", stage.settings().text("Stored Procedure Name"));
      String sql = "{call " + Queries.withoutEnd(stage.session.variables.hopText(call)) + "}";
      (when.contains("pre") ? stage.before : stage.after)
          .add(Connections.action(stage, "", sql, true));
    } else if (!stage.connectedInputs().isEmpty()) {
      callForEachRow(stage);
    }
  }

  private static void callForEachRow(Stage stage) {
    RowLogic logic = stage.logic("arguments");
    List<Value> given = new ArrayList<>();
    List<Value> returned = new ArrayList<>();
    List<Tag> arguments = new ArrayList<>();
    Tag result = tag("result", tag("name", ""), tag("type", "Number"));
    for (Port port : stage.instance.ports()) {
      Value value;
      if (port.is("INPUT")) {
        // Hop writes an output argument over its field, which other ports may share.
        value =
            port.is("OUTPUT")
                ? logic.define(port.name(), port.type(), logic.read(logic.input(port)))
                : logic.input(port);
        given.add(value);
      } else {
        value = stage.session.newValue(port.name(), port.type());
        returned.add(port.is("RETURN") ? 0 : returned.size(), value);
      }
      Tag type = tag("type", value.field().type().code());
      if (port.is("RETURN")) {
        result = tag("result", tag("name", value.name()), type);
      } else {
        String direction = (port.is("INPUT") ? "IN" : "") + (port.is("OUTPUT") ? "OUT" : "");
        arguments.add(tag("arg", tag("name", value.name()), tag("direction", direction), type));
      }
      stage.expose(port, value);
    }
    stage.prepare(logic);
    stage.then(
        stage
            .step(
                "",
                "DBProc",
                tag("connection", Connections.of(stage).name()),
                tag("procedure", stage.hopText("Stored Procedure Name")),
                tag("lookup", arguments),
                result,
                tag("auto_commit", true))
            .using(given)
            .defining(returned));
  }
}
