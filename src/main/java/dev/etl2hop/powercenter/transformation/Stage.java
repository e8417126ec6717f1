package dev.etl2hop.powercenter.transformation;

import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.powercenter.job.Deed;
import dev.etl2hop.powercenter.model.Attributes;
import dev.etl2hop.powercenter.model.Instance;
import dev.etl2hop.powercenter.model.Port;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.Finding;
import dev.etl2hop.report.FindingKind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The conversion of one instance: the steps and actions that it becomes. */
final class Stage {
  static final FindingKind INVALID =
      FindingKind.manual(
          "mapping-invalid",
          "PowerCenter would not run it as it is exported: %s.",
          "Validate the mapping in PowerCenter, and export it again.");

  final Session session;
  final Instance instance;
  final List<Step> steps = new ArrayList<>();
  final List<Deed> before = new ArrayList<>();
  final List<Deed> after = new ArrayList<>();
  private @Nullable Step last;

  Stage(Session session, Instance instance) {
    this.session = session;
    this.instance = instance;
  }

  static CannotConvert invalid(String reason) {
    return new CannotConvert(INVALID.with(reason));
  }

  Attributes settings() {
    return instance.settings();
  }

  void find(Finding finding) {
    session.parts.find(instance.name(), finding);
  }

  /** A setting with its parameters as Hop variables. */
  String hopText(String setting) {
    return session.variables.hopText(settings().text(setting));
  }

  List<Port> connectedOutputs() {
    return session.mapping.connectedOutputs(instance);
  }

  List<Port> connectedInputs() {
    return session.mapping.connectedInputs(instance);
  }

  void expose(Port port, Value value) {
    session.expose(instance, port.name(), value);
  }

  /** The name of a step beside the one that has the instance's own. */
  String named(String suffix) {
    return (instance.name() + " " + suffix).strip();
  }

  /** One of Hop's own transforms that hands its input on. */
  Step step(String suffix, String type, Tag... settings) {
    return Step.of(instance.name(), named(suffix), Step.Output.ADDED, type, List.of(settings));
  }

  RowLogic logic(String suffix) {
    return new RowLogic(this, named(suffix));
  }

  /** Where the rows of an input group come from. */
  Supplier<Step> input(String group) {
    Streams.End parent =
        session
            .streams
            .parentOf(instance, group)
            .orElseThrow(() -> invalid("its input ports do not come from one stream of rows"));
    return () -> session.exitOf(parent);
  }

  /** Adds a step that is not on the instance's main line, or starts it. */
  Step add(Step step) {
    steps.add(step);
    return step;
  }

  /** Makes a step the end of the main line. */
  Step endWith(Step step) {
    last = step;
    session.exit(instance, "", step);
    return step;
  }

  /** Adds a step to the main line. */
  Step then(Step step) {
    Step previous = last;
    step.feeds.add(Step.Feed.main(previous == null ? input("") : () -> previous));
    return endWith(add(step));
  }

  /** Adds the class that prepares the ports of one of Hop's own transforms, if they need one. */
  void prepare(RowLogic ports) {
    if (!ports.isEmpty()) {
      then(ports.passing());
    }
  }
}
