package dev.etl2hop.talend.component.stylesheet;

import com.google.common.base.Suppliers;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.task.Credentials;
import dev.etl2hop.talend.component.task.Task;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.model.Settings;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import net.sf.saxon.s9api.XdmItem;
import net.sf.saxon.s9api.XdmNode;
import net.sf.saxon.s9api.streams.Steps;

/** One run of a stylesheet on one component: what its extension functions do. */
final class StylesheetCall {
  /** A setting of this component or another, or a cell of a table. */
  record Value(String owner, String name, String text, boolean encrypted) {
    JavaExpression expression() {
      return JavaExpression.of(text.isBlank() ? "\"\"" : text);
    }
  }

  private final Conversion conversion;
  private final Supplier<Task> task;

  StylesheetCall(Conversion conversion) {
    this.conversion = conversion;
    task = Suppliers.memoize(() -> new Task(conversion));
  }

  Conversion conversion() {
    return conversion;
  }

  /** The Java class, for a stylesheet that writes one. */
  Task task() {
    return task.get();
  }

  /** An argument is the name of one of the component's settings, or any setting element. */
  Value valueOf(Optional<XdmItem> argument) {
    if (argument.isPresent() && argument.get() instanceof XdmNode setting) {
      XdmNode parent = setting.getParent();
      String name = String.valueOf(setting.attribute("name"));
      if (parent.getNodeName().getLocalName().equals("row")) {
        long row = parent.select(Steps.precedingSibling()).count() + 1;
        name = parent.getParent().attribute("name") + "_" + name + "_" + row;
      }
      String owner =
          setting
              .select(Steps.ancestor("component").then(Steps.attribute("name")))
              .asOptionalString()
              .orElse(conversion.node().name());
      return new Value(
          owner, name, setting.getStringValue(), setting.attribute("encrypted") != null);
    }
    String name = argument.map(XdmItem::getStringValue).orElse("");
    Settings settings = conversion.settings();
    return new Value(
        conversion.node().name(), name, settings.text(name), settings.isEncrypted(name));
  }

  String text(Value value) {
    return hidden(value, false);
  }

  String path(Value value) {
    return conversion.text().pathOf(value.name(), value.expression());
  }

  boolean isPlainPath(Value value) {
    return holding(value).text().isPlainPath(value.name());
  }

  String shown(Value value) {
    return holding(value).text().shown(value.name());
  }

  String java(Value value) {
    return value.encrypted() || Credentials.isSecretName(value.name())
        ? task().java().parameter(value.name(), secret(value))
        : task().cell(value.name(), value.expression().java(), false);
  }

  /**
   * The variable bears the name of the component that has the setting, so all its users share it.
   */
  String secret(Value value) {
    Conversion holder = holding(value);
    if (Task.isComputed(holder, value.name())) {
      return hidden(value, true);
    }
    String variable = holder.text().secret(value.name());
    holder.outcome().variables().forEach(conversion.outcome()::add);
    holder.outcome().findings().forEach(conversion.outcome()::add);
    holder.outcome().requirements().forEach(conversion.outcome()::add);
    return variable;
  }

  Optional<Conversion> component(String name) {
    return conversion.plan().graph().nodes().stream()
        .filter(node -> node.name().equals(name))
        .findFirst()
        .map(node -> new Conversion(conversion.plan(), node, Map.of()));
  }

  private String hidden(Value value, boolean secret) {
    Credentials credentials = new Credentials(conversion, value.name());
    return credentials
        .asVariable(value.expression(), secret)
        .orElseGet(() ->
            conversion
                .text()
                .ofExpression(value.name(), credentials.without(value.expression(), secret)));
  }

  /** A conversion of a component that has only this setting. */
  private Conversion holding(Value value) {
    Settings settings =
        new Settings(
            Map.of(value.name(), value.text()),
            Map.of(),
            value.encrypted() ? Set.of(value.name()) : Set.of());
    Node own = conversion.node();
    Node holder =
        new Node(
            value.owner(),
            own.type(),
            own.label(),
            own.position(),
            true,
            settings,
            List.of(),
            Optional.empty());
    return new Conversion(conversion.plan(), holder, Map.of());
  }
}
