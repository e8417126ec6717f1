package dev.etl2hop.hop.render;

import static dev.etl2hop.hop.model.Tag.each;
import static dev.etl2hop.hop.model.Tag.tag;

import dev.etl2hop.hop.model.ActionHop;
import dev.etl2hop.hop.model.Element;
import dev.etl2hop.hop.model.ErrorHandling;
import dev.etl2hop.hop.model.HopDocument;
import dev.etl2hop.hop.model.Note;
import dev.etl2hop.hop.model.Parameter;
import dev.etl2hop.hop.model.Pipeline;
import dev.etl2hop.hop.model.RowHop;
import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.hop.model.Transform;
import dev.etl2hop.hop.model.Workflow;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.xml.transform.Source;
import javax.xml.transform.sax.SAXSource;
import org.xml.sax.InputSource;

/**
 * Gives a pipeline or workflow in the small form that xslt/hop/render.xsl and {@link
 * ClassDefinitions} complete.
 */
public final class HopXml {
  private HopXml() {}

  public static Source of(HopDocument document) {
    List<Tag> parts = new ArrayList<>();
    parts.add(tag("name", document.name()));
    parts.add(tag("description", document.purpose()));
    parts.add(each("parameters", document.parameters(), HopXml::parameter));
    parts.add(each("notepads", document.notes(), HopXml::note));
    switch (document) {
      case Pipeline pipeline -> {
        pipeline.hops().forEach(hop -> parts.add(hop(hop.from(), hop.to())));
        pipeline.elements().forEach(transform -> parts.add(transform(pipeline, transform)));
        pipeline.errorHandling().forEach(handling -> parts.add(error(pipeline, handling)));
      }
      case Workflow workflow -> {
        workflow.hops().forEach(hop -> parts.add(hop(hop)));
        workflow.elements().forEach(action -> parts.add(element(action, action.settings())));
      }
    }
    Tag root = tag(document instanceof Pipeline ? "pipeline" : "workflow", parts);
    return new SAXSource(new TagReader(root), new InputSource());
  }

  private static Tag transform(Pipeline pipeline, Transform transform) {
    String name = transform.name();
    return element(
        transform,
        transform
            .java()
            .map(java -> JavaClassTags.of(java, pipeline.hopsInto(name), pipeline.hopsOutOf(name)))
            .orElse(transform.settings()));
  }

  private static Tag element(Element element, List<Tag> settings) {
    return tag(
        "element",
        tag("name", element.name()),
        tag("type", element.type()),
        tag("description", element.description()),
        tag("settings", settings),
        tag("xloc", Math.max(0, element.position().x())),
        tag("yloc", Math.max(0, element.position().y())));
  }

  private static Tag hop(String from, String to) {
    return tag("hop", tag("from", from), tag("to", to), tag("enabled", true));
  }

  private static Tag hop(ActionHop hop) {
    List<Tag> tags = new ArrayList<>(hop(hop.from(), hop.to()).children());
    tags.add(tag("evaluation", hop.when() != ActionHop.When.FAILURE));
    tags.add(tag("unconditional", hop.when() == ActionHop.When.ALWAYS));
    return tag("hop", tags);
  }

  private static Tag error(Pipeline pipeline, ErrorHandling handling) {
    Optional<RowHop> hop =
        pipeline.hopsOutOf(handling.transform()).stream()
            .filter(candidate -> candidate.kind() == RowHop.Kind.ERROR)
            .findFirst();
    return tag(
        "error",
        tag("source_transform", handling.transform()),
        tag("target_transform", hop.map(RowHop::to).orElse("")),
        tag("is_enabled", hop.isPresent()),
        tag("descriptions_valuename", handling.messageField()),
        tag("codes_valuename", handling.codeField()));
  }

  private static Tag parameter(Parameter parameter) {
    return tag(
        "parameter",
        tag("name", parameter.name()),
        tag("default_value", parameter.defaultValue()),
        tag("description", parameter.description()));
  }

  private static Tag note(Note note) {
    return tag(
        "notepad",
        tag("note", note.text()),
        tag("xloc", Math.max(0, note.position().x())),
        tag("yloc", Math.max(0, note.position().y())),
        tag("width", note.width()),
        tag("height", note.height()));
  }
}
