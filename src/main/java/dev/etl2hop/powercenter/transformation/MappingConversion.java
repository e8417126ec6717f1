package dev.etl2hop.powercenter.transformation;

import com.google.common.collect.ImmutableMap;
import com.google.common.graph.MutableGraph;
import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.model.Pipeline;
import dev.etl2hop.powercenter.expression.ValueType;
import dev.etl2hop.powercenter.job.ActionFlow;
import dev.etl2hop.powercenter.job.Deed;
import dev.etl2hop.powercenter.job.JobParts;
import dev.etl2hop.powercenter.job.JobVariables;
import dev.etl2hop.powercenter.job.Layers;
import dev.etl2hop.powercenter.job.VariableSteps;
import dev.etl2hop.powercenter.model.Attributes;
import dev.etl2hop.powercenter.model.Instance;
import dev.etl2hop.powercenter.model.Mapping;
import dev.etl2hop.powercenter.model.Port;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.report.JobName;
import dev.etl2hop.source.ConvertedJob;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Converts a mapping into a pipeline for each target load order group, and what runs them. */
public final class MappingConversion {
  static final FindingKind SESSION_OPTION =
      FindingKind.partial(
          "session-option",
          "Its session uses %s, which the conversion leaves out.",
          "Check whether the result depends on it.");
  static final FindingKind CLOUD_TASK =
      FindingKind.partial(
          "iics-task",
          "It follows PowerCenter's rules, and has not been compared with a run of IICS. A file's"
              + " columns are read by position, and no notifications are sent.",
          "Compare the first result with one from IICS.");

  static final FindingKind SKIPPED_HOUR =
      FindingKind.partial(
          "date-in-skipped-hour",
          "PowerCenter's dates have no time zone. Here a time in the hour that Java's zone skips when"
              + " daylight saving starts moves an hour on.",
          "If the data can hold such times, run Hop in a zone without daylight saving.");

  private static final Pattern CLOCK =
      Pattern.compile("(?i)SYSDATE|SESSSTARTTIME|SYSTIMESTAMP\\s*\\(.*?\\)");
  private static final Pattern MAKES_DATE = Pattern.compile("(?i)TO_DATE|SET_DATE_PART");

  private static final Map<String, String> LEFT_OUT =
      ImmutableMap.of(
          "Incremental Aggregation", "incremental aggregation",
          "Enable Test Load", "a test load",
          "Constraint based load ordering", "constraint-based load ordering",
          "Rollback Transactions on Errors", "rollback on errors",
          "Pre 85 Timestamp Compatibility", "dates without fractions of a second");

  private final Mapping mapping;
  private final JobParts parts;
  private final Session session;
  private final List<Stage> stages = new ArrayList<>();

  private MappingConversion(JobName name, Mapping mapping, Set<String> parameters) {
    this.mapping = mapping;
    parts = new JobParts(name);
    session = new Session(mapping, parts, parameters);
  }

  /** The parameters are the names that the export's parameter files define. */
  public static ConvertedJob convert(JobName name, Mapping mapping, Set<String> parameters) {
    return new MappingConversion(name, mapping, parameters).convert();
  }

  private ConvertedJob convert() {
    MutableGraph<String> graph = Layers.emptyGraph();
    mapping.instances().forEach(instance -> graph.addNode(instance.name()));
    mapping.connectors().forEach(connector -> graph.putEdge(connector.from(), connector.to()));
    for (String name : Layers.inOrder(graph)) {
      stages.add(Transformations.convert(session, mapping.instance(name)));
    }
    noteSessionOptions();
    String entry = writeFiles();
    for (Instance part : mapping.instances().reversed()) {
      if (!part.mapplet().isEmpty()) {
        parts.include(part.mapplet(), part.name());
      }
    }
    return parts.finish(entry, Layers.canvas(graph, name -> mapping.instance(name).type(), false));
  }

  private void noteSessionOptions() {
    Attributes settings = mapping.settings();
    List<String> used = new ArrayList<>();
    LEFT_OUT.keySet().stream()
        .filter(settings::isOn)
        .forEach(option -> used.add(LEFT_OUT.get(option)));
    if (!settings.text("SORTORDER", "Binary").equals("Binary")) {
      used.add("the sort order " + settings.text("SORTORDER"));
    }
    if (!settings.text("Pushdown Optimization", "None").equals("None")) {
      used.add("pushdown optimization");
    }
    if (Stream.of("Pre-Post SQL", "Stored Procedure", "Pre-session command task")
        .anyMatch(step -> settings.text("On " + step + " error").equals("Continue"))) {
      used.add("going on after a failed statement, procedure or command");
    }
    if (mapping.instances().stream()
        .anyMatch(instance -> instance.settings().isOn("Partitioned"))) {
      used.add("several partitions, each with its own files and filters");
    }
    used.forEach(option -> parts.find("", SESSION_OPTION.with(option)));
    if (hasDatesFromData()) {
      parts.find("", SKIPPED_HOUR.with());
    }
    if (settings.isOn("IICS")) {
      parts.find("", CLOUD_TASK.with());
    }
  }

  /** The clock never shows a time that its zone skips. */
  private boolean hasDatesFromData() {
    return mapping.instances().stream()
        .flatMap(instance ->
            Stream.concat(
                mapping.connectedOutputs(instance).stream(),
                instance.ports("LOCAL VARIABLE").stream()))
        .anyMatch(port ->
            (port.type().valueType() == ValueType.DATE
                    && !port.is("INPUT")
                    && !CLOCK.matcher(port.expression()).matches())
                || MAKES_DATE.matcher(port.expression()).find());
  }

  private String writeFiles() {
    List<Step> all = stages.stream().flatMap(stage -> stage.steps.stream()).toList();
    List<List<Step>> groups =
        Streams.parts(PipelineBuilder.graphOf(all), all).stream()
            .sorted(Comparator.comparingLong(this::loadOrder))
            .toList();
    List<Stage> alone =
        stages.stream()
            .filter(stage -> stage.steps.isEmpty())
            .sorted(
                Comparator.comparingLong(stage -> stage.settings().number("Execution Order", 0)))
            .toList();
    List<Deed> deeds = new ArrayList<>(command("Command before"));
    alone.forEach(stage -> deeds.addAll(stage.before));
    for (List<Step> group : groups) {
      List<Stage> members =
          stages.stream().filter(stage -> !Collections.disjoint(stage.steps, group)).toList();
      members.forEach(stage -> deeds.addAll(stage.before));
      deeds.add(Deed.running("", "Load " + (groups.indexOf(group) + 1), pathOf(groups, group)));
      members.forEach(stage -> deeds.addAll(stage.after));
    }
    alone.forEach(stage -> deeds.addAll(stage.after));
    deeds.addAll(command("Command after"));
    VariableSteps steps = new VariableSteps(parts);
    Code saving = saving();
    Code start = session.variables.start();
    if (!start.isEmpty()) {
      deeds.add(0, steps.add("", "Set variables", start));
    }
    if (!saving.isEmpty()) {
      deeds.add(steps.add("", "Save variables", saving));
    }
    String purpose = "Loads targets of " + parts.name().name() + ".";
    if (deeds.size() == 1
        && groups.size() == 1
        && parts.guards().isEmpty()
        && !mapping.settings().has("PMSessionName")) {
      String path = parts.name().stem() + ".hpl";
      Pipeline pipeline = new PipelineBuilder(parts, groups.getFirst()).build(path, purpose);
      parts.add(pipeline);
      if (parts.guards().isEmpty()) {
        return path;
      }
      deeds.set(0, Deed.running("", "Load", path));
    } else {
      groups.forEach(group ->
          parts.add(new PipelineBuilder(parts, group).build(pathOf(groups, group), purpose)));
    }
    steps.write();
    ActionFlow flow = new ActionFlow(parts);
    flow.series(flow.beginning(), deeds.isEmpty() ? List.of(Deed.success("Done")) : deeds);
    return flow.write("Runs " + parts.name().name() + " in its target load order.");
  }

  private String pathOf(List<List<Step>> groups, List<Step> group) {
    return parts.name().stem()
        + (groups.size() == 1 ? "" : ".load" + (groups.indexOf(group) + 1))
        + ".hpl";
  }

  private long loadOrder(List<Step> group) {
    return group.stream()
        .mapToLong(step ->
            mapping.instance(step.owners.getFirst()).settings().number("ORDER", Long.MAX_VALUE))
        .min()
        .orElseThrow();
  }

  private List<Deed> command(String setting) {
    String command = mapping.settings().text(setting);
    return command.isEmpty()
        ? List.of()
        : List.of(Deed.command(parts, "", setting, session.variables.hopText(command)));
  }

  /** A variable keeps the greater or lesser of its start and its last value, by its aggregation. */
  private Code saving() {
    Code code = new Code();
    for (String name : session.variables.assigned()) {
      Optional<Port> declaration = session.variables.declaration(name);
      String start = JobVariables.read(name, declaration, session.highPrecision()).java();
      String last =
          JobVariables.read(name + ".current", declaration, session.highPrecision()).java();
      String aggregation = declaration.orElseThrow().attributes().text("AGGFUNCTION");
      code.line(
          "variables.finish(%s, %s, !variables.isSet(%s) ? (Object) %s : %s);",
          Code.literal(session.variables.owner()),
          Code.literal(name),
          Code.literal(name + ".current"),
          start,
          aggregation.equals("COUNT")
              ? "(Object) " + last
              : "Operators.extreme(%d, new Object[] {%s, %s})"
                  .formatted(aggregation.equals("MIN") ? -1 : 1, start, last));
    }
    return code;
  }
}
