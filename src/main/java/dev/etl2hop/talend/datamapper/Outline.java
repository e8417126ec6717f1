package dev.etl2hop.talend.datamapper;

import dev.etl2hop.talend.datamapper.Expression.Call;
import dev.etl2hop.talend.datamapper.Expression.Reference;
import dev.etl2hop.talend.datamapper.Representation.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Describes a map's input or output to the runtime's MapShape, one line for each element. */
final class Outline {

  private static final Map<String, String> DATE_FORMATS =
      Map.of("301", "uuuuMMdd", "403", "HHmmss", "603", "uuuuMMdd'T'HHmm");

  /** The formats in which a number is its digits. The others pack them into bytes. */
  private static final List<String> DIGITS = List.of("", "212", "213");

  private static final String OCCURRENCES = "3";

  private final Translation translation;
  private final Map<Place, Representation> documents;
  private final boolean input;
  private final List<String> lines = new ArrayList<>();

  private Outline(Translation translation, Map<Place, Representation> documents, boolean input) {
    this.translation = translation;
    this.documents = documents;
    this.input = input;
  }

  /**
   * The lines for the elements that matter to the map.
   *
   * @param documents the representation of each element that is the root of a document
   */
  static List<String> of(
      Translation translation, Place root, Map<Place, Representation> documents, boolean input) {
    Outline outline = new Outline(translation, documents, input);
    outline.add(root, Optional.empty(), 0);
    return outline.lines;
  }

  private void add(Place place, Optional<Representation> inherited, int depth) {
    Optional<Representation> form = Optional.ofNullable(documents.get(place)).or(() -> inherited);
    Optional<Representation> flat = form.filter(Representation::isFlat);
    Element element = place.element();
    if (!matters(place, flat.isPresent())) {
      return;
    }
    List<String> words = new ArrayList<>(List.of(encoded(place.key())));
    addType(place, flat.isPresent(), words);
    if (form.filter(each -> each.kind() != Kind.COLUMNS).isPresent() && translation.uses(place)) {
      noteRules(place);
    }
    if (element.recurs()) {
      if (flat.isPresent() || place.parent().flatMap(Place::recursion).isEmpty()) {
        throw translation.refusal(
            place,
            "an element that holds its ancestor is supported only in XML and JSON, below an element of its own name");
      }
      words.add("recurs");
    }
    addIf(element.isRequired(), "required", words);
    addIf(element.repeats(), "repeats", words);
    addIf(element.isChoice(), "choice", words);
    addIf(!element.flag("visible") && !element.isLeaf(), "hidden", words);
    if (form.filter(each -> each.kind() == Kind.XML).isPresent()
        && (element.name().startsWith("@") || element.number("elemType") != 0)) {
      if (element.number("elemType") > 1) {
        translation.relyOn(Rule.ATTRIBUTES, place);
      }
      words.add("attribute");
    }
    flat.ifPresent(each -> addLayout(place, each, words));
    if (input) {
      addCount(place, flat.isPresent(), words);
    }
    lines.add(" ".repeat(depth) + String.join(" ", words));
    place.children().forEach(child -> add(child, form, depth + 1));
  }

  /**
   * Every element of a flat file takes room, and namesakes in XML are told apart by their order.
   */
  private boolean matters(Place place, boolean flat) {
    if (flat && input && !isPresent(place)) {
      if (translation.uses(place)) {
        throw translation.refusal(
            place, "the map reads an element whose IsPresent expression is false");
      }
      return false;
    }
    return flat
        || (input && place.element().has("util"))
        || translation.uses(place)
        || (!input && place.element().isRequired())
        || (input
            && place.parent().orElseThrow().children().stream()
                .anyMatch(other -> other.key().endsWith("]")));
  }

  private boolean isPresent(Place place) {
    Optional<Expression> test = translation.expression(place, "ispresent");
    if (test.isEmpty()) {
      return true;
    } else if (test.get() instanceof Call call && call.function().equals("Constant")) {
      return call.property("value").equalsIgnoreCase("true");
    }
    throw translation.refusal(
        place, Expression.nameOf(test.get()) + " in an IsPresent expression is not supported");
  }

  private void addType(Place place, boolean flat, List<String> words) {
    Element element = place.element();
    if (element.attribute("dataType").isEmpty() && !element.isLeaf()) {
      return;
    }
    DataType type = DataType.of(place);
    String format = element.attribute("dataFormat");
    if (flat && (type == DataType.UNKNOWN || (type.isNumber() && !DIGITS.contains(format)))) {
      throw translation.refusal(
          place,
          "the data type %s with the format %s is not supported in a flat file"
              .formatted(element.attribute("dataType"), format.isEmpty() ? "default" : format));
    }
    String pattern = DATE_FORMATS.get(format);
    words.add("type=" + (keepsText(place) ? DataType.STRING : type).word());
    addIf(type.isTemporal() && pattern != null, "format=" + pattern, words);
    if (translation.uses(place) && keepsText(place)) {
      translation.relyOn(Rule.FORMAT, place);
    }
  }

  private static boolean keepsText(Place place) {
    String format = place.element().attribute("dataFormat");
    DataType type = DataType.of(place);
    return type.isOpaque()
        || (type.isTemporal() && !format.isEmpty() && !DATE_FORMATS.containsKey(format));
  }

  /** The rules for an element that stands in a document as text. */
  private void noteRules(Place place) {
    DataType type = DataType.of(place);
    if (input && type != DataType.STRING) {
      translation.relyOn(Rule.TYPES, place);
    }
    if (type.isTemporal() && place.element().attribute("dataFormat").isEmpty()) {
      translation.relyOn(Rule.DATES, place);
    } else if (!input && type.isFloating()) {
      translation.relyOn(Rule.FLOATS, place);
    }
    if (!input && place.element().flag("nullable")) {
      translation.relyOn(Rule.NULL_OUTPUT, place);
    }
  }

  /** The only Util expression of an input is the one that a COBOL OCCURS DEPENDING ON becomes. */
  private void addCount(Place place, boolean flat, List<String> words) {
    Optional<Expression> util = translation.expression(place, "util");
    if (util.isEmpty()) {
      return;
    } else if (flat
        && util.get() instanceof Call call
        && call.function().equals("SetElementProperty")
        && call.property("property").equals(OCCURRENCES)
        && call.argument(0).isEmpty()
        && call.argument(1).orElse(call) instanceof Reference count) {
      Place counter = translation.find(count, new Scope(place, List.of(), Optional.empty()));
      addText("count", place.parent().orElseThrow().pathTo(counter), words);
      return;
    }
    throw translation.refusal(
        place,
        Expression.nameOf(util.get())
            + " in this element's util expression is supported only to set a flat element's occurrences from another");
  }

  private static void addLayout(Place place, Representation form, List<String> words) {
    Element element = place.element();
    boolean csv = form.kind() == Kind.CSV;
    addText("initiator", element.text("delimInitiator"), words);
    addText("terminator", terminator(place, form), words);
    addNumber("offset", element.number("startOffset"), words);
    addNumber("most", element.repeats() ? element.number("occurMaxTimes") : 0, words);
    if (element.isLeaf()) {
      addNumber("minSize", csv ? 0 : element.number("minSize"), words);
      // Talend leaves out a size of zero, and writes -1 for no limit.
      addIf(
          !csv && element.number("maxSize") >= 0,
          "maxSize=" + Math.max(element.number("minSize"), element.number("maxSize")),
          words);
      addNumber("decimals", csv ? 0 : element.number("decimalPositions"), words);
      addIf(element.flag("delimIncludeInitiator"), "withInitiator", words);
      addIf(element.flag("delimIncludeTerminator"), "withTerminator", words);
      if (csv || element.attribute("repHandlerStruct").contains("Quotes")) {
        addText("quote", form.setting("quoteCharacter", "\""), words);
      }
    }
  }

  /** A record whose fields have neither sizes nor delimiters has the representation's. */
  private static String terminator(Place place, Representation form) {
    String own = place.element().text("delimTerminator");
    Place parent = place.parent().orElseThrow();
    if (!own.isEmpty()) {
      return own;
    } else if (isPlainRecord(place, form)) {
      return "\n";
    }
    boolean last = parent.children().getLast().equals(place);
    return isPlainRecord(parent, form) && !last ? form.setting("delimiter", ",") : "";
  }

  private static boolean isPlainRecord(Place place, Representation form) {
    return !place.children().isEmpty()
        && place.element().repeats()
        && place.children().stream()
            .map(Place::element)
            .allMatch(field ->
                field.isLeaf()
                    && field.text("delimTerminator").isEmpty()
                    && field.text("delimInitiator").isEmpty()
                    && (form.kind() == Kind.CSV || field.number("maxSize") < 0));
  }

  private static void addIf(boolean holds, String word, List<String> words) {
    if (holds) {
      words.add(word);
    }
  }

  private static void addNumber(String name, int value, List<String> words) {
    addIf(value > 0, name + "=" + value, words);
  }

  private static void addText(String name, String value, List<String> words) {
    addIf(!value.isEmpty(), name + "=" + encoded(Representation.unescaped(value)), words);
  }

  private static String encoded(String word) {
    return word.replace("%", "%25").replace("+", "%2B").replace(" ", "+");
  }
}
