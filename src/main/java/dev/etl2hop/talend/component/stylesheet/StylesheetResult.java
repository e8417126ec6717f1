package dev.etl2hop.talend.component.stylesheet;

import static dev.etl2hop.hop.model.Tag.tag;

import dev.etl2hop.hop.model.ErrorHandling;
import dev.etl2hop.hop.model.Field;
import dev.etl2hop.hop.model.FieldType;
import dev.etl2hop.hop.model.RowHop;
import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.hop.model.Transform;
import dev.etl2hop.hop.project.ProjectFile;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.report.Finding;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.report.Status;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.Fragment;
import dev.etl2hop.talend.component.Reshape;
import dev.etl2hop.talend.component.task.Task;
import dev.etl2hop.talend.model.Link;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import net.sf.saxon.s9api.XdmNode;
import net.sf.saxon.s9api.streams.Predicates;
import net.sf.saxon.s9api.streams.Steps;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Turns what a stylesheet wrote into the component's transforms, actions and findings. */
final class StylesheetResult {
  static final FindingKind NO_ENTRIES =
      FindingKind.partial(
          "entries-not-set",
          "The job reads its entries in globalMap, or shares values with it row by row; Hop's own transform or action does neither.",
          "Check the Java that depends on it.");
  static final FindingKind NOT_IN_FLOW =
      FindingKind.manual(
          "action-in-flow",
          "It becomes a workflow action, which cannot be part of a flow.",
          "Move it behind a trigger in Talend and convert again.");

  private final StylesheetCall call;
  private final Conversion conversion;
  private final Fragment fragment;
  private final List<FindingKind> declared;
  private boolean hasJava;
  private boolean rejects;

  StylesheetResult(StylesheetCall call, List<FindingKind> declared) {
    this.call = call;
    this.declared = declared;
    conversion = call.conversion();
    fragment = conversion.hop();
  }

  /**
   * Whether there was anything to apply.
   *
   * @throws IllegalArgumentException for a result that makes no sense
   */
  boolean apply(XdmNode result) {
    List<XdmNode> parts = children(result);
    if (parts.isEmpty()) {
      return false;
    }
    parts.stream().filter(part -> nameOf(part).equals("finding")).forEach(this::finding);
    parts.forEach(this::add);
    if (fragment.transforms().isEmpty() && fragment.before().isEmpty()) {
      throw new IllegalArgumentException("it wrote no action, transform or java element");
    } else if (!hasJava && !conversion.mayBeNative()) {
      conversion.outcome().add(NO_ENTRIES.with());
    }
    if (!hasJava && !fragment.transforms().isEmpty()) {
      connectOutputs();
    }
    return true;
  }

  private void add(XdmNode part) {
    String text = part.getStringValue().strip();
    switch (nameOf(part)) {
      case "finding" -> {}
      case "action" -> action(part);
      case "transform" -> transform(part);
      case "java" -> java(part.getStringValue());
      case "metadata" -> metadata(part);
      case "pipeline" -> file("jobs/" + fileName(part, "name") + ".hpl", part.toString());
      case "reads" -> conversion.outcome().reads(kindOf(part), text);
      case "writes" -> conversion.outcome().writes(kindOf(part), text);
      default -> throw new IllegalArgumentException("it wrote the unknown element " + nameOf(part));
    }
  }

  private void action(XdmNode action) {
    if (!conversion.standsAlone()) {
      throw new CannotConvert(NOT_IN_FLOW.with());
    }
    fragment.action(
        optional(action, "suffix", ""), required(action, "type"), tags(action).toArray(Tag[]::new));
  }

  private void transform(XdmNode transform) {
    List<Field> stated =
        children(transform).stream()
            .filter(StylesheetResult::isOurs)
            .map(StylesheetResult::field)
            .toList();
    List<Field> fields = stated.isEmpty() ? conversion.schema().fields() : stated;
    Transform own =
        fragment.transform(
            optional(transform, "suffix", ""), required(transform, "type"), tags(transform));
    fragment.then(own, fields);
    rejects = optional(transform, "rejects", "false").equals("true");
  }

  private void java(String statements) {
    hasJava = true;
    call.task().code().text(statements.stripIndent().strip());
    call.task().finish();
  }

  private void connectOutputs() {
    String last = fragment.last();
    for (Link link : conversion.mainOutputs()) {
      emit(link, last);
    }
    for (Link link : conversion.outputs("REJECT")) {
      Task.refuse(!rejects, "a link for rejected rows");
      List<Field> fields = new ArrayList<>(conversion.input().schema().fields());
      fields.add(new Field("errorMessage", FieldType.STRING));
      fields.add(new Field("errorCode", FieldType.STRING));
      String rejected =
          fragment.behind(
              Optional.empty(), fragment.transform("rejected", "Dummy", List.of()), fields);
      fragment.hop(new RowHop(last, rejected, RowHop.Kind.ERROR, "", fields));
      fragment.handleErrors(new ErrorHandling(last, "errorMessage", "errorCode"));
      emit(link, rejected);
    }
  }

  private void emit(Link link, String transform) {
    List<Field> given = fragment.fieldsOf(transform);
    List<Field> wanted = link.schema().fields();
    List<Optional<String>> sources =
        wanted.stream()
            .map(field -> Optional.of(field).filter(given::contains).map(Field::name))
            .toList();
    fragment.emit(
        link,
        given.equals(wanted)
            ? transform
            : Reshape.add(fragment, link.name(), Optional.of(transform), given, wanted, sources));
  }

  private void finding(XdmNode element) {
    String code = required(element, "code");
    String text = element.getStringValue().strip().replaceAll("\\s+", " ");
    Finding finding =
        declared.stream()
            .filter(kind -> kind.code().equals(code))
            .findFirst()
            .map(kind -> kind.with(text))
            .orElseGet(() ->
                new Finding(code, levelOf(element), "", text, optional(element, "remedy", ""), ""));
    if (finding.level().compareTo(Status.PARTIAL) > 0) {
      throw new CannotConvert(finding);
    }
    conversion.outcome().add(finding);
  }

  private void metadata(XdmNode element) {
    ObjectNode json = JsonNodeFactory.instance.objectNode().put("name", fileName(element, "name"));
    for (Tag tag : tags(element)) {
      if (tag.text().equals("true") || tag.text().equals("false")) {
        json.put(tag.name(), tag.text().equals("true"));
      } else {
        json.put(tag.name(), tag.text());
      }
    }
    file(
        "metadata/" + fileName(element, "type") + "/" + fileName(element, "name") + ".json",
        json.toPrettyString().replace("\r", ""));
  }

  private void file(String path, String text) {
    conversion.outcome().add(ProjectFile.of(path, text + "\n"));
  }

  private static String fileName(XdmNode element, String attribute) {
    String name = required(element, attribute);
    if (!name.matches("[\\p{L}\\w][\\p{L}\\w .-]*")) {
      throw new IllegalArgumentException("\"" + name + "\" cannot be the name of a file");
    }
    return name;
  }

  private static Status levelOf(XdmNode finding) {
    return switch (required(finding, "level")) {
      case "note" -> Status.AUTO;
      case "partial" -> Status.PARTIAL;
      case "manual" -> Status.MANUAL;
      default -> throw new IllegalArgumentException("a finding's level is note, partial or manual");
    };
  }

  private static DataAccess.Kind kindOf(XdmNode element) {
    return DataAccess.Kind.valueOf(required(element, "kind").toUpperCase(Locale.ROOT));
  }

  private static Field field(XdmNode element) {
    String type = required(element, "type");
    return new Field(
        required(element, "name"),
        Stream.of(FieldType.values())
            .filter(candidate -> candidate.code().equals(type))
            .findFirst()
            .orElseThrow(() -> new IllegalArgumentException("Hop has no type " + type)));
  }

  private static List<Tag> tags(XdmNode parent) {
    return children(parent).stream()
        .filter(child -> !isOurs(child))
        .map(child ->
            children(child).isEmpty()
                ? tag(nameOf(child), child.getStringValue())
                : tag(nameOf(child), tags(child)))
        .toList();
  }

  private static boolean isOurs(XdmNode element) {
    return element.getNodeName().getNamespace().equals(StylesheetFunctions.NAMESPACE);
  }

  private static List<XdmNode> children(XdmNode parent) {
    return parent.select(Steps.child(Predicates.isElement())).asListOfNodes();
  }

  private static String nameOf(XdmNode element) {
    return element.getNodeName().getLocalName();
  }

  private static String optional(XdmNode element, String attribute, String fallback) {
    return Objects.requireNonNullElse(element.attribute(attribute), fallback);
  }

  private static String required(XdmNode element, String attribute) {
    if (element.attribute(attribute) == null) {
      throw new IllegalArgumentException("its " + nameOf(element) + " element has no " + attribute);
    }
    return element.attribute(attribute);
  }
}
