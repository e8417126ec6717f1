package dev.etl2hop.talend.datamapper;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.datamapper.Expression.Call;
import dev.etl2hop.talend.datamapper.Expression.Reference;
import dev.etl2hop.talend.datamapper.Scope.Binding;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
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
  private static final String ERROR = "4";

  private final Translation translation;
  private final Terms terms;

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
    return code.add(element(output.children().get(0), scope.writing(output, OUTPUT)));
  }

  private Code checkInput(Scope scope) {
    Place place = scope.element();
    refuse(place, "util", "consume");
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
            .open("for (MapNode %s : %s)", each.variable(), scope.loops().get(0).call("all", place))
            .add(check)
            .close();
  }

  private void refuse(Place place, String... tags) {
    for (String tag : tags) {
      Optional<Expression> expression = translation.expression(place, tag);
      if (expression.isPresent()) {
        String function = expression.get() instanceof Call call ? call.function() : "a reference";
        throw translation.refusal(
            place, function + " in this element's " + tag + " expression is not supported");
      }
    }
  }

  private static boolean isMapped(Place place) {
    return place
        .tree()
        .anyMatch(
            each ->
                Stream.of("value", "loop", "emit", "util", "null").anyMatch(each.element()::has));
  }

  private Code element(Place place, Scope outer) {
    translation.use(place);
    refuse(place, "null");
    Scope scope = outer.at(place);
    Optional<Expression> loop = translation.expression(place, "loop");
    Function<Scope, Code> instance = inner -> instance(inner, loop.isPresent());
    if (loop.isEmpty()) {
      return instance.apply(scope);
    } else if (!place.element().repeats() && place.line().size() > 2) {
      translation.relyOn(Rule.SINGLE_LOOP, place);
    }
    return terms.loops().around(loop.get(), scope, Optional.of(place), instance);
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
            .filter(unused -> optional)
            .map(test -> terms.of(test, scope).asCondition());
    boolean forced = looping || emit.isPresent() || place.line().size() == 2;
    if (emit.isPresent() || element.isChoice() || (optional && !forced && !element.isLeaf())) {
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
      code.text(
          forced
              ? added + ".assign(" + value + ");"
              : parent + ".set(" + key + ", " + value + ");");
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
    place.children().stream()
        .filter(Elements::isMapped)
        .forEach(child -> body.add(element(child, scope)));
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
    if (source != DataType.of(place)) {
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
