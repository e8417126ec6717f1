package dev.etl2hop.powercenter.transformation;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.powercenter.expression.Functions;
import dev.etl2hop.powercenter.expression.Scope;
import dev.etl2hop.powercenter.expression.Syntax;
import dev.etl2hop.powercenter.expression.Translator;
import dev.etl2hop.powercenter.expression.Typed;
import dev.etl2hop.powercenter.expression.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Outputs are evaluated on each group's last row, with the aggregates of all its rows. */
final class Aggregator implements Scope {
  static final Set<String> FUNCTIONS =
      Set.of("SUM", "AVG", "COUNT", "MIN", "MAX", "FIRST", "LAST", "MEDIAN", "STDDEV", "VARIANCE");

  private final Scope ports;
  private final String totals;
  private final Scope arguments;
  private final List<String> additions = new ArrayList<>();

  /** The aggregates in a call's arguments, when they nest, are those of the scope for arguments. */
  private Aggregator(Scope ports, String totals, Scope arguments) {
    this.ports = ports;
    this.totals = totals;
    this.arguments = arguments;
  }

  static void convert(Stage stage) {
    RowLogic logic = stage.logic("");
    ComputedPorts ports = new ComputedPorts(logic);
    logic.passPorts();
    String key = logic.key("row", ports.groupKeys(), true);
    Scope plain = ports.translator().scope();
    Aggregator groups = new Aggregator(plain, "totals", plain);
    boolean nested =
        stage.connectedOutputs().stream()
            .flatMap(port -> RowLogic.parse(port.expression(), port.name()).stream())
            .anyMatch(syntax -> depth(syntax) > 1);
    Aggregator outer = nested ? new Aggregator(plain, "overall.totals", groups) : groups;
    List<String> outputs = new ArrayList<>();
    ports.outputs(logic.translator(outer), outputs::add);
    String parameter = "Accumulator[] totals";
    logic
        .java
        .fields()
        .line(
            "final RowGroups groups = new RowGroups(%d, %s);",
            groups.additions.size(), stage.settings().isOn("Sorted Input"));
    Code finish = new Code().text(logic.method("output", parameter, outputs)).add(RowLogic.send());
    Code end = logic.java.in(Phase.END).line("RowGroups.Group[] all = groups.all();");
    end.open("for (int i = 0; i < all.length; i++)");
    end.line("Row row = (Row) all[i].lastRow;").line("%s = all[i].totals;", parameter);
    if (nested) {
      logic
          .java
          .fields()
          .line("final RowGroups.Group overall = new RowGroups.Group(%d);", outer.additions.size());
      Code each = new Code().text(logic.method("addGroup", parameter, outer.additions));
      finish = each.open("if (i == all.length - 1)").add(finish).close();
    }
    RowLogic.guarded(end, finish);
    end.close();
    Code add = new Code().line("%s = groups.add(%s, row).totals;", parameter, key);
    stage.then(logic.eachRow(add.text(logic.method("add", parameter, groups.additions))));
  }

  private static int depth(Syntax syntax) {
    return switch (syntax) {
      case Syntax.Call call ->
          call.arguments().stream().mapToInt(Aggregator::depth).max().orElse(0)
              + (FUNCTIONS.contains(call.function()) ? 1 : 0);
      case Syntax.Binary binary -> Math.max(depth(binary.left()), depth(binary.right()));
      case Syntax.Unary unary -> depth(unary.operand());
      default -> 0;
    };
  }

  @Override
  public Optional<Typed> named(String name) {
    return ports.named(name);
  }

  @Override
  public Optional<Typed> called(Syntax.Call call, Translator translator) {
    String function = call.function();
    if (!FUNCTIONS.contains(function)) {
      return ports.called(call, translator);
    }
    Functions.requireArguments(call, 1, 2);
    Translator inner = translator.in(arguments);
    Syntax first = call.arguments().getFirst();
    Typed value = first.equals(new Syntax.Name("*")) ? Typed.number("1") : inner.value(first);
    boolean anyType = function.matches("COUNT|MIN|MAX|FIRST|LAST");
    String method = anyType ? "add" : function.matches("SUM|AVG") ? "addUp" : "keep";
    String accumulator = totals + "[" + additions.size() + "]";
    additions.add(
        "%s%s.%s(%s);"
            .formatted(
                call.arguments().size() > 1
                    ? "if (" + inner.is(true, call.arguments().get(1)) + ") "
                    : "",
                accumulator,
                method,
                anyType ? value.java() : inner.as(ValueType.NUMBER, value)));
    return Optional.of(
        Typed.cast(
            accumulator + "." + function.toLowerCase(Locale.ROOT) + "()",
            anyType && !function.equals("COUNT") ? value.type() : ValueType.NUMBER));
  }
}
