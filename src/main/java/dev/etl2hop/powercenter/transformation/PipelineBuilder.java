package dev.etl2hop.powercenter.transformation;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Sets;
import com.google.common.graph.Graph;
import com.google.common.graph.Graphs;
import com.google.common.graph.MutableGraph;
import dev.etl2hop.hop.model.ErrorHandling;
import dev.etl2hop.hop.model.Pipeline;
import dev.etl2hop.hop.model.Position;
import dev.etl2hop.hop.model.RowHop;
import dev.etl2hop.hop.model.Transform;
import dev.etl2hop.hop.model.UniqueNames;
import dev.etl2hop.powercenter.job.JobParts;
import dev.etl2hop.powercenter.job.Layers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Makes a pipeline of connected steps, whose hops carry the values that later steps need. */
final class PipelineBuilder {
  private final JobParts parts;
  private final List<Step> steps;
  private final Map<Step, Set<Value>> needed = new HashMap<>();
  private final Map<Step, List<Value>> outputs = new HashMap<>();
  private final Map<Step, String> names = new HashMap<>();

  PipelineBuilder(JobParts parts, List<Step> connected) {
    this.parts = parts;
    steps = new ArrayList<>(connected);
    Graph<Step> graph = graphOf(connected);
    connected.forEach(step -> decouple(step, graph));
  }

  static Graph<Step> graphOf(List<Step> steps) {
    MutableGraph<Step> graph = Layers.emptyGraph();
    steps.forEach(graph::addNode);
    steps.forEach(step -> step.feeds.forEach(feed -> graph.putEdge(feed.from().get(), step)));
    return graph;
  }

  /**
   * A join runs its master's flow before it takes a detail row. Where that flow also leads
   * elsewhere, it has to run by itself, and the detail rows wait in a buffer that cannot fill.
   */
  private void decouple(Step step, Graph<Step> graph) {
    boolean shared =
        step.feeds.stream()
            .filter(feed -> feed.kind() == RowHop.Kind.INFO)
            .flatMap(
                feed -> Graphs.reachableNodes(Graphs.transpose(graph), feed.from().get()).stream())
            .anyMatch(earlier -> graph.outDegree(earlier) > 1 || feedsTwice(earlier, step));
    if (shared) {
      step.feeds.replaceAll(feed -> {
        boolean detail = feed.kind() == RowHop.Kind.MAIN;
        Step between =
            Step.of(
                step.owners.getFirst(),
                step.name + (detail ? " detail rows" : " master rows"),
                Step.Output.ADDED,
                detail ? "BlockingTransform" : "Dummy",
                detail ? Transform.HOLD_ALL_ROWS : List.of());
        steps.add(between.fedBy(feed.from().get()));
        return new Step.Feed(() -> between, feed.kind(), feed.tag(), feed.uses());
      });
    }
  }

  private static boolean feedsTwice(Step earlier, Step step) {
    return step.feeds.stream().filter(feed -> feed.from().get().equals(earlier)).count() > 1;
  }

  Pipeline build(String path, String purpose) {
    Graph<Step> graph = graphOf(steps);
    List<Step> ordered = Layers.inOrder(graph);
    ordered.reversed().forEach(this::ask);
    Function<Step, Position> places = Layers.place(graph);
    UniqueNames unique = new UniqueNames();
    List<Transform> transforms = new ArrayList<>();
    List<RowHop> hops = new ArrayList<>();
    List<ErrorHandling> errors = new ArrayList<>();
    for (Step step : ordered) {
      String name = unique.claim(step.name);
      names.put(step, name);
      outputs.put(step, output(step));
      for (Step.Feed feed : step.feeds) {
        String from = Objects.requireNonNull(names.get(feed.from().get()));
        hops.add(
            new RowHop(
                from,
                name,
                feed.kind(),
                feed.tag(),
                valuesOf(feed).stream().map(Value::field).toList()));
        if (feed.kind() == RowHop.Kind.ERROR) {
          errors.add(new ErrorHandling(from, "reject reason", ""));
        }
      }
      Transform transform =
          step.maker
              .make(name, places.apply(step), output(step))
              .describedAs(
                  step.owners.stream()
                      .distinct()
                      .map(parts::description)
                      .filter(text -> !text.isEmpty())
                      .collect(joining("\n")))
              .needing(Sets.difference(step.uses, step.defines).stream().map(Value::name).toList());
      step.owners.forEach(owner -> parts.own(owner, path, transform));
      transforms.add(transform);
    }
    return new Pipeline(path, purpose, List.of(), transforms, hops, errors, List.of());
  }

  /** Tells the steps before this one what it and those after it need. */
  private void ask(Step step) {
    for (Step.Feed feed : step.feeds) {
      neededOf(feed.from().get())
          .addAll(
              feed.kind() == RowHop.Kind.INFO
                  ? feed.uses()
                  : Sets.difference(Sets.union(step.uses, neededOf(step)), step.defines));
    }
  }

  private Set<Value> neededOf(Step step) {
    return needed.computeIfAbsent(step, _ -> new LinkedHashSet<>());
  }

  private List<Value> output(Step step) {
    Stream<Value> input =
        step.feeds.stream()
            .filter(feed -> feed.kind() != RowHop.Kind.INFO)
            .limit(1)
            .flatMap(feed -> valuesOf(feed).stream());
    return switch (step.output) {
      case OWN -> List.copyOf(step.defines);
      case ADDED -> Stream.concat(input, step.defines.stream()).toList();
      case NEEDED ->
          Stream.concat(input, step.defines.stream()).filter(neededOf(step)::contains).toList();
    };
  }

  private List<Value> valuesOf(Step.Feed feed) {
    return Objects.requireNonNull(outputs.get(feed.from().get()));
  }
}
