package dev.etl2hop.talend.datamapper;

import com.google.common.collect.ImmutableMap;
import dev.etl2hop.hop.java.Code;
import dev.etl2hop.talend.datamapper.Expression.Call;
import dev.etl2hop.talend.datamapper.Expression.Reference;
import dev.etl2hop.talend.datamapper.Expression.Unset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Translates the expressions that have a value, each by its function. */
final class Terms {
  private static final ImmutableMap<String, String> AGGREGATES =
      ImmutableMap.of(
          "AgSum", "sum()",
          "AgCount", "count()",
          "AgAverage", "average()",
          "AgMinimum", "minimum()",
          "AgMaximum", "maximum()",
          "AgConcat", "join(%s)",
          "AgConcatFirstPresentValue", "first()");

  private final Translation translation;
  private final JobCalls job;
  private final Loops loops;
  private final References references;

  Terms(Translation translation, JobCalls job) {
    this.translation = translation;
    this.job = job;
    loops = new Loops(translation, this::of);
    references = new References(translation, this::of);
  }

  Loops loops() {
    return loops;
  }

  Term of(Expression expression, Scope scope) {
    if (expression instanceof Unset unset) {
      throw translation.refusal(scope.element(), "the argument " + unset.name() + " is not set");
    } else if (expression instanceof Reference reference) {
      return references.valueOf(reference, scope);
    }
    Call call = (Call) expression;
    Optional<PlainFunction> plain = PlainFunction.named(call.function());
    String aggregate = AGGREGATES.get(call.function());
    if (plain.isPresent()) {
      return plain(call, plain.get(), scope);
    } else if (aggregate != null) {
      return aggregate(call, aggregate, scope);
    }
    return switch (call.function()) {
      case "Constant" -> constant(call, scope);
      case "ConstantIfBlank" ->
          Term.object(
              "MapValues.ifBlank(%s, %s)",
              argument(call, 0, scope).java(), constant(call, scope).java());
      case "Concat" -> concat(call, scope);
      case "And" -> logic(call, " && ", scope);
      case "Or" -> logic(call, " || ", scope);
      case "Not" -> Term.test("!(" + argument(call, 0, scope).asCondition() + ")");
      case "IfThen" -> branch(call, Term.MISSING, scope);
      case "IfThenElse" -> branch(call, argument(call, 2, scope), scope);
      case "Choice" -> choice(call, scope);
      case "IsPresent" -> nodeTest(call, "isPresent", scope);
      case "IsNull" -> nodeTest(call, "isNull", scope);
      case "IsValid" -> isValid(call, scope);
      case "GetVariable" -> Term.object("%s", variable(call, scope));
      case "SetVariable" ->
          Term.object("(%s = %s)", variable(call, scope), argument(call, 0, scope).java());
      case "GetMapProperty" -> job.property(call, scope);
      case "Java" -> job.method(call, arguments(call, scope), scope, false);
      case "LoopIndex" -> loops.index(call, scope);
      case "SingleIndex" -> singleIndex(call, scope);
      case "Copy" -> argument(call, 0, scope);
      case "MapValues" -> mappedValue(call, scope);
      default ->
          throw translation.refusal(
              scope.element(), "the function " + call.function() + " is not supported");
    };
  }

  /** Statements for an expression whose value is not needed. */
  Code effect(Expression expression, Scope scope) {
    Code code = new Code();
    Call call = expression instanceof Call each ? each : new Call("", Map.of(), List.of());
    switch (call.function()) {
      case "SetVariable" ->
          code.line("%s = %s;", variable(call, scope), argument(call, 0, scope).java());
      case "Java" -> code.line("%s;", job.method(call, arguments(call, scope), scope, true).java());
      default ->
          code.line(
              "Object %s = %s;",
              translation.claim("unused", "value"), of(expression, scope).java());
    }
    return code;
  }

  private Term argument(Call call, int index, Scope scope) {
    return of(translation.required(call, index, scope), scope);
  }

  private List<Term> arguments(Call call, Scope scope) {
    return IntStream.range(0, call.arguments().size())
        .mapToObj(index -> argument(call, index, scope))
        .toList();
  }

  private Term plain(Call call, PlainFunction plain, Scope scope) {
    translation.allow(call, scope, plain.properties().toArray(String[]::new));
    plain.rule().ifPresent(rule -> translation.relyOn(rule, scope.element()));
    if (call.arguments().size() > plain.arity()) {
      throw translation.refusal(
          scope.element(), call.function() + " has more than " + plain.arity() + " arguments");
    }
    Object[] arguments =
        IntStream.range(0, plain.arity())
            .mapToObj(index ->
                plain.standIn(call, index).orElseGet(() -> argument(call, index, scope)).java())
            .toArray();
    return new Term(plain.pattern().formatted(arguments), plain.type());
  }

  private Term aggregate(Call call, String result, Scope scope) {
    translation.allow(call, scope, "delimiter");
    translation.relyOn(Rule.AGGREGATES, scope.element());
    Code method = translation.reserveMethod();
    String name =
        translation.claim(
            result.substring(0, result.indexOf('(')) + "For", scope.element().element().name());
    Code body = new Code().line("MapAggregate values = new MapAggregate();");
    for (int index = 0; index < call.arguments().size(); index++) {
      body.add(loops.collect(translation.required(call, index, scope), scope, "values"));
    }
    body.line("return values.%s;", result.replace("%s", Code.literal(call.property("delimiter"))));
    return Term.object(
        "%s(%s)",
        name, String.join(", ", translation.define(method, "Object " + name, scope, body)));
  }

  private Term constant(Call call, Scope scope) {
    translation.allow(call, scope, "value", "dataType");
    String value = call.property("value");
    DataType type = DataType.of(call.property("dataType"));
    if (type == DataType.BOOLEAN) {
      return Term.test(String.valueOf(value.equalsIgnoreCase("true") || value.equals("1")));
    } else if (!type.isNumber() || value.isBlank()) {
      return Term.text(value);
    }
    return new Term(
        value.matches("0|[1-9]\\d{0,8}") ? value : "MapValues.number(" + Code.literal(value) + ")",
        Term.Type.OTHER);
  }

  private Term concat(Call call, Scope scope) {
    translation.allow(call, scope, "joinString");
    if (!call.property("joinString").isEmpty()) {
      translation.relyOn(Rule.TEXT, scope.element());
    }
    String parts =
        arguments(call, scope).stream().map(Term::java).collect(Collectors.joining(", "));
    return call.property("joinString").isEmpty()
        ? Term.object("MapText.concat(new Object[] {%s})", parts)
        : Term.object(
            "MapText.join(%s, new Object[] {%s})",
            Code.literal(call.property("joinString")), parts);
  }

  private Term logic(Call call, String operator, Scope scope) {
    translation.relyOn(Rule.CONDITIONS, scope.element());
    translation.required(call, 0, scope);
    return Term.test(
        arguments(call, scope).stream()
            .map(Term::asCondition)
            .collect(Collectors.joining(operator, "(", ")")));
  }

  private Term branch(Call call, Term otherwise, Scope scope) {
    translation.relyOn(Rule.CONDITIONS, scope.element());
    return Term.object(
        "(%s ? %s : %s)",
        argument(call, 0, scope).asCondition(),
        argument(call, 1, scope).asObject(),
        otherwise.asObject());
  }

  /** The first value whose condition holds; one without a condition is the default. */
  private Term choice(Call call, Scope scope) {
    List<Call> options = call.calls("ChoiceValue");
    if (options.size() < call.arguments().stream().flatMap(Expression::members).count()) {
      throw translation.refusal(scope.element(), "Choice has an argument that is no ChoiceValue");
    }
    Term result =
        options.stream()
            .filter(option -> option.argument(0).isEmpty())
            .findFirst()
            .map(option -> argument(option, 1, scope))
            .orElse(Term.MISSING);
    for (Call option : options.reversed()) {
      result = option.argument(0).isPresent() ? branch(option, result, scope) : result;
    }
    return result;
  }

  private Term nodeTest(Call call, String method, Scope scope) {

    if (translation.required(call, 0, scope) instanceof Reference reference && reference.input()) {
      Place target = translation.find(reference, scope);
      return Term.test(scope.nearest(target).call(method, target));
    }
    translation.relyOn(Rule.PRESENCE, scope.element());
    return Term.test(
        argument(call, 0, scope).asObject() + (method.equals("isNull") ? " == null" : " != null"));
  }

  /** Without an argument it is a loop's filter, and asks about that loop's element. */
  private Term isValid(Call call, Scope scope) {
    translation.relyOn(Rule.VALIDATION, scope.element());
    Place target =
        call.argument(0).isPresent()
            ? translation.element(call, true, scope)
            : scope.innermost().place();
    target.tree().forEach(translation::use);
    return Term.test(scope.nearest(target).call("isValid", target));
  }

  private String variable(Call call, Scope scope) {
    translation.allow(call, scope, "variableName");
    translation.relyOn(Rule.VARIABLES, scope.element());
    return translation.variable(call.property("variableName"));
  }

  private Term singleIndex(Call call, Scope scope) {
    translation.allow(call, scope, "index");
    translation.relyOn(Rule.LOOP_INDEX, scope.element());
    Term index =
        call.argument(0).map(each -> of(each, scope)).orElse(Term.text(call.property("index")));
    String node = scope.innermost().variable();
    return Term.test("MapValues.compare(%s.position, %s) == 0".formatted(node, index.java()));
  }

  /** A ValueMapping has the output value first, and then the input values that give it. */
  private Term mappedValue(Call call, Scope scope) {
    translation.allow(call, scope);
    translation.relyOn(Rule.VALUE_LISTS, scope.element());
    List<String> pairs = new ArrayList<>();
    for (Call mapping : call.calls("ValueMapping")) {
      String result = argument(mapping, 0, scope).java();
      mapping.arguments().stream()
          .skip(1)
          .flatMap(Expression::members)
          .filter(value -> !(value instanceof Unset))
          .forEach(value -> pairs.add(of(value, scope).java() + ", " + result));
    }
    Term source = argument(call, 0, scope);
    return pairs.isEmpty()
        ? source
        : Term.object(
            "MapText.mapped(%s, new Object[] {%s})", source.java(), String.join(", ", pairs));
  }
}
