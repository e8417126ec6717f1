package dev.etl2hop.powercenter.transformation;

import static dev.etl2hop.hop.model.Tag.tag;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.powercenter.expression.ExpressionParser;
import dev.etl2hop.powercenter.expression.Syntax;
import dev.etl2hop.powercenter.expression.Translator;
import dev.etl2hop.powercenter.expression.ValueType;
import dev.etl2hop.powercenter.job.JobParts;
import dev.etl2hop.powercenter.model.Instance;
import dev.etl2hop.powercenter.model.Port;
import dev.etl2hop.powercenter.model.PortType;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.FindingKind;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The transformations that only choose among their rows. */
final class Filters {
  static final FindingKind COMMITS =
      FindingKind.partial(
          "transaction-control",
          "All rows are written, but commits follow the session's interval, not the condition.",
          "Check what a failed run leaves in the targets.");

  /** The pseudo port of an Update Strategy that holds each row's operation. */
  static final String OPERATION = "row operation";

  static final int REJECT = 3;

  private Filters() {}

  static void filter(Stage stage) {
    RowLogic logic = stage.logic("");
    logic.passPorts();
    stage.then(keeping(logic, stage.settings().text("Filter Condition"), ""));
  }

  static void router(Stage stage) {
    RowLogic ports = stage.logic("");
    Map<String, Value> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    stage.instance.ports("INPUT").forEach(port -> values.put(port.name(), ports.input(port)));
    Step all = stage.then(ports.isEmpty() ? stage.step("", "Dummy") : ports.passing());
    Set<String> connected = new HashSet<>();
    for (Port port : stage.connectedOutputs()) {
      String input = port.attributes().text("REF_FIELD");
      stage.expose(
          port,
          Optional.ofNullable(values.get(input))
              .orElseThrow(() -> Stage.invalid("it has no input port " + input)));
      connected.add(port.group());
    }
    for (Instance.Group group : stage.instance.groups()) {
      if (connected.contains(group.name())) {
        RowLogic logic = stage.logic(group.name());
        values.forEach((name, value) ->
            stage.instance.port(name).ifPresent(port -> logic.once(port.name(), () -> value)));
        Step step =
            group.type().contains("DEFAULT")
                ? leftOver(logic)
                : keeping(logic, group.condition(), group.name());
        stage.session.exit(stage.instance, group.name(), stage.add(step.fedBy(all)));
      }
    }
  }

  private static Step leftOver(RowLogic logic) {
    String taken =
        logic.stage.instance.groups().stream()
            .filter(group -> group.type().equals("OUTPUT"))
            .map(group -> test(logic, group.condition(), group.name()))
            .reduce((left, right) -> left + "\n    || " + right)
            .orElse("false");
    return logic.eachRow(new Code().open("if (!(%s))", taken).add(RowLogic.send()).close());
  }

  private static String test(RowLogic logic, String condition, String place) {
    return RowLogic.quoting(
        place,
        condition,
        () ->
            ExpressionParser.parse(condition)
                .map(syntax -> logic.translator().is(true, syntax))
                .orElse("true"));
  }

  private static Step keeping(RowLogic logic, String condition, String group) {
    String test = test(logic, condition, group);
    List<Optional<Tag>> comparisons =
        ExpressionParser.parse(condition).stream()
            .flatMap(syntax -> syntax.split("AND").stream())
            .map(part -> comparison(logic, part))
            .toList();
    if (logic.isEmpty() && !comparisons.isEmpty() && !comparisons.contains(Optional.empty())) {
      Tag all = tag("conditions", comparisons.stream().flatMap(Optional::stream).toList());
      return logic
          .stage
          .step(group, "FilterRows", tag("compare", tag("condition", tag("negated", false), all)))
          .using(logic.step().uses);
    }
    Code code = new Code().text(RowLogic.comment(condition));
    return logic.eachRow(code.open("if (%s)", test).add(RowLogic.send()).close());
  }

  /** A port against a constant, where Hop's condition gives the same for every value. */
  private static Optional<Tag> comparison(RowLogic logic, Syntax syntax) {
    if (!(syntax instanceof Syntax.Binary binary
        && binary.operator().matches("[<=>]+")
        && binary.left() instanceof Syntax.Name name)) {
      return Optional.empty();
    }
    return logic
        .stage
        .instance
        .port(name.name())
        .map(logic::input)
        .flatMap(value ->
            constant(value.type(), binary)
                .map(text ->
                    condition(
                        tag(
                            "conditions",
                            condition(
                                tag("leftvalue", value.name()), tag("function", "IS NOT NULL")),
                            condition(
                                tag("leftvalue", value.name()),
                                tag("function", binary.operator()),
                                constantTag(value.type(), text))))));
  }

  private static Optional<String> constant(PortType type, Syntax.Binary binary) {
    // Hop takes an empty string for null, and -0.0 for less than 0.
    if (binary.right() instanceof Syntax.Text text) {
      boolean plain = text.value().matches("\\w([\\w ]*\\w)?") && binary.operator().equals("=");
      return Optional.of(text.value()).filter(_ -> plain && type.kind() == PortType.Kind.STRING);
    }
    return Optional.of(binary.right())
        .filter(
            right -> right instanceof Syntax.Numeral numeral && numeral.value().precision() < 10)
        .flatMap(Translator::constant)
        .filter(number -> type.valueType() == ValueType.NUMBER)
        .filter(number ->
            number != 0 || type.kind() != PortType.Kind.DOUBLE || binary.operator().matches(">|<="))
        .map(String::valueOf);
  }

  private static Tag constantTag(PortType type, String text) {
    boolean string = type.kind() == PortType.Kind.STRING;
    return tag(
        "value",
        tag("name", "constant"),
        tag("type", string ? "String" : "Integer"),
        tag("text", text),
        tag("length", -1),
        tag("precision", string ? -1 : 0),
        tag("isnull", false),
        tag("mask", string ? "" : "0;-0"));
  }

  private static Tag condition(Tag... parts) {
    return tag(
        "condition",
        Stream.concat(Stream.of(tag("negated", false), tag("operator", "AND")), Stream.of(parts))
            .toList());
  }

  /** The operation that an Update Strategy gives every row, if it is a constant. */
  static Optional<Integer> constantOperation(Instance strategy) {
    try {
      return ExpressionParser.parse(strategy.settings().text("Update Strategy Expression"))
          .map(Translator::constant)
          .orElse(Optional.of(0))
          .map(code -> code < 0 || code > REJECT ? 0 : code);
    } catch (CannotConvert unreadable) {
      return Optional.empty();
    }
  }

  static void updateStrategy(Stage stage) {
    RowLogic logic = stage.logic("");
    logic.passPorts();
    Optional<Integer> constant = constantOperation(stage.instance);
    if (!stage.session.treatRowsAs().equalsIgnoreCase("Data driven")
        || constant.filter(code -> code != REJECT).isPresent()) {
      stage.then(logic.isEmpty() ? stage.step("", "Dummy") : logic.passing());
      return;
    }
    String source = stage.settings().text("Update Strategy Expression");
    String code =
        RowLogic.quoting(
            "",
            source,
            () ->
                logic
                    .translator()
                    .as(ValueType.NUMBER, ExpressionParser.parse(source).orElseThrow()));
    Value operation = logic.declare("operation", PortType.string(6));
    String field = logic.fieldOf("row", operation);
    logic.add(RowLogic.comment(source) + field + " = Operators.operation(" + code + ");");
    stage.session.expose(stage.instance, OPERATION, operation);
    stage.then(
        logic.eachRow(
            new Code().open("if (!%s.equals(\"reject\"))", field).add(RowLogic.send()).close()));
  }

  static void transactionControl(Stage stage) {
    String condition = stage.settings().text("Transaction Control Condition");
    if (condition.toUpperCase(Locale.ROOT).contains("ROLLBACK")) {
      throw JobParts.unsupported("a Transaction Control that rolls back");
    }
    stage.find(COMMITS.with().quoting(condition));
    ComputedPorts.convertExpression(stage);
  }
}
