package dev.etl2hop.powercenter.transformation;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.powercenter.expression.Typed;
import dev.etl2hop.powercenter.model.Port;
import dev.etl2hop.report.FindingKind;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Makes a row of each occurrence of the repeating fields. */
final class Normalizer {
  static final FindingKind UNEVEN =
      FindingKind.partial(
          "normalizer-uneven",
          "Its fields occur different numbers of times. Each row takes the next occurrence of each,"
              + " or null.",
          "Compare the rows with PowerCenter's.");

  private Normalizer() {}

  static void convert(Stage stage) {
    if (stage.settings().isOn("ISVSAM_NORMALIZER")) {
      SourceQualifier.convert(stage);
      return;
    }
    RowLogic logic = stage.logic("");
    Map<String, List<Port>> fields =
        stage.instance.ports("INPUT").stream().collect(Collectors.groupingBy(Normalizer::fieldOf));
    NavigableSet<Integer> counts = new TreeSet<>(Set.of(1));
    fields.values().forEach(ports -> counts.add(ports.size()));
    if (counts.size() > 2) {
      stage.find(UNEVEN.with());
    }
    Code code =
        new Code().open("for (int occurrence = 0; occurrence < %d; occurrence++)", counts.last());
    for (Port port : stage.connectedOutputs()) {
      List<Port> inputs = fields.getOrDefault(fieldOf(port), List.of());
      if (port.is("GENERATED KEY")) {
        stage.expose(port, generatedKey(logic, port));
      } else if (!port.is("GENERATED COLUMN ID") && inputs.size() == 1) {
        stage.expose(port, logic.input(inputs.getFirst()));
      } else {
        Value value = logic.declare(port.name(), port.type());
        Typed source = Typed.number("occurrence + 1");
        if (!port.is("GENERATED COLUMN ID")) {
          String occurrences = logic.key("row", inputs.stream().map(logic::input).toList(), true);
          source =
              Typed.cast("Operators.at(occurrence, " + occurrences + ")", port.type().valueType());
        }
        code.text(logic.assignment(value, source));
        stage.expose(port, value);
      }
    }
    stage.then(logic.eachRow(code.add(RowLogic.send()).close()));
  }

  static Value generatedKey(RowLogic logic, Port port) {
    long current =
        logic.stage.settings().isOn("Restart")
            ? 1
            : port.attributes().number("SEQUENCE_GENERATOR_VALUE", 1);
    String counter =
        logic.member(
            "keys",
            port.name(),
            name -> Sequences.declare(logic, logic.stage, name, "-" + port.name(), current));
    return logic.define(port.name(), port.type(), Typed.number(counter + ".next()"));
  }

  private static String fieldOf(Port port) {
    return port.attributes().text("REF_SOURCE_FIELD");
  }
}
