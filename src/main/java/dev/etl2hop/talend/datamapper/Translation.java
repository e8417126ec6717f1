package dev.etl2hop.talend.datamapper;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Identifiers;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.datamapper.Expression.Call;
import dev.etl2hop.talend.datamapper.Expression.Reference;
import dev.etl2hop.talend.datamapper.MapReader.Mapping;
import java.text.Normalizer;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What the parts of one map's translation share: its names, methods, variables and findings. */
final class Translation {
  static final FindingKind UNTRANSLATED =
      FindingKind.manual(
          "hmap-expression",
          "The map %s cannot be converted: %s.",
          "Change the map in Talend and convert again, or rebuild it in Hop.");

  private final Mapping mapping;
  private final Notes notes;
  private final List<Code> methods = new ArrayList<>();
  private final Set<String> names = new HashSet<>();
  private final Map<String, String> variables = new LinkedHashMap<>();
  private final Set<Place> used = new HashSet<>();

  Translation(Mapping mapping, Notes notes) {
    this.mapping = mapping;
    this.notes = notes;
  }

  Mapping mapping() {
    return mapping;
  }

  Notes notes() {
    return notes;
  }

  void relyOn(Rule rule, Place place) {
    notes.relyOn(rule, place.path());
  }

  CannotConvert refusal(Place place, String reason) {
    return new CannotConvert(UNTRANSLATED.with(mapping.file().name(), reason).at(place.path()));
  }

  Optional<Expression> expression(Place place, String tag) {
    String text = place.element().text(tag);
    try {
      return text.isBlank() ? Optional.empty() : Optional.of(ExpressionParser.parse(text));
    } catch (ParseException fault) {
      String reason = "in its " + tag + " expression, " + fault.getMessage();
      throw new CannotConvert(refusal(place, reason).finding().quoting(text));
    }
  }

  /** Refuses a property that the translation of this function would otherwise ignore. */
  void allow(Call call, Scope scope, String... properties) {
    call.properties()
        .forEach((name, value) -> {
          if (!List.of(properties).contains(name) && !List.of("", "false").contains(value)) {
            throw refusal(
                scope.element(),
                "the property " + name + " of " + call.function() + " is not supported");
          }
        });
  }

  Expression required(Call call, int index, Scope scope) {
    return call.argument(index)
        .orElseThrow(
            () -> refusal(scope.element(), call.function() + " lacks its argument " + (index + 1)));
  }

  /** The element that an argument has to name. */
  Place element(Call call, boolean input, Scope scope) {
    if (required(call, 0, scope) instanceof Reference reference && reference.input() == input) {
      return find(reference, scope);
    }
    throw refusal(
        scope.element(),
        call.function() + " needs an " + (input ? "input" : "output") + " element");
  }

  Place find(Reference reference, Scope scope) {
    Place document = (reference.input() ? mapping.input() : mapping.output()).document();
    Place found =
        document
            .find(reference.path())
            .orElseThrow(() ->
                refusal(
                    scope.element(),
                    "there is no element " + document.path() + "/" + reference.path()));
    use(found);
    return found;
  }

  void use(Place place) {
    used.addAll(place.line());
  }

  /** Whether the generated code needs this element. */
  boolean uses(Place place) {
    return used.contains(place);
  }

  /** The field that holds one of the map's variables. */
  String variable(String name) {
    return variables.computeIfAbsent(name, _ -> claim("var", name));
  }

  /** A free Java name, such as writeOrderLine for write and order_line. */
  String claim(String prefix, String words) {
    String wanted = prefix + capitalised(words);
    String name = wanted;
    for (int number = 2; !names.add(name); number++) {
      name = wanted + number;
    }
    return name;
  }

  static String capitalised(String words) {
    String plain = Normalizer.normalize(words, Normalizer.Form.NFD).replaceAll("\\p{M}", "");
    CharMatcher letters =
        CharMatcher.ascii().and(CharMatcher.forPredicate(Character::isLetterOrDigit));
    return Splitter.on(letters.negate())
        .omitEmptyStrings()
        .splitToStream(plain)
        .map(word ->
            word.equals(word.toUpperCase(Locale.ROOT)) ? word.toLowerCase(Locale.ROOT) : word)
        .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
        .collect(Collectors.joining());
  }

  /** Keeps a place for a method, so that it stands before those that it calls. */
  Code reserveMethod() {
    methods.add(new Code());
    return methods.getLast();
  }

  /**
   * Fills a method, which takes the scope's variables that its body uses.
   *
   * @return the arguments for those
   */
  List<String> define(Code method, String head, Scope scope, Code body) {
    Set<String> used = Identifiers.in(body.toString()).unqualified();
    List<String> parameters =
        scope.declarations().stream().filter(each -> used.contains(Scope.nameIn(each))).toList();
    method.open("%s(%s) throws Exception", head, String.join(", ", parameters)).add(body).close();
    return parameters.stream().map(Scope::nameIn).toList();
  }

  List<Code> methods() {
    return methods.stream().filter(method -> !method.isEmpty()).toList();
  }

  List<String> variableFields() {
    return List.copyOf(variables.values());
  }
}
