package dev.etl2hop.powercenter.transformation;

import static java.util.stream.Collectors.joining;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.hop.model.RowHop;
import dev.etl2hop.powercenter.expression.ExpressionParser;
import dev.etl2hop.powercenter.expression.Functions;
import dev.etl2hop.powercenter.expression.Syntax;
import dev.etl2hop.powercenter.expression.Translator;
import dev.etl2hop.powercenter.expression.Typed;
import dev.etl2hop.powercenter.job.JobParts;
import dev.etl2hop.powercenter.model.Instance;
import dev.etl2hop.powercenter.model.Port;
import dev.etl2hop.report.FindingKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** A Lookup reads its rows before the first row comes, as PowerCenter's cache does. */
final class Lookup {
  static final String TYPE = "Lookup Procedure";
  static final FindingKind UNCACHED =
      FindingKind.partial(
          "lookup-uncached",
          "PowerCenter queries for each row. Here the table is read once, so rows written during the"
              + " run are not found, and strings compare exactly.",
          "Check whether the mapping relies on either.");
  static final FindingKind PERSISTENT =
      FindingKind.partial(
          "lookup-persistent",
          "PowerCenter may reuse the cache of an earlier run. Here the rows are read in each run.",
          "Check whether the mapping relies on the older rows.");

  private final RowLogic logic;
  private final Instance instance;
  private final List<Comparison> conditions;
  private final List<Port> columns;
  private final String cache;

  private Lookup(RowLogic logic, Instance instance, List<Port> outputs) {
    this.logic = logic;
    this.instance = instance;
    if (instance.settings().isOn("Dynamic Lookup Cache")) {
      throw JobParts.unsupported("a dynamic lookup cache");
    } else if (!instance.settings().text("Source Type", "Database").matches("Database|Flat File")) {
      throw JobParts.unsupported("a lookup on a " + instance.settings().text("Source Type"));
    }
    conditions =
        Comparison.allIn(instance, "Lookup condition", port -> port.is("LOOKUP")).stream()
            .sorted(Comparator.comparing(comparison -> !comparison.operator().equals("=")))
            .toList();
    columns = Stream.concat(conditions.stream().map(Comparison::own), outputs.stream()).toList();
    cache = logic.member("cache", instance.name(), this::load);
  }

  static boolean returnsAllRows(Instance instance) {
    return policy(instance).equals("all");
  }

  private static String policy(Instance instance) {
    String policy =
        instance.settings().text("Lookup policy on multiple match").toLowerCase(Locale.ROOT);
    return Stream.of("all", "first", "last", "error")
        .filter(policy::contains)
        .findFirst()
        .orElse("any");
  }

  static void convert(Stage stage) {
    if (stage.connectedInputs().isEmpty()) {
      return;
    }
    RowLogic logic = stage.logic("");
    logic.passPorts();
    List<Port> outputs =
        stage.connectedOutputs().stream().filter(port -> !port.is("INPUT")).toList();
    Lookup lookup = new Lookup(logic, stage.instance, outputs);
    String key = lookup.key(port -> logic.read(logic.input(port)).java());
    List<String> copies = new ArrayList<>();
    for (Port port : outputs) {
      Value value = logic.declare(port.name(), port.type());
      copies.add(
          "%s = (%s) LookupCache.column(match, %d);"
              .formatted(
                  logic.fieldOf("row", value),
                  port.type().kind().java(),
                  lookup.columns.lastIndexOf(port)));
      logic.orDefault(value, logic.inputDefault(port)).ifPresent(copies::add);
      stage.expose(port, value);
    }
    Code emit =
        new Code().text(logic.method("take", "Object[] match", copies)).add(RowLogic.send());
    Code code = new Code();
    if (returnsAllRows(stage.instance)) {
      code.line("Object[] matches = %s.matches(%s);", lookup.cache, key);
      code.open("for (int i = 0; i < Math.max(1, matches.length); i++)");
      code.line("Object[] match = matches.length == 0 ? null : (Object[]) matches[i];");
      code.add(emit).close();
    } else {
      code.line("Object[] match = %s.find(%s);", lookup.cache, key).add(emit);
    }
    stage.then(logic.eachRow(code));
  }

  /** A call of an unconnected lookup, whose arguments fill its input ports in their order. */
  static Typed call(RowLogic logic, Syntax.Call call, Translator translator) {
    String name = call.function().substring(":LKP.".length());
    String mapplet = logic.stage.instance.mapplet();
    Instance instance =
        logic.stage.session.mapping.instances().stream()
            .filter(each -> each.is(TYPE))
            .filter(each ->
                each.name().equalsIgnoreCase(mapplet.isEmpty() ? name : mapplet + "_" + name))
            .findFirst()
            .orElseThrow(() -> ExpressionParser.invalid("there is no lookup " + name));
    Port result =
        instance.ports("RETURN").stream()
            .findFirst()
            .orElseThrow(() -> ExpressionParser.invalid(name + " has no return port"));
    List<Port> inputs = instance.ports("INPUT");
    Functions.requireArguments(call, inputs.size(), inputs.size());
    Lookup lookup = new Lookup(logic, instance, List.of(result));
    String key =
        lookup.key(port -> {
          if (!inputs.contains(port)) {
            throw Stage.invalid(port.name() + " is no input port");
          }
          return port.type()
              .store(translator.value(call.arguments().get(inputs.indexOf(port))), translator);
        });
    String found =
        "LookupCache.column(%s.find(%s), %d)"
            .formatted(lookup.cache, key, lookup.conditions.size());
    return Typed.cast(
        logic
            .inputDefault(result)
            .map(fallback ->
                "Operators.orElse(%s, %s)"
                    .formatted(found, result.type().store(fallback, translator)))
            .orElse(found),
        result.type().valueType());
  }

  private boolean isFile() {
    return instance.settings().text("Source Type").equals("Flat File");
  }

  /** Only a lookup on a file can ignore case. */
  private String compared(String java) {
    return isFile() && instance.settings().isOff("Case Sensitive String Comparison")
        ? "Operators.caseless(" + java + ")"
        : java;
  }

  private String key(Function<Port, String> input) {
    return conditions.stream()
        .map(comparison -> compared(input.apply(comparison.other())))
        .collect(joining(", ", "new Object[] {", "}"));
  }

  private void load(String name) {
    Stage own = new Stage(logic.stage.session, instance);
    if (instance.settings().isOff("Lookup caching enabled")) {
      own.find(UNCACHED.with());
    } else if (instance.settings().isOn("Lookup cache persistent")) {
      own.find(PERSISTENT.with());
    }
    List<Port> wanted = instance.ports("LOOKUP").stream().filter(columns::contains).toList();
    Queries.Rows rows =
        isFile() ? FileSource.forLookup(own, wanted) : Queries.forLookup(own, wanted);
    logic.stage.steps.addAll(own.steps);
    logic.step().owners.add(instance.name());
    logic.step().feeds.add(new Step.Feed(rows::step, RowHop.Kind.INFO, name, rows.values()));
    logic
        .java
        .fields()
        .line(
            "final LookupCache %s = new LookupCache(%s, \"%s\");",
            name,
            Code.literal(conditions.stream().map(Comparison::operator).collect(joining(" "))),
            policy(instance));
    List<String> fields = new ArrayList<>();
    for (Port port : columns) {
      if (!wanted.contains(port)) {
        throw Stage.invalid(port.name() + " is no lookup port");
      }
      String field = logic.fieldOf("found", rows.values().get(wanted.indexOf(port)));
      fields.add(fields.size() < conditions.size() ? compared(field) : field);
    }
    Code load = logic.java.in(Phase.LOAD);
    load.open("for (Object each : readAll(\"%s\", Row.class))", name)
        .line("Row found = (Row) each;");
    load.line("%s.add(new Object[] {%s});", name, String.join(", ", fields)).close();
    // Two dashes at the end of an override hide the ORDER BY that PowerCenter adds.
    if (!isFile() && !instance.settings().text("Lookup Sql Override").endsWith("--")) {
      load.line("%s.order();", name);
    }
  }
}
