package dev.etl2hop.hop.model;

import dev.etl2hop.report.Canvas;
import java.util.List;

/** Actions that run one after the other. */
public record Workflow(
    String path,
    String purpose,
    List<Parameter> parameters,
    List<Action> elements,
    List<ActionHop> hops,
    List<Note> notes)
    implements HopDocument {
  @Override
  public Canvas canvas() {
    return new Canvas(
        elements.stream().map(Element::box).toList(),
        hops.stream()
            .map(hop -> new Canvas.Arrow(hop.from(), hop.to(), hop.when().label(), true))
            .toList());
  }
}
