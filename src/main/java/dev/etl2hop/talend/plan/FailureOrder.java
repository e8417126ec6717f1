package dev.etl2hop.talend.plan;

import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Mapper;
import dev.etl2hop.talend.model.Node;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * In Talend a failure stops a whole flow at one row. In Hop, a component with a queue between it
 * and the one that fails may be rows ahead. This finds those for which that would show.
 */
final class FailureOrder {
  private static final Pattern ONLY_MOVES_ROWS =
      Pattern.compile(
          "t(FilterColumns|SortRow|UniqRow|Replicate|Unite|SampleRow|Join|Replace\\w*|Normalize"
              + "|Denormalize\\w*|SchemaComplianceCheck|Partitioner|Departitioner|\\w*ollector"
              + "|FlowMeter|FixedFlowInput|Aggregate\\w*|\\w+Catcher|HashInput|ELT\\w+)|#passThrough");
  private static final Pattern COMPUTES =
      Pattern.compile(
          "t(Map|XMLMap|HMap|FilterRow|ConvertType|Extract\\w+|SplitRow|RowGenerator|Write\\w+Field"
              + "|\\w*Input\\w*|FuzzyMatch|IntervalMatch|UnpivotRow|ParseRecordSet)");
  private static final Pattern ONLY_WRITES = Pattern.compile("tLogRow|tFileOutput\\w+");
  private static final Pattern COLUMN =
      Pattern.compile("\\s*([\\w.]*|\"[^\"]*\"|TalendDate\\.getCurrentDate\\(\\))\\s*");

  private final JobGraph graph;

  FailureOrder(JobGraph graph) {
    this.graph = graph;
  }

  /**
   * Each component that leaves a trace, with each one that can fail while it runs ahead. One that
   * is downstream of the failure cannot be ahead, and one before a sort has ended by then.
   */
  Set<String> in(Subjob subjob) {
    Set<String> names = new HashSet<>();
    List<Node> tracing = subjob.nodes().stream().filter(FailureOrder::leavesTrace).toList();
    // Where a split flow meets again its rows wait, so what follows starts when the rest has ended.
    Set<String> held = new HashSet<>();
    subjob.nodes().stream().filter(graph::rejoins).map(graph::downstreamOf).forEach(held::addAll);
    for (Node failing : subjob.nodes()) {
      if (!tracing.isEmpty() && canFail(failing)) {
        Set<String> behind = graph.downstreamOf(failing);
        for (Node other : tracing) {
          if (!behind.contains(other.name())
              && !endsBefore(other, failing)
              && held.contains(other.name()) == held.contains(failing.name())) {
            names.add(waitingFor(behind, other).orElse(failing.name()));
            names.add(other.name());
          }
        }
      }
    }
    return names;
  }

  /** A class reads its lookups before the flow begins, so it is enough to keep in step with it. */
  private Optional<String> waitingFor(Set<String> lookupFlow, Node other) {
    Set<String> reached = graph.downstreamOf(other);
    return graph.links().stream()
        .filter(link -> link.kind() == Link.Kind.LOOKUP && lookupFlow.contains(link.source()))
        .filter(link -> !reached.contains(link.source()))
        .map(Link::target)
        .findFirst();
  }

  private boolean endsBefore(Node early, Node late) {
    return graph.downstreamOf(early).stream()
        .map(graph::node)
        .filter(node -> node.type().matches("t(SortRow|AggregateRow|Denormalize)"))
        .anyMatch(holder -> graph.downstreamOf(holder).contains(late.name()));
  }

  private static boolean leavesTrace(Node node) {
    return !ONLY_MOVES_ROWS.matcher(node.type()).matches()
        && !COMPUTES.matcher(node.type()).matches();
  }

  private boolean canFail(Node node) {
    if (ONLY_MOVES_ROWS.matcher(node.type()).matches()
        || ONLY_WRITES.matcher(node.type()).matches()) {
      return false;
    } else if (node.type().equals("tFilterRow")) {
      return node.settings().flag("USE_ADVANCED")
          || node.settings().table("CONDITIONS").stream()
              .anyMatch(condition -> !condition.text("FUNCTION").isEmpty());
    }
    return node.settings().flag("DIE_ON_ERROR", true)
        && node.mapper().map(mapper -> computes(mapper, node)).orElse(true);
  }

  /** Even a plain reference fails, when it puts a null into a primitive. */
  private boolean computes(Mapper mapper, Node node) {
    Set<String> primitives = new HashSet<>();
    for (Link link : graph.rowsInto(node)) {
      link.schema().columns().stream()
          .filter(Column::isPrimitive)
          .forEach(column -> primitives.add(link.name() + "." + column.name()));
    }
    return !mapper.expressions().allMatch(text -> COLUMN.matcher(text).matches())
        || mapper.outputs().stream()
            .flatMap(output -> output.entries().stream())
            .filter(entry -> !entry.nullable() && entry.type().hasPrimitive())
            .map(entry -> entry.expression().strip())
            .anyMatch(text -> text.contains(".") && !primitives.contains(text));
  }
}
