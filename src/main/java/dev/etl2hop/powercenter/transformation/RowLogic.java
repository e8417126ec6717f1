package dev.etl2hop.powercenter.transformation;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import dev.etl2hop.hop.java.ClassSource;
import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.ComponentClass;
import dev.etl2hop.hop.java.Janino;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.hop.model.Parameter;
import dev.etl2hop.hop.model.Transform;
import dev.etl2hop.hop.model.UniqueNames;
import dev.etl2hop.powercenter.expression.ExpressionParser;
import dev.etl2hop.powercenter.expression.Scope;
import dev.etl2hop.powercenter.expression.Syntax;
import dev.etl2hop.powercenter.expression.Translator;
import dev.etl2hop.powercenter.expression.Typed;
import dev.etl2hop.powercenter.model.Instance;
import dev.etl2hop.powercenter.model.Port;
import dev.etl2hop.powercenter.model.PortType;
import dev.etl2hop.report.CannotConvert;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Builds a Java class in which one object, named row, holds all the values of a row. */
final class RowLogic {
  private static final int STATEMENTS_PER_METHOD = 40;

  final Stage stage;
  final ComponentClass java = new ComponentClass();
  private final Step step;
  private final List<String> statements = new ArrayList<>();
  private final List<Parameter> parameters = new ArrayList<>();
  private final Set<Value> mentioned = new LinkedHashSet<>();
  private final Map<String, Value> inputs = new HashMap<>();
  private final Map<String, String> members = new HashMap<>();
  private final UniqueNames memberNames = new UniqueNames();

  RowLogic(Stage stage, String name) {
    this.stage = stage;
    step =
        new Step(
            stage.instance.name(),
            name,
            Step.Output.NEEDED,
            (unique, position, output) ->
                Transform.of(unique, position, source(output).assemble(parameters)));
    java.fields().line("final RunVariables variables = new RunVariables(transform);");
    java.fields()
        .line("final RowErrors errors = new RowErrors(transform, %d);", stage.session.errorLimit());
  }

  Step step() {
    return step;
  }

  boolean isEmpty() {
    return statements.isEmpty();
  }

  Translator translator(Scope scope) {
    return new Translator(
        scope, stage.session.highPrecision(), stage.session.dateFormat(), stage::find);
  }

  /** Knows the instance's input ports. */
  Translator translator() {
    return translator(new PortScope(this, name -> Optional.empty()));
  }

  Typed read(Value value) {
    step.uses.add(value);
    return new Typed(fieldOf("row", value), value.type().valueType());
  }

  /** A value in another row than the current one. */
  String fieldOf(String row, Value value) {
    mentioned.add(value);
    return row + "." + value.name();
  }

  /** A new value, which is null until it is assigned. */
  Value declare(String name, PortType type) {
    return adopt(stage.session.newValue(name, type));
  }

  Value adopt(Value value) {
    step.defines.add(value);
    return value;
  }

  String assignment(Value value, Typed source) {
    return fieldOf("row", value) + " = " + value.type().store(source, translator()) + ";";
  }

  Value define(String name, PortType type, Typed source) {
    Value value = declare(name, type);
    add(assignment(value, source));
    return value;
  }

  /** Adds to what is computed for each incoming row. */
  void add(String statement) {
    statements.add(statement);
  }

  /** What an input port holds: the value that reaches it, in its type, or else its default. */
  Value input(Port port) {
    return input(port, port.type());
  }

  Value input(Port port, PortType type) {
    Value known = inputs.get(port.name());
    if (known != null) {
      return known;
    }
    Optional<Value> incoming = incoming(port);
    Optional<Typed> fallback = inputDefault(port);
    Value value;
    if (incoming.isPresent() && incoming.get().type().fitsIn(type) && fallback.isEmpty()) {
      value = incoming.get();
    } else {
      value = define(port.name(), type, incoming.map(this::read).orElse(Typed.NULL));
      orDefault(value, fallback).ifPresent(this::add);
    }
    inputs.put(port.name(), value);
    return value;
  }

  Optional<String> orDefault(Value value, Optional<Typed> fallback) {
    return fallback.map(
        typed -> "if (row.%s == null) %s".formatted(value.name(), assignment(value, typed)));
  }

  /** The value that stands in for a null, unless the port has the usual default. */
  Optional<Typed> inputDefault(Port port) {
    String text = port.defaultValue();
    return text.matches("(?i)NULL|ERROR\\('transformation error'\\)")
        ? Optional.empty()
        : parse(text, port.name()).map(translator()::value);
  }

  /** The value at the other end of a port's connector. */
  Optional<Value> incoming(Port port) {
    Session session = stage.session;
    return session
        .mapping
        .into(stage.instance, port)
        .map(link -> {
          Instance from = session.mapping.instance(link.from());
          return from.is(Sequences.TYPE)
              ? Sequences.valueOf(this, from, link.output())
              : session
                  .output(link.from(), link.output())
                  .orElseThrow(
                      () -> Stage.invalid(link.from() + " has no output " + link.output()));
        });
  }

  /** Exposes the connected ports that are both input and output. */
  void passPorts() {
    for (Port port : stage.connectedOutputs()) {
      if (port.is("INPUT")) {
        stage.expose(port, input(port));
      }
    }
  }

  /** A value that is defined once in this class, however many ports ask for it. */
  Value once(String key, Supplier<Value> definition) {
    if (!inputs.containsKey(key)) {
      Value value = definition.get();
      inputs.put(key, value);
    }
    return Objects.requireNonNull(inputs.get(key));
  }

  /** The name of a member that is declared when it is first asked for. */
  String member(String kind, String key, Consumer<String> declaration) {
    String name = members.get(kind + key);
    if (name == null) {
      name = memberNames.claim(kind);
      members.put(kind + key, name);
      declaration.accept(name);
    }
    return name;
  }

  /** Puts Hop text into the Parameters tab, and gives the Java that reads it. */
  String parameter(String name, String hopText) {
    parameters.add(new Parameter(name, hopText, ""));
    return "parameter(" + Code.literal(name) + ")";
  }

  /** Runs a translation, and says in a refusal which expression it was about. */
  static <T> T quoting(String place, String source, Supplier<T> translation) {
    try {
      return translation.get();
    } catch (CannotConvert refusal) {
      throw new CannotConvert(refusal.finding().at(place).quoting(source));
    }
  }

  static Optional<Syntax> parse(String source, String place) {
    return quoting(place, source, () -> ExpressionParser.parse(source));
  }

  /** The expression as comment lines. Java reads a backslash and u as an escape even there. */
  static String comment(String source) {
    return source
        .lines()
        .filter(line -> !line.isBlank())
        .map(line -> "// " + line.strip().replace("\\u", "\\ u") + "\n")
        .collect(joining());
  }

  /**
   * Declares a method of a row, split so that no part outgrows Java's limit, and gives its call.
   */
  String method(String name, String extraParameter, List<String> body) {
    List<List<String>> chunks = Lists.partition(body, STATEMENTS_PER_METHOD);
    String declared = extraParameter.isEmpty() ? "" : ", " + extraParameter;
    String passed = extraParameter.isEmpty() ? "" : ", " + extraParameter.replaceFirst(".* ", "");
    List<String> calls = new ArrayList<>();
    for (List<String> chunk : chunks) {
      String part = chunks.size() == 1 ? name : name + (calls.size() + 1);
      java.members().blank().open("void %s(Row row%s) throws Exception", part, declared);
      chunk.forEach(java.members()::text);
      java.members().close();
      calls.add(part + "(row" + passed + ");");
    }
    return String.join("\n", calls);
  }

  /** Writes code in which an error costs the row. */
  static void guarded(Code into, Code body) {
    into.open("try").add(body).next("catch (RowErrors.Skip error)");
    into.line("errors.skip(error);").close();
  }

  static Code send() {
    return new Code().line("send(\"rows\", row);");
  }

  /** The statements so far, followed by this code. */
  Code computed(Code tail) {
    return new Code().text(method("compute", "", statements)).add(tail);
  }

  Step passing() {
    return eachRow(send());
  }

  /** Finishes a class that runs its statements and then this code for each row. */
  Step eachRow(Code tail) {
    java.inputType("Row");
    guarded(java.in(Phase.ROW).line("Row row = (Row) incoming;"), computed(tail));
    return finish();
  }

  Step finish() {
    Optional<Janino.Fault> fault = source(List.of()).fault();
    if (fault.isPresent()) {
      throw ClassSource.refusal(fault.get());
    }
    return step;
  }

  private ClassSource source(List<Value> output) {
    Code code = new Code().text(java.body()).blank();
    code.line("// A transient field need not be in every hop.").open("public static class Row");
    for (Value value : Sets.union(new LinkedHashSet<>(output), mentioned)) {
      code.line("public transient %s %s;", value.type().kind().java(), value.name());
    }
    return new ClassSource(List.of(), code.close().toString(), List.of());
  }

  /** An array of values, as the runtime takes keys. */
  String key(String row, List<Value> values, boolean caseSensitive) {
    return values.stream()
        .map(value -> row.equals("row") ? read(value).java() : fieldOf(row, value))
        .map(field -> caseSensitive ? field : "Operators.caseless(" + field + ")")
        .collect(joining(", ", "new Object[] {", "}"));
  }
}
