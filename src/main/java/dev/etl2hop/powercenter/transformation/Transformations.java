package dev.etl2hop.powercenter.transformation;

import static dev.etl2hop.hop.model.Tag.each;
import static dev.etl2hop.hop.model.Tag.tag;

import com.google.common.base.Splitter;
import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.powercenter.expression.Functions;
import dev.etl2hop.powercenter.job.JobParts;
import dev.etl2hop.powercenter.model.Instance;
import dev.etl2hop.powercenter.model.Mapping;
import dev.etl2hop.powercenter.model.Port;
import dev.etl2hop.powercenter.model.PortType;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.FindingKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The converter of each type of instance, and what the manual says about it. */
public final class Transformations {
  /** A row of the manual's table. */
  public record Description(String type, String becomes) {}

  private record Entry(List<String> types, String becomes, Consumer<Stage> converter) {}

  static final FindingKind UNCONNECTED =
      FindingKind.note(
          "transformation-unconnected", "Nothing is connected to it, so it is left out.");

  private static final Set<String> IDLE_WHEN_ALONE =
      Set.of(
          "Expression",
          "Filter",
          "Router",
          "Update Strategy",
          "Input Transformation",
          "Output Transformation");

  private static final List<Entry> ALL =
      List.of(
          entry("Source Definition", "Part of its qualifier", stage -> {}),
          entry(
              "Source Qualifier, Application Source Qualifier",
              "Table Input with the override or the query that PowerCenter generates; a Java class for"
                  + " a file; Salesforce Input",
              SourceQualifier::convert),
          entry(
              "Target Definition",
              "Table Output, Update, Insert/Update or Delete; Synchronize After Merge when the operation"
                  + " is chosen for each row; a Java class for a file; a Salesforce transform",
              TableTarget::convert),
          entry(
              "Expression, Input Transformation, Output Transformation",
              "A Java class with a statement for each port; a Dummy when it only hands ports on",
              ComputedPorts::convertExpression),
          entry(
              "Filter",
              "Filter Rows for ports against constants; else a Java class",
              Filters::filter),
          entry("Router", "A filter for each connected group", Filters::router),
          entry("Sorter", "Sort Rows, behind a class that flags nulls", Orderings::sorter),
          entry("Rank", "A Java class", Orderings::rank),
          entry("Aggregator", "A Java class", Aggregator::convert),
          entry(
              Lookup.TYPE,
              "Table Input or a file reader, cached by a Java class: its own, or the one that calls it",
              Lookup::convert),
          entry("Joiner", "A Java class that holds the master rows", Merges::joiner),
          entry(
              "Union Transformation", "Select Values for each group, into a Dummy", Merges::union),
          entry(
              "Update Strategy",
              "A Dummy for a constant, else a Java class; the target does the writing",
              Filters::updateStrategy),
          entry(Sequences.TYPE, "A counter in the class that takes its values", Sequences::convert),
          entry(
              "Normalizer",
              "A Java class, which for a COBOL source reads the file",
              Normalizer::convert),
          entry(
              "Stored Procedure",
              "Call DB Procedure; an SQL action before or after the load",
              StoredProcedure::convert),
          entry(
              "Transaction Control", "A Dummy, unless it rolls back", Filters::transactionControl),
          entry("Mapplet", "Its transformations, named after the instance", stage -> {}),
          entry(
              "Replication",
              "For each table of an IICS replication task, Table Input into a table or file",
              Replication::convert));

  private Transformations() {}

  private static Entry entry(String types, String becomes, Consumer<Stage> converter) {
    return new Entry(Splitter.on(", ").splitToList(types), becomes, converter);
  }

  public static List<Description> descriptions() {
    return ALL.stream()
        .map(entry -> new Description(String.join(", ", entry.types()), entry.becomes()))
        .toList();
  }

  /** The functions that expressions may call, in alphabetical order. */
  public static List<String> functions() {
    return Stream.of(Functions.names(), Aggregator.FUNCTIONS, PortScope.SETTERS)
        .flatMap(Collection::stream)
        .sorted()
        .toList();
  }

  /** The instance's steps, or else its placeholder. */
  static Stage convert(Session session, Instance instance) {
    Stage stage = new Stage(session, instance);
    try {
      if (IDLE_WHEN_ALONE.contains(instance.type())
          && stage.connectedInputs().isEmpty()
          && stage.connectedOutputs().isEmpty()
          && !instance.definition().isEmpty()) {
        stage.find(UNCONNECTED.with());
        return stage;
      } else if (instance.definition().isEmpty() && !instance.is(Instance.SOURCE)) {
        throw JobParts.missing("the definition of " + instance.name());
      } else if (instance.settings().has("Lacks")) {
        throw JobParts.unsupported(instance.settings().text("Lacks"));
      }
      ALL.stream()
          .filter(entry -> entry.types().contains(instance.type()))
          .findFirst()
          .orElseThrow(
              () -> JobParts.unsupported("a transformation of the type " + instance.type()))
          .converter()
          .accept(stage);
      return stage;
    } catch (CannotConvert refusal) {
      stage.find(refusal.finding());
      return placeholder(new Stage(session, instance));
    }
  }

  /** Keeps the name and the hops, and gives each connected output an empty field. */
  private static Stage placeholder(Stage stage) {
    Session session = stage.session;
    Instance instance = stage.instance;
    List<Value> values = new ArrayList<>();
    Set<String> groups = new HashSet<>(Set.of(""));
    for (Mapping.Connector link : session.mapping.connectors()) {
      if (link.from().equals(instance.name())) {
        Optional<Port> port = instance.port(link.output());
        PortType type =
            port.or(() -> session.mapping.instance(link.to()).port(link.input()))
                .map(Port::type)
                .orElse(PortType.string(1));
        values.add(session.newValue(link.output(), type));
        session.expose(instance, link.output(), values.getLast());
        port.map(Port::group).ifPresent(groups::add);
      }
    }
    Tag fields =
        each(
            "fields",
            values,
            value ->
                tag("field", tag("name", value.name()), tag("type", value.field().type().code())));
    List<String> inputs =
        Stream.concat(
                Stream.of(""),
                instance.ports().stream().map(port -> Streams.inputGroup(instance, port)))
            .distinct()
            .filter(group -> session.streams.parentOf(instance, group).isPresent())
            .toList();
    Step last = null;
    for (String group : inputs.reversed()) {
      last = stage.add(stage.step(group.equals(inputs.getFirst()) ? "" : group, "Dummy"));
      last.feeds.add(Step.Feed.main(stage.input(group)));
    }
    Step exit;
    if (last == null) {
      exit = stage.add(stage.step("", "DataGrid", fields).defining(values));
    } else {
      exit =
          values.isEmpty()
              ? last
              : stage.add(stage.step("ports", "Constant", fields).defining(values).fedBy(last));
    }
    groups.forEach(group -> session.exit(instance, group, exit));
    return stage;
  }
}
