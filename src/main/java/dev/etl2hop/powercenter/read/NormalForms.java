package dev.etl2hop.powercenter.read;

import com.google.common.io.ByteSource;
import dev.etl2hop.powercenter.model.Attributes;
import dev.etl2hop.powercenter.model.Instance;
import dev.etl2hop.powercenter.model.Mapping;
import dev.etl2hop.powercenter.model.Port;
import dev.etl2hop.powercenter.model.PortType;
import dev.etl2hop.powercenter.model.TaskFlow;
import java.util.List;
import java.util.Map;

/** Reads what the stylesheets write. */
final class NormalForms {
  private NormalForms() {}

  static Mapping mapping(byte[] normalised) {
    XmlElement root = XmlElement.parse(ByteSource.wrap(normalised));
    boolean highPrecision = settings(root).isOn("Enable high precision");
    return new Mapping(
        settings(root),
        ports(root, "variable", highPrecision),
        root.all("instance").stream().map(each -> instance(each, highPrecision)).toList(),
        root.all("connector").stream()
            .map(each ->
                new Mapping.Connector(
                    each.get("from"), each.get("output"), each.get("to"), each.get("input")))
            .toList());
  }

  static TaskFlow workflow(byte[] normalised) {
    XmlElement root = XmlElement.parse(ByteSource.wrap(normalised));
    return new TaskFlow(
        settings(root),
        ports(root, "variable", false),
        tasks(root),
        root.all("link").stream()
            .map(each ->
                new TaskFlow.TaskLink(each.get("from"), each.get("to"), each.get("condition")))
            .toList());
  }

  private static Instance instance(XmlElement element, boolean highPrecision) {
    return new Instance(
        element.get("name"),
        element.get("type"),
        element.get("definition"),
        element.get("mapplet"),
        settings(element),
        ports(element, "port", highPrecision),
        element.all("group").stream()
            .map(each ->
                new Instance.Group(each.get("name"), each.get("type"), each.get("condition")))
            .toList(),
        element.all("source").stream().map(each -> each.get("name")).toList());
  }

  private static List<TaskFlow.Task> tasks(XmlElement parent) {
    return parent.all("task").stream()
        .map(task ->
            new TaskFlow.Task(
                task.get("name"),
                task.get("type"),
                task.get("definition"),
                settings(task),
                task.all("pair").stream()
                    .map(pair -> new TaskFlow.Pair(pair.get("name"), pair.get("value")))
                    .toList(),
                tasks(task)))
        .toList();
  }

  private static List<Port> ports(XmlElement parent, String name, boolean highPrecision) {
    return parent.all(name).stream()
        .map(port -> Attributes.of(port.attributes().entrySet().stream()))
        .map(port -> new Port(port.text("NAME"), PortType.of(port, highPrecision), port))
        .toList();
  }

  private static Attributes settings(XmlElement parent) {
    return Attributes.of(
        parent.all("setting").stream().map(each -> Map.entry(each.get("name"), each.get("value"))));
  }
}
