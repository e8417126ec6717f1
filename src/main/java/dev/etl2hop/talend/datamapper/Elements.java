package dev.etl2hop.talend.datamapper;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.datamapper.Expression.Call;
import dev.etl2hop.talend.datamapper.Expression.Reference;
import dev.etl2hop.talend.datamapper.Scope.Binding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes the code that walks a map's output tree: a method for each group, a line for each leaf.
 */
final class Elements {
  static final FindingKind VALIDATION_LEFT_OUT =
      FindingKind.partial(
          "hmap-validation",
          "This element's Validate expression is left out. %s",
          "Add the check to the class.");

  static final String INPUT = "inputDocument";
  static final String OUTPUT = "outputDocument";

  private static final String NODE = "out";
  private static final String LEVEL = "level";
  private static final String ERROR = "4";

  private final Translation translation;
  private final Terms terms;

  /** The call with which an element that holds itself writes its next level. */
  private final Map<Place, String> recursions = new HashMap<>();

  Elements(Translation translation, Terms terms) {
    this.translation = translation;
    this.terms = terms;
  }

  /** Statements that validate the input document, and fill the output document from it. */
  Code statements() {
    Place input = translation.mapping().input().document();
    Place output = translation.mapping().output().document();
    Scope scope =
        new Scope(input, List.of(new Binding(input, INPUT, Optional.empty())), Optional.empty());
    Code code = new Code();
    input.tree().forEach(place -> code.add(checkInput(scope.at(place))));
    return code.add(element(output.children().getFirst(), scope.writing(output, OUTPUT)));
  }

  private Code checkInput(Scope scope) {
    Place place = scope.element();
    Optional<Expression> consume = translation.expression(place, "consume");
    if (consume.isPresent()) {
      throw translation.refusal(
          place,
          Expression.nameOf(consume.get())
              + " in this element's consume expression is not supported");
    }
    if (!place.element().has("validate")) {
      return new Code();
    }
    translation.use(place);
    Binding each =
        new Binding(place, translation.claim("each", place.element().name()), Optional.empty());
    Code check = validation(scope.inside(each), each.variable());
    return check.isEmpty()
        ? check
        : new Code()
            .open(
                "for (MapNode %s : %s)",
                each.variable(), scope.loops().getFirst().call("all", place))
            .add(check)
            .close();
  }

  private static boolean isMapped(Place place) {
    return place
        .tree()
        .anyMatch(each ->
            Stream.of("value", "loop", "emit", "util", "null").anyMatch(each.element()::has));
  }

  private Code element(Place place, Scope outer) {
    translation.use(place);

    Scope scope = outer.at(place);
    Optional<Expression> loop = translation.expression(place, "loop");
    Function<Scope, Code> instance = inner -> instance(inner, loop.isPresent());
    if (loop.isEmpty()) {
      return instance.apply(scope);
    } else if (!place.element().repeats() && place.line().size() > 2) {
      translation.relyOn(Rule.SINGLE_LOOP, place);
    }
    return loop.get() instanceof Call call
            && call.function().equals("RecursiveLoop")
            && place.recursion().isPresent()
        ? recursive(call, scope)
        : terms.loops().around(loop.get(), scope, Optional.of(place), instance);
  }

  /** A method with the loop over one level, which each element calls again for its own level. */
  private Code recursive(Call loop, Scope scope) {
    Place place = scope.element();
    Place source = translation.element(loop, true, scope);
    Place deeper =
        source
            .recursion()
            .orElseThrow(() -> translation.refusal(place, source.path() + " does not hold itself"));
    translation.use(deeper);
    place.recursion().ifPresent(translation::use);
    Code method = translation.reserveMethod();
    String name = translation.claim("writeAll", place.element().name());
    Scope level = scope.writing(place.parent().orElseThrow(), NODE);
    List<String> outer = level.variables().stream().skip(1).toList();
    BinaryOperator<String> call =
        (parent, nodes) ->
            Stream.of(List.of(parent), outer, List.of(nodes))
                .flatMap(List::stream)
                .collect(Collectors.joining(", ", name + "(", ");"));
    Code body =
        terms
            .loops()
            .over(
                LEVEL,
                loop,
                level,
                inner -> {
                  recursions.put(
                      place, call.apply(NODE, inner.nearest(deeper).call("all", deeper)));
                  return instance(inner, true);
                });
    method
        .open(
            "void %s(%s, List<MapNode> %s) throws Exception",
            name, String.join(", ", level.declarations()), LEVEL)
        .add(body)
        .close();
    return new Code()
        .text(
            call.apply(
                scope.written().orElseThrow().variable(),
                scope.nearest(source).call("all", source)));
  }

  /** Talend heeds Emit only where an element may be left out. */
  private Code instance(Scope scope, boolean looping) {
    Place place = scope.element();
    Element element = place.element();
    boolean optional =
        !element.isRequired()
            || element.repeats()
            || place.parent().orElseThrow().element().isChoice();
    Optional<String> emit =
        translation
            .expression(place, "emit")
            .filter(_ -> optional)
            .map(test -> terms.of(test, scope).asCondition());
    boolean forced = looping || emit.isPresent() || place.line().size() == 2;
    if ((emit.isPresent() && element.repeats())
        || element.isChoice()
        || (optional && !forced && !element.isLeaf() && element.flag("visible"))) {
      translation.relyOn(Rule.EMIT, place);
    }
    String parent = scope.written().orElseThrow().variable();
    String key = Code.literal(place.key());
    String added = "%s.%s(%s)".formatted(parent, forced ? "emit" : "add", key);
    Code code = new Code();
    if (!place.children().isEmpty() || element.has("validate")) {
      code.text(method(scope, added));
    } else {
      translation.expression(place, "util").ifPresent(util -> code.add(terms.effect(util, scope)));
      String value = value(scope).orElse("null");
      Optional<String> isNull = nullTest(scope);
      if (isNull.isPresent()) {
        code.line("%s.assign(%s).setNull(%s);", added, value, isNull.get());
      } else {
        code.text(
            forced
                ? added + ".assign(" + value + ");"
                : parent + ".set(" + key + ", " + value + ");");
      }
    }
    return Loops.guarded(emit, code);
  }

  /** Defines the method that fills an element, and gives its call. */
  private String method(Scope outer, String added) {
    Place place = outer.element();
    Scope scope = outer.writing(place, NODE);
    Code method = translation.reserveMethod();
    String name = translation.claim("write", place.element().name());
    Code body = new Code();
    translation.expression(place, "util").ifPresent(util -> body.add(terms.effect(util, scope)));
    value(scope).ifPresent(value -> body.line("%s.assign(%s);", NODE, value));
    nullTest(scope)
        .ifPresent(test -> body.open("if (%s.setNull(%s))", NODE, test).line("return;").close());
    for (Place child : place.children()) {
      if (child.element().recurs() && recursions.containsKey(place)) {
        body.text(recursions.get(place));
      } else if (isMapped(child)) {
        body.add(element(child, scope));
      }
    }
    body.add(validation(scope, NODE));
    List<String> arguments =
        new ArrayList<>(translation.define(method, "void " + name, scope, body));
    if (!arguments.contains(NODE)) {
      return added
          + ";"
          + (body.isEmpty() ? "" : "\n" + name + "(" + String.join(", ", arguments) + ");");
    }
    arguments.set(0, added);
    return name + "(" + String.join(", ", arguments) + ");";
  }

  /**
   * Only a nullable element becomes null: a group by its Null expression, a leaf with its source.
   */
  private Optional<String> nullTest(Scope scope) {
    Place place = scope.element();
    Optional<Expression> test =
        place.element().isLeaf()
            ? translation
                .expression(place, "value")
                .filter(value -> value instanceof Reference source && source.input())
                .map(source -> new Call("IsNull", Map.of(), List.of(source)))
            : translation.expression(place, "null");
    return test.filter(_ -> place.element().flag("nullable"))
        .map(each -> terms.of(each, scope).asCondition());
  }

  private Optional<String> value(Scope scope) {
    Place place = scope.element();
    Optional<Expression> value = translation.expression(place, "value");
    if (value.isEmpty()) {
      return Optional.empty();
    }
    DataType source = DataType.STRING;
    if (value.get() instanceof Reference reference) {
      Place named = translation.find(reference, scope);
      source = DataType.of(named);
      if (!named.children().isEmpty() && !place.children().isEmpty()) {
        throw translation.refusal(
            place, "the copy of the whole group " + named.path() + " is not supported");
      }
    }
    if (source != DataType.of(place) && DataType.of(place) != DataType.STRING) {
      translation.relyOn(Rule.TYPES, place);
    }
    return Optional.of(terms.of(value.get(), scope).java());
  }

  /** Talend runs a map that has a meaningless check, so such a check costs only itself. */
  private Code validation(Scope scope, String node) {
    Place place = scope.element();
    Code code = new Code();
    try {
      Optional<Expression> test = translation.expression(place, "validate");
      String severity = ERROR;
      if (test.isPresent()
          && test.get() instanceof Call call
          && call.function().equals("ValidateGroup")) {
        severity =
            call.property("severity").matches("[1-9]\\d?") ? call.property("severity") : ERROR;
        test = call.argument(0);
      }
      if (test.isPresent()) {
        code.line(
            "%s.validate(%s, %s);", node, terms.of(test.get(), scope).asCondition(), severity);
      }
    } catch (CannotConvert refusal) {
      translation
          .notes()
          .add(VALIDATION_LEFT_OUT.with(refusal.finding().message()).at(place.path()));
    }
    if (place.element().has("validate")) {
      translation.relyOn(Rule.VALIDATION, place);
    }
    return code;
  }
}
