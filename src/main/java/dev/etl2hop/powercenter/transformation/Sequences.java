package dev.etl2hop.powercenter.transformation;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.powercenter.expression.Typed;
import dev.etl2hop.powercenter.model.Attributes;
import dev.etl2hop.powercenter.model.Instance;
import dev.etl2hop.powercenter.model.Mapping;
import dev.etl2hop.powercenter.model.PortType;
import dev.etl2hop.report.FindingKind;

/** A Sequence Generator becomes a counter in each class that takes its values. */
final class Sequences {
  static final String TYPE = "Sequence";
  static final FindingKind SHARED =
      FindingKind.partial(
          "sequence-shared",
          "Several transformations draw from it. The keys are unique, but not in PowerCenter's blocks.",
          "Check that nothing depends on the keys' values.");

  private Sequences() {}

  static void convert(Stage stage) {
    long takers =
        stage.session.mapping.connectors().stream()
            .filter(connector -> connector.from().equals(stage.instance.name()))
            .map(Mapping.Connector::to)
            .distinct()
            .count();
    if (takers > 1) {
      stage.find(SHARED.with());
    }
  }

  static Value valueOf(RowLogic logic, Instance sequence, String port) {
    Stage own = new Stage(logic.stage.session, sequence);
    Attributes settings = sequence.settings();
    String counter =
        logic.member(
            "sequence",
            sequence.name(),
            name -> {
              logic.step().owners.add(sequence.name());
              Code begin = declare(logic, own, name, "", settings.number("Current Value", 1));
              begin.line("%s.increment = %dL;", name, settings.number("Increment By", 1));
              begin.line("%s.end = %dL;", name, settings.number("End Value", Long.MAX_VALUE));
              if (settings.isOn("Cycle")) {
                begin.line(
                    "%s.cycleStart = Long.valueOf(%dL);", name, settings.number("Start Value", 0));
              }
            });
    if (own.connectedOutputs().stream().anyMatch(each -> each.name().equals("NEXTVAL"))) {
      Value next = drawn(logic, counter, "NEXTVAL", "next");
      if (port.equals("NEXTVAL")) {
        return next;
      }
    }
    return drawn(logic, counter, "CURRVAL", "current");
  }

  private static Value drawn(RowLogic logic, String counter, String port, String method) {
    PortType bigint = new PortType(PortType.Kind.BIGINT, 19, 0);
    String call = counter + "." + method + "()";
    return logic.once(call, () -> logic.define(port, bigint, Typed.number(call)));
  }

  /** Declares a counter that goes on from run to run unless its owner resets it. */
  static Code declare(RowLogic logic, Stage owner, String name, String port, long current) {
    Attributes settings = owner.settings();
    boolean kept = !settings.isOn("Reset") && !settings.isOn("Restart");
    Attributes mapping = owner.session.mapping.settings();
    String identity =
        settings.isOn("REUSABLE")
            ? owner.instance.definition()
            : mapping.text("PMMappingName") + "-" + owner.instance.name();
    if (kept) {
      owner.find(PortScope.SAVED.with("the sequence"));
    }
    logic.java.fields().line("KeySequence %s;", name);
    logic.java.in(Phase.CLOSE).line("if (%s != null) %s.close();", name, name);
    return logic
        .java
        .in(Phase.BEGIN)
        .line(
            "%s = new KeySequence(transform, %s, %dL, %s);",
            name,
            Code.literal(mapping.text("PMFolderName") + "-" + identity + port),
            current,
            kept);
  }
}
