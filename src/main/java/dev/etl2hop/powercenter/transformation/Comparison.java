package dev.etl2hop.powercenter.transformation;

import dev.etl2hop.powercenter.expression.Syntax;
import dev.etl2hop.powercenter.model.Instance;
import dev.etl2hop.powercenter.model.Port;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** A part of a join or lookup condition, with the master or lookup port on the left. */
record Comparison(Port own, String operator, Port other) {
  static List<Comparison> allIn(Instance instance, String setting, Predicate<Port> isOwn) {
    String condition = instance.settings().text(setting);
    return RowLogic.parse(condition, setting)
        .orElseThrow(() -> Stage.invalid("it has no condition"))
        .split("AND")
        .stream()
        .map(part -> of(instance, part, isOwn))
        .toList();
  }

  private static Comparison of(Instance instance, Syntax part, Predicate<Port> isOwn) {
    if (part instanceof Syntax.Binary binary && binary.operator().matches("[<=>]+")) {
      Port left = port(instance, binary.left());
      Port right = port(instance, binary.right());
      if (isOwn.test(left) && left.type().valueType() == right.type().valueType()) {
        return new Comparison(left, binary.operator(), right);
      } else if (binary.operator().equals("=")
          && isOwn.test(right)
          && left.type().valueType() == right.type().valueType()) {
        return new Comparison(right, "=", left);
      }
    }
    throw Stage.invalid("its condition does not compare ports of one type from its two sides");
  }

  private static Port port(Instance instance, Syntax operand) {
    return (operand instanceof Syntax.Name name
            ? instance.port(name.name())
            : Optional.<Port>empty())
        .orElseThrow(() -> Stage.invalid("its condition names something that is no port"));
  }
}
