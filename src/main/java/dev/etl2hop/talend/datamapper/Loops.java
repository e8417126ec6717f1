package dev.etl2hop.talend.datamapper;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Identifiers;
import dev.etl2hop.talend.datamapper.Expression.Call;
import dev.etl2hop.talend.datamapper.Expression.Reference;
import dev.etl2hop.talend.datamapper.Scope.Binding;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Translates the loop functions into for statements. */
final class Loops {
  private static final List<String> FUNCTIONS =
      List.of("SimpleLoop", "RecursiveLoop", "LoopCopy", "FixedLoop");

  private final Translation translation;
  private final BiFunction<Expression, Scope, Term> terms;
  private final Set<Binding> grouped = new HashSet<>();

  Loops(Translation translation, BiFunction<Expression, Scope, Term> terms) {
    this.translation = translation;
    this.terms = terms;
  }

  static boolean isLoop(Expression expression) {
    return expression instanceof Call call && FUNCTIONS.contains(call.function());
  }

  /**
   * Statements that run a body for each turn of a loop.
   *
   * @param owner the output element whose loop it is; empty for an aggregate's
   */
  Code around(Expression loop, Scope scope, Optional<Place> owner, Function<Scope, Code> body) {
    if (!(loop instanceof Call call) || !isLoop(call)) {
      String name = loop instanceof Call other ? other.function() : "a plain element";
      throw translation.refusal(scope.element(), name + " is not supported as a loop");
    } else if (call.function().equals("FixedLoop")) {
      return fixed(call, scope, owner, body);
    }
    Place source = source(call, scope);
    Scope outer = scope;
    for (Call context : call.calls("EnclosingContext")) {
      outer = scope.enclosedBy(translation.element(context, false, scope));
    }
    Binding from = outer.nearest(source);
    if (from.place().sharedDepth(source) < from.place().line().size()
        || from.place().equals(source)) {
      translation.relyOn(Rule.LOOPS, scope.element());
    }
    boolean group = from.place().equals(source) && grouped.contains(from);
    return turns(
        group ? from.variable() + ".members" : from.call("all", source), call, scope, owner, body);
  }

  /** Statements for an output element's loop over the given List of nodes. */
  Code over(String nodes, Call call, Scope scope, Function<Scope, Code> body) {
    return turns(nodes, call, scope, Optional.of(scope.element()), body);
  }

  private Code turns(
      String all, Call call, Scope scope, Optional<Place> owner, Function<Scope, Code> body) {
    Place source = source(call, scope);
    Binding each = new Binding(source, translation.claim("each", source.element().name()), owner);
    Scope inner = scope.inside(each);
    Optional<String> filter = filter(call, inner);
    List<Call> keys = call.calls("AscendingSort", "DescendingSort");
    Code code = new Code();
    String nodes = all;
    Optional<Place> distinct = distinct(call, source, scope);
    if (distinct.isPresent()) {
      grouped.add(each);
      code.line("MapGroups %sGroups = new MapGroups();", each.variable());
      code.open("for (MapNode %s : %s)", each.variable(), nodes);
      code.add(
              guarded(
                  filter,
                  new Code()
                      .line(
                          "%sGroups.add(%1$s, %s);",
                          each.variable(), each.call("get", distinct.get()))))
          .close();
      nodes = each.variable() + "Groups.firsts()";
      filter = Optional.empty();
    }
    if (!keys.isEmpty()) {
      nodes = sort(code, nodes, filter, keys, inner);
    }
    Code turn =
        call.calls("NestedContext").stream()
            .findFirst()
            .map(nested -> around(translation.required(nested, 0, scope), inner, owner, body))
            .orElseGet(() -> body.apply(inner));
    if (Identifiers.in(turn.toString()).unqualified().contains(each.index())) {
      code.line("int %s = 0;", each.index());
      turn = new Code().line("%s++;", each.index()).add(turn);
    }
    code.open("for (MapNode %s : %s)", each.variable(), nodes);
    return code.add(guarded(filter.filter(_ -> keys.isEmpty()), turn)).close();
  }

  static Code guarded(Optional<String> condition, Code body) {
    return condition.map(test -> new Code().open("if (%s)", test).add(body).close()).orElse(body);
  }

  private Place source(Call call, Scope scope) {
    Place named = translation.element(call, true, scope);
    if (call.function().equals("LoopCopy")) {
      return named.line().stream()
          .filter(place -> place.element().repeats())
          .reduce((outer, inner) -> inner)
          .orElse(named);
    } else if (call.function().equals("RecursiveLoop")
        && scope.element().recursion().isEmpty()
        && named
            .tree()
            .skip(1)
            .anyMatch(place -> place.element().name().equals(named.element().name()))) {
      throw translation.refusal(
          scope.element(),
          "RecursiveLoop into an element that does not hold itself is not supported");
    }
    return named;
  }

  /** The element whose distinct values a loop goes through. Any other property is refused. */
  private Optional<Place> distinct(Call call, Place source, Scope scope) {
    Optional<String> property =
        call.properties().keySet().stream()
            .filter(name -> name.startsWith("distinct") && !name.equals("distinctOption"))
            .filter(name -> !call.property(name).isEmpty())
            .findFirst();
    translation.allow(
        call, scope, "autoAdded", "distinctOption", "streamInput", "stream", property.orElse(""));
    return property
        .map(call::property)
        .map(path -> {
          translation.relyOn(Rule.DISTINCT, scope.element());
          Place key =
              source
                  .find(path)
                  .or(() -> source.line().getFirst().find(path.replace("in$", "")))
                  .orElseThrow(() ->
                      translation.refusal(
                          scope.element(),
                          "the loop's distinct element " + path + " is not there"));
          translation.use(key);
          return key;
        });
  }

  private Optional<String> filter(Call call, Scope inner) {
    return call.argument(1)
        .filter(_ -> !call.function().equals("LoopCopy"))
        .map(test -> terms.apply(test, inner).asCondition());
  }

  private String sort(
      Code code, String nodes, Optional<String> filter, List<Call> keys, Scope inner) {
    translation.relyOn(Rule.SORTING, inner.element());
    keys.forEach(key -> translation.allow(key, inner));
    String each = inner.innermost().variable();
    String directions =
        keys.stream()
            .map(key -> String.valueOf(key.function().equals("AscendingSort")))
            .collect(Collectors.joining(", "));
    String values =
        keys.stream()
            .map(key -> terms.apply(translation.required(key, 0, inner), inner).java())
            .collect(Collectors.joining(", "));
    code.line("MapSort %sOrder = new MapSort(new boolean[] {%s});", each, directions);
    code.open("for (MapNode %s : %s)", each, nodes);
    code.add(
        guarded(filter, new Code().line("%sOrder.add(%1$s, new Object[] {%s});", each, values)));
    code.close();
    return each + "Order.sorted()";
  }

  /** The count is the argument, or else the property. */
  private Code fixed(Call call, Scope scope, Optional<Place> owner, Function<Scope, Code> body) {
    translation.allow(call, scope, "count");
    Term count =
        call.argument(0)
            .map(each -> terms.apply(each, scope))
            .orElse(Term.text(call.property("count")));
    Binding document = scope.loops().getFirst();
    Binding turn = new Binding(document.place(), translation.claim("each", "turn"), owner);
    return new Code()
        .line("MapNode %s = %s;", turn.variable(), document.variable())
        .line("int %sCount = MapValues.number(%s).intValue();", turn.variable(), count.java())
        .open("for (int %s = 1; %1$s <= %sCount; %1$s++)", turn.index(), turn.variable())
        .add(body.apply(scope.inside(turn)))
        .close();
  }

  /** Java for LoopIndex: the turn of an output element's innermost loop, or of the named one. */
  Term index(Call call, Scope scope) {
    translation.allow(call, scope, "loopingElem");
    Place output = translation.element(call, false, scope);
    if (!(translation.expression(output, "loop").orElse(call) instanceof Call own
        && own.function().equals("SimpleLoop")
        && own.arguments().stream().skip(1).allMatch(Expression.Unset.class::isInstance))) {
      translation.relyOn(Rule.LOOP_INDEX, scope.element());
    }
    List<Binding> loops =
        scope.loops().stream()
            .filter(loop -> loop.owner().filter(output.line()::contains).isPresent())
            .toList();
    Binding loop =
        loops.stream()
            .filter(each -> each.place().path().equals("in$" + call.property("loopingElem")))
            .reduce((outer, inner) -> inner)
            .or(() -> loops.stream().reduce((outer, inner) -> inner))
            .filter(_ -> scope.element().line().contains(output))
            .orElseThrow(() ->
                translation.refusal(
                    scope.element(), "LoopIndex stands outside the loop of " + output.path()));
    return new Term(loop.index(), Term.Type.OTHER);
  }

  /** Adds each value of an aggregate's argument, which carries its own loop, to a MapAggregate. */
  Code collect(Expression argument, Scope scope, String aggregate) {
    BiFunction<Expression, Scope, Code> add =
        (value, inner) ->
            new Code().line("%s.add(%s);", aggregate, terms.apply(value, inner).java());
    if (argument instanceof Reference reference && reference.loop().isPresent()) {
      Reference value = new Reference(reference.input(), reference.path(), Optional.empty());
      return around(
          reference.loop().get(), scope, Optional.empty(), inner -> add.apply(value, inner));
    } else if (argument instanceof Call call
        && call.argument(0).filter(Loops::isLoop).isPresent()) {
      List<Expression> all = call.arguments();
      Call value = new Call(call.function(), call.properties(), all.subList(1, all.size()));
      return around(all.getFirst(), scope, Optional.empty(), inner -> add.apply(value, inner));
    }
    return add.apply(argument, scope);
  }
}
