package dev.etl2hop.powercenter.transformation;

import static dev.etl2hop.hop.model.Tag.tag;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.hop.model.RowHop;
import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.powercenter.job.JobParts;
import dev.etl2hop.powercenter.model.Port;
import dev.etl2hop.report.FindingKind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Joiner and Union. */
final class Merges {
  static final FindingKind SORTED_ORDER =
      FindingKind.partial(
          "sorted-join-order",
          "Master rows that join nothing come last, not in the order of their keys.",
          "Sort the rows if what follows depends on their order.");

  private Merges() {}

  /** Holds the master rows and streams the detail rows, which so keep their order. */
  static void joiner(Stage stage) {
    RowLogic logic = stage.logic("");
    RowLogic master = stage.logic("master");
    List<Value> masterKeys = new ArrayList<>();
    List<Value> detailKeys = new ArrayList<>();
    for (Comparison comparison :
        Comparison.allIn(stage.instance, "Join Condition", port -> port.is("MASTER"))) {
      if (!comparison.operator().equals("=")) {
        throw Stage.invalid("a join compares by " + comparison.operator());
      }
      masterKeys.add(master.input(comparison.own()));
      detailKeys.add(logic.input(comparison.other()));
    }
    List<Value> fromMaster = new ArrayList<>(masterKeys);
    List<String> copies = new ArrayList<>();
    for (Port port : stage.connectedOutputs()) {
      if (port.is("MASTER")) {
        Value value = master.input(port);
        Value joined = logic.declare(port.name(), value.type());
        copies.add(
            "%s = master == null ? null : %s;"
                .formatted(logic.fieldOf("row", joined), logic.fieldOf("master", value)));
        fromMaster.add(value);
        stage.expose(port, joined);
      } else {
        stage.expose(port, logic.input(port));
      }
    }
    logic
        .step()
        .feeds
        .add(
            new Step.Feed(
                prepared(master, Streams.MASTER), RowHop.Kind.INFO, Streams.MASTER, fromMaster));

    String type = stage.settings().text("Join Type");
    boolean caseSensitive = !stage.settings().isOff("Case Sensitive String Comparison");
    Code emit = new Code().text(logic.method("join", "Row master", copies)).add(RowLogic.send());
    logic
        .java
        .members()
        .blank()
        .open("void emit(Row row, Row master) throws Exception")
        .add(emit)
        .close();
    logic.java.fields().line("final MasterRows masters = new MasterRows();");
    logic
        .java
        .in(Phase.LOAD)
        .open("for (Object each : readAll(\"%s\", Row.class))", Streams.MASTER)
        .line("Row master = (Row) each;")
        .line("masters.add(%s, master);", logic.key("master", masterKeys, caseSensitive))
        .close();
    Code each = new Code();
    each.line(
        "Object[] matches = masters.matching(%s);", logic.key("row", detailKeys, caseSensitive));
    each.line("for (Object master : matches) emit(row, (Row) master);");
    if (type.matches("(Master|Full) Outer.*")) {
      each.line("if (matches.length == 0) emit(row, null);");
    }
    if (type.matches("(Detail|Full) Outer.*")) {
      logic
          .java
          .in(Phase.END)
          .line("for (Object master : masters.unmatched()) emit(new Row(), (Row) master);");
      if (stage.settings().isOn("Sorted Input")) {
        stage.find(SORTED_ORDER.with());
      }
    }
    stage.then(logic.eachRow(each));
  }

  /** The rows of an input group, behind the class that converts its ports if they need one. */
  private static Supplier<Step> prepared(RowLogic logic, String group) {
    Supplier<Step> input = logic.stage.input(group);
    if (logic.isEmpty()) {
      return input;
    }
    Step step = logic.stage.add(logic.passing());
    step.feeds.add(Step.Feed.main(input));
    return () -> step;
  }

  static void union(Stage stage) {
    Map<String, Value> outputs = new LinkedHashMap<>();
    for (Port port : stage.instance.ports("OUTPUT")) {
      Value value = stage.session.newValue(port.name(), port.type());
      outputs.put(port.name(), value);
      stage.expose(port, value);
    }
    Step all = stage.step("", "Dummy");
    for (String group : stage.connectedInputs().stream().map(Port::group).distinct().toList()) {
      List<Port> ports =
          stage.instance.ports("INPUT").stream()
              .filter(port -> port.group().equals(group))
              .toList();
      String input = Streams.inputGroup(stage.instance, ports.getFirst());
      if (stage.session.streams.strategyOf(stage.instance, input).isPresent()) {
        throw JobParts.unsupported("a Union behind an Update Strategy");
      } else if (ports.size() != outputs.size()) {
        throw Stage.invalid("the group " + group + " has other ports than the output");
      }
      RowLogic logic = stage.logic(group + " ports");
      List<Value> sources = new ArrayList<>();
      List<Tag> selection = new ArrayList<>();
      for (Value output : outputs.values()) {
        Port port =
            ports.stream()
                .filter(each -> output.equals(outputs.get(each.attributes().text("REF_FIELD"))))
                .findFirst()
                .orElse(ports.get(sources.size()));
        Value value = logic.input(port);
        if (value.type().kind() != output.type().kind()) {
          value = logic.define(port.name(), output.type(), logic.read(value));
        }
        sources.add(value);
        selection.add(tag("field", tag("name", value.name()), tag("rename", output.name())));
      }
      Step select = Queries.select(stage.instance.name(), stage.named(group), selection);
      select
          .using(sources)
          .defining(outputs.values())
          .feeds
          .add(Step.Feed.main(prepared(logic, input)));
      all.fedBy(stage.add(select));
    }
    stage.endWith(stage.add(all));
  }
}
