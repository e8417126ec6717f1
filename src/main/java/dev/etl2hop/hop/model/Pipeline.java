package dev.etl2hop.hop.model;

import com.google.common.graph.Graph;
import com.google.common.graph.GraphBuilder;
import com.google.common.graph.MutableGraph;
import dev.etl2hop.report.Canvas;
import java.util.List;

/** Transforms that run side by side, and the hops that carry rows between them. */
public record Pipeline(
    String path,
    String purpose,
    List<Parameter> parameters,
    List<Transform> elements,
    List<RowHop> hops,
    List<ErrorHandling> errorHandling,
    List<Note> notes)
    implements HopDocument {
  public List<RowHop> hopsInto(String transform) {
    return hops.stream().filter(hop -> hop.to().equals(transform)).toList();
  }

  public List<RowHop> hopsOutOf(String transform) {
    return hops.stream().filter(hop -> hop.from().equals(transform)).toList();
  }

  /** The transforms by name, joined by the hops. */
  public Graph<String> graph() {
    MutableGraph<String> graph = GraphBuilder.directed().allowsSelfLoops(true).build();
    hops.forEach(hop -> graph.putEdge(hop.from(), hop.to()));
    return graph;
  }

  @Override
  public Canvas canvas() {
    return new Canvas(
        elements.stream().map(Element::box).toList(),
        hops.stream()
            .map(hop -> new Canvas.Arrow(hop.from(), hop.to(), hop.tag(), false))
            .toList());
  }
}
