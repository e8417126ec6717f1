package dev.etl2hop.powercenter.transformation;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.powercenter.expression.ExpressionParser;
import dev.etl2hop.powercenter.expression.Translator;
import dev.etl2hop.powercenter.expression.Typed;
import dev.etl2hop.powercenter.expression.ValueType;
import dev.etl2hop.powercenter.model.Port;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * A transformation's variable and output ports. Variables come first, in the order of the ports.
 */
final class ComputedPorts {
  private final RowLogic logic;
  private final Map<String, Value> variables = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Translator translator;

  /** Adds the variable ports to what the class computes for each row. */
  ComputedPorts(RowLogic logic) {
    this.logic = logic;
    translator =
        logic.translator(
            new PortScope(
                logic, name -> Optional.ofNullable(variables.get(name)).map(logic::read)));
    List<Port> ports = logic.stage.instance.ports("LOCAL VARIABLE");
    ports.forEach(port -> variables.put(port.name(), logic.declare(port.name(), port.type())));
    if (!ports.isEmpty()) {
      carryOver();
    }
    for (Port port : ports) {
      logic.add(statement(port, Objects.requireNonNull(variables.get(port.name())), translator));
    }
  }

  /** Until its turn comes, a variable holds what it held in the row before. */
  private void carryOver() {
    logic.java.fields().line("Row previous = new Row();");
    for (Value variable : variables.values()) {
      Typed initial =
          variable.type().valueType() == ValueType.DATE
              ? new Typed("DateFunctions.initial()", ValueType.DATE)
              : Typed.zeroOf(variable.type().valueType());
      String held = logic.fieldOf("previous", variable);
      logic.java.in(Phase.BEGIN).line("%s = %s;", held, variable.type().store(initial, translator));
      logic.add(logic.fieldOf("row", variable) + " = " + held + ";");
    }
    logic.add("previous = row;");
  }

  static void convertExpression(Stage stage) {
    RowLogic logic = stage.logic("");
    ComputedPorts ports = new ComputedPorts(logic);
    logic.passPorts();
    ports.outputs(ports.translator, logic::add);
    stage.then(logic.isEmpty() ? stage.step("", "Dummy") : logic.passing());
  }

  Translator translator() {
    return translator;
  }

  /** PowerCenter evaluates only the output ports that are connected. */
  void outputs(Translator scope, Consumer<String> statements) {
    for (Port port : logic.stage.connectedOutputs()) {
      if (!port.is("INPUT") && !port.hasRole("RANKINDEX")) {
        logic.stage.expose(port, output(port, scope, statements));
      }
    }
  }

  /** The value that a port has in each incoming row. */
  Value inEachRow(Port port) {
    if (port.is("INPUT")) {
      return logic.input(port);
    }
    return Optional.ofNullable(variables.get(port.name()))
        .orElseGet(() -> output(port, translator, logic::add));
  }

  List<Value> groupKeys() {
    return logic.stage.instance.ports().stream()
        .filter(port -> port.hasRole("GROUPBY"))
        .map(this::inEachRow)
        .toList();
  }

  private Value output(Port port, Translator scope, Consumer<String> statements) {
    return logic.once(
        port.name(),
        () -> {
          Value value = logic.declare(port.name(), port.type());
          String statement = statement(port, value, scope);
          statements.accept(
              logic
                  .inputDefault(port)
                  .map(fallback -> orOnError(statement, logic.assignment(value, fallback)))
                  .orElse(statement));
          return value;
        });
  }

  private static String orOnError(String statement, String fallback) {
    Code code = new Code().open("try").text(statement).next("catch (RowErrors.Skip error)");
    return code.text(fallback).close().toString();
  }

  private String statement(Port port, Value value, Translator scope) {
    String source = port.expression();
    return RowLogic.quoting(
        port.name(),
        source,
        () ->
            RowLogic.comment(source)
                + logic.assignment(
                    value, ExpressionParser.parse(source).map(scope::value).orElse(Typed.NULL)));
  }
}
