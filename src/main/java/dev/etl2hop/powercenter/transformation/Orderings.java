package dev.etl2hop.powercenter.transformation;

import static dev.etl2hop.hop.model.Tag.tag;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.powercenter.expression.Typed;
import dev.etl2hop.powercenter.model.Port;
import dev.etl2hop.powercenter.model.PortType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Sorter and Rank. */
final class Orderings {
  private Orderings() {}

  /** Hop sorts null lowest and with the empty string, so each key comes behind a flag for null. */
  static void sorter(Stage stage) {
    RowLogic logic = stage.logic("ports");
    logic.passPorts();
    boolean distinct = stage.settings().isOn("Distinct");
    boolean nullLow = stage.settings().isOn("Null Treated Low");
    List<Port> keys =
        stage.instance.ports().stream()
            .filter(port -> distinct || isSortKey(port))
            .sorted(Comparator.comparing(port -> !isSortKey(port)))
            .toList();
    List<Value> used = new ArrayList<>();
    List<Tag> fields = new ArrayList<>();
    for (Port port : keys) {
      Value value = logic.input(port);
      boolean ascending = !port.attributes().text("SORTDIRECTION").equals("DESCENDING");
      String isNull = "Operators.flag(" + logic.read(value).java() + " == null)";
      Value flag = logic.define(port.name() + "_is_null", PortType.INTEGER, Typed.number(isNull));
      used.addAll(List.of(flag, value));
      fields.add(sortField(stage, flag, ascending != nullLow));
      fields.add(sortField(stage, value, ascending));
    }
    stage.prepare(logic);
    stage.then(
        stage
            .step(
                "",
                "SortRows",
                tag("fields", fields),
                tag("sort_size", 1_000_000),
                tag("unique_rows", distinct))
            .using(used));
  }

  private static boolean isSortKey(Port port) {
    return port.attributes().isOn("ISSORTKEY");
  }

  private static Tag sortField(Stage stage, Value value, boolean ascending) {
    return tag(
        "field",
        tag("name", value.name()),
        tag("ascending", ascending),
        tag("case_sensitive", !stage.settings().isOff("Case Sensitive")));
  }

  static void rank(Stage stage) {
    RowLogic logic = stage.logic("");
    ComputedPorts ports = new ComputedPorts(logic);
    logic.passPorts();
    ports.outputs(ports.translator(), logic::add);
    Port ranked =
        stage.instance.ports().stream()
            .filter(port -> port.hasRole("RANKPORT"))
            .findFirst()
            .orElseThrow(() -> Stage.invalid("it has no rank port"));
    boolean caseSensitive = !stage.settings().isOff("Case Sensitive String Comparison");
    String value = logic.read(ports.inEachRow(ranked)).java();
    logic.java.fields().line("Ranking ranking;");
    logic
        .java
        .in(Phase.BEGIN)
        .line(
            "ranking = new Ranking(%s, Integer.parseInt(%s));",
            !stage.settings().text("Top/Bottom").equals("Bottom"),
            logic.parameter("RANKS", stage.hopText("Number of Ranks")));
    Code end = logic.java.in(Phase.END).open("for (Ranking.Ranked ranked : ranking.all())");
    end.line("Row row = (Row) ranked.row;");
    for (Port port : stage.connectedOutputs()) {
      if (port.hasRole("RANKINDEX")) {
        Value index = logic.declare(port.name(), port.type());
        end.text(logic.assignment(index, Typed.number("ranked.index")));
        stage.expose(port, index);
      }
    }
    end.add(RowLogic.send()).close();
    stage.then(
        logic.eachRow(
            new Code()
                .line(
                    "ranking.add(%s, %s, row);",
                    logic.key("row", ports.groupKeys(), true),
                    caseSensitive ? value : "Operators.caseless(" + value + ")")));
  }
}
