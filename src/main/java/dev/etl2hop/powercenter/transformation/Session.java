package dev.etl2hop.powercenter.transformation;

import dev.etl2hop.hop.model.UniqueNames;
import dev.etl2hop.powercenter.expression.Translator;
import dev.etl2hop.powercenter.job.JobParts;
import dev.etl2hop.powercenter.job.JobVariables;
import dev.etl2hop.powercenter.model.Attributes;
import dev.etl2hop.powercenter.model.Instance;
import dev.etl2hop.powercenter.model.Mapping;
import dev.etl2hop.powercenter.model.PortType;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** What the conversions of one mapping's instances share. */
final class Session {
  private record PortName(String instance, String port) {}

  final Mapping mapping;
  final JobParts parts;
  final JobVariables variables;
  final Streams streams;
  private final UniqueNames fieldNames = new UniqueNames();
  private final Map<PortName, Value> outputs = new HashMap<>();
  private final Map<Streams.End, Step> exits = new HashMap<>();

  Session(Mapping mapping, JobParts parts, Set<String> parameters) {
    this.mapping = mapping;
    this.parts = parts;
    String owner = mapping.settings().text("PMSessionName", parts.name().name());
    variables = new JobVariables(parts, owner, facts(mapping), mapping.variables(), parameters);
    streams = new Streams(mapping);
  }

  /** The session's settings, and the built-in variable for the name of each table. */
  private static Attributes facts(Mapping mapping) {
    return Attributes.of(
        Stream.concat(
            mapping.settings().values().entrySet().stream(),
            mapping.instances().stream()
                .map(table ->
                    Map.entry("PM" + table.name() + "@TableName", Connections.tableName(table)))));
  }

  /** Its name serves Java too. */
  Value newValue(String wanted, PortType type) {
    String name = wanted.replaceAll("[^A-Za-z0-9_]", "_");
    return new Value(fieldNames.claim(SourceVersion.isName(name) ? name : "_" + name), type);
  }

  void expose(Instance instance, String port, Value value) {
    outputs.put(new PortName(instance.name(), port), value);
  }

  Optional<Value> output(String instance, String port) {
    return Optional.ofNullable(outputs.get(new PortName(instance, port)));
  }

  void exit(Instance instance, String group, Step step) {
    exits.put(new Streams.End(instance.name(), group), step);
  }

  Step exitOf(Streams.End end) {
    return Objects.requireNonNull(exits.get(end));
  }

  boolean highPrecision() {
    return mapping.settings().isOn("Enable high precision");
  }

  String dateFormat() {
    return mapping.settings().text("DateTime Format String", Translator.DEFAULT_DATE);
  }

  int errorLimit() {
    return mapping.settings().count("Stop on errors");
  }

  /** Insert, Update, Delete or Data driven. */
  String treatRowsAs() {
    return mapping.settings().text("Treat source rows as", "Data driven");
  }
}
