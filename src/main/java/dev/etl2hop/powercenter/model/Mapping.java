package dev.etl2hop.powercenter.model;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A mapping with its mapplets copied in, and the settings of the session that runs it. */
public final class Mapping {
  /** A link from one port to another. */
  public record Connector(String from, String output, String to, String input) {}

  private record End(String instance, String port) {}

  private final Attributes settings;
  private final List<Port> variables;
  private final List<Connector> connectors;
  private final Map<String, Instance> instances = new LinkedHashMap<>();
  private final Map<End, Connector> byInput = new HashMap<>();
  private final Set<End> outputs = new HashSet<>();

  public Mapping(
      Attributes settings,
      List<Port> variables,
      List<Instance> instances,
      List<Connector> connectors) {
    this.settings = settings;
    this.variables = variables;
    this.connectors = connectors;
    for (Instance instance : instances) {
      if (this.instances.put(instance.name(), instance) != null) {
        throw new IllegalArgumentException("two instances are named " + instance.name());
      }
    }
    for (Connector connector : connectors) {
      byInput.put(new End(instance(connector.to()).name(), connector.input()), connector);
      outputs.add(new End(instance(connector.from()).name(), connector.output()));
    }
  }

  public Attributes settings() {
    return settings;
  }

  public List<Port> variables() {
    return variables;
  }

  public List<Connector> connectors() {
    return connectors;
  }

  public List<Instance> instances() {
    return List.copyOf(instances.values());
  }

  public Instance instance(String name) {
    return Optional.ofNullable(instances.get(name))
        .orElseThrow(() ->
            new IllegalArgumentException(
                "it refers to the instance " + name + ", which is not there"));
  }

  public Optional<Connector> into(Instance instance, Port port) {
    return Optional.ofNullable(byInput.get(new End(instance.name(), port.name())));
  }

  public List<Port> connectedInputs(Instance instance) {
    return instance.ports().stream().filter(port -> into(instance, port).isPresent()).toList();
  }

  public List<Port> connectedOutputs(Instance instance) {
    return instance.ports().stream()
        .filter(port -> outputs.contains(new End(instance.name(), port.name())))
        .toList();
  }
}
